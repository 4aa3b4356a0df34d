import h5py
import pytest
from makers import write_gprmax
from PIL import Image
from recordings import counts, write_mala

import raygpr
from raygpr.core.file import File
from raygpr.formats import Finder, find_sources


def write_line(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return write_mala(path, counts((9, 1, 64)))


def write_image(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("L", (40, 12)).save(path)


def run_finder(*urls, remembered=None):
    finder = Finder(None, remembered)
    for url in urls:
        finder.add(url)
    return finder.sources(), finder


def test_gprmax_output_is_found_and_other_hdf5_files_are_not_failures(tmp_path):
    path = write_gprmax(tmp_path / "scan.h5", counts((9, 1, 4096)).astype("f4"))
    with h5py.File(tmp_path / "geometry.h5", "w") as file:
        file.attrs["gprMax"], file["data"] = "4", [1, 2]
    (source,), finder = run_finder(tmp_path)
    assert (source.url, source.fault) == (str(path), None)
    assert [message.partition(": ")[0] for message in finder.warnings] == [
        f"{tmp_path}/geometry.h5"
    ]


def test_a_parent_survey_toml_applies_below_it_and_the_nearer_file_wins(tmp_path):
    write_line(tmp_path / "van/day/pass/a.rd3")
    (tmp_path / "survey.toml").write_text("permittivity = 9")
    (tmp_path / "van/survey.toml").write_text('route = "G45"\nlane = 1')
    (tmp_path / "van/day/survey.toml").write_text("lane = 2")
    assert find_sources(tmp_path / "van")[0].site == raygpr.Site(route="G45", lane="2")
    (tmp_path / "van/survey.toml").write_text("rout = 1")
    assert "van/survey.toml: unknown key" in find_sources(tmp_path / "van")[0].fault


def test_an_unchanged_parent_survey_toml_is_not_read_again(tmp_path, monkeypatch):
    write_line(tmp_path / "day/a.rd3")
    (tmp_path / "survey.toml").write_text('route = "G45"')
    (source,), finder = run_finder(tmp_path)
    monkeypatch.delattr(File, "read")
    (again,), _ = run_finder(tmp_path, remembered=finder.sites.to_remember(source.folder))
    assert (again.site.route, again.input_signature) == ("G45", source.input_signature)


def test_line_spacing_is_inherited_unless_it_describes_the_parents_own_lines(tmp_path):
    for name in ("a/1.rd3", "a/2.rd3", "b/1.rd3", "b/2.rd3"):
        write_line(tmp_path / name)
    (tmp_path / "survey.toml").write_text("line_spacing_m = 0.1")
    assert [source.url for source in find_sources(tmp_path)] == [f"{tmp_path}/a", f"{tmp_path}/b"]
    write_line(tmp_path / "1.rd3")
    assert [source.site.line_spacing_m for source in find_sources(tmp_path)] == [0.1, *[None] * 4]


def test_image_pattern_is_inherited_unless_it_describes_the_parents_own_images(tmp_path):
    for name in ("lane1/0_10cm.png", "lane2/0_10cm.png", "photos/van.png"):
        write_image(tmp_path / name)
    (tmp_path / "survey.toml").write_text(
        'image_pattern = "{chainage}_{depth_cm}cm"\nimage_width_m = 1\nimage_length_m = 9'
    )
    assert [source.folder.url[-5:] for source in find_sources(tmp_path)] == ["lane1", "lane2"]
    write_image(tmp_path / "0_10cm.png")
    assert [source.url for source in find_sources(tmp_path)] == [str(tmp_path)]


def test_links_are_followed_and_each_recording_is_found_once(tmp_path):
    root = write_line(tmp_path / "van/day/a.rd3").parent.parent
    write_line(tmp_path / "disk/b.rd3")
    write_line(tmp_path / "unrelated/c.rd3")
    for name, target in {
        "a latest": "day",
        "a.rd3": "day/a.rd3",
        "day/loop": "..",
        "up": "..",
        "linked": "../disk",
        "linked again": "../disk",
        "unmounted": "../missing",
    }.items():
        (root / name).symlink_to(target)
    sources, finder = run_finder(root, root / "a latest")
    assert [source.url for source in sources] == [f"{root}/day/a.rd3", f"{root}/linked/b.rd3"]
    assert finder.warnings[0].startswith(f"{root}/unmounted: it is a broken symbolic link")


@pytest.mark.parametrize("name", ["survey.toml", "log.csv", "a.dzt"])
def test_a_broken_link_that_a_survey_needs_fails_it(tmp_path, name):
    write_line(tmp_path / "b.rd3")
    (tmp_path / name).symlink_to("missing")
    assert f"{name}: it is a broken symbolic link" in find_sources(tmp_path)[0].fault


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("day 2.ZIP", "archives"),
        ("more/day.tar.gz", "archives"),
        ("a.sgy", "export of the radar file"),
        ("K0+000_25cm.jpg", "images beside radar files"),
        ("0001.png", "images beside radar files"),
        ("b.gsf", "radar format"),
        ("b.DZT.part", "incomplete copy"),
        ("a.gpx", "position format"),
        ("a.tsp", "position file"),
        ("b.dzg", "position file"),
        ("survy.toml", "survey.toml"),
        ("survey.yaml", "survey.toml"),
        ("log.xls", "log.csv"),
        ("Crew log May.csv", "log.csv"),
        ("exclusions.ods", "exclusions.csv"),
        ("centerlines.kml", "centrelines.gpkg"),
    ],
)
def test_a_skipped_file_that_looks_like_survey_data_is_named(tmp_path, name, cause):
    write_line(tmp_path / "a.rd3")
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("x")
    (source,), finder = run_finder(tmp_path)
    (warning,) = finder.warnings
    assert source.fault is None
    assert warning.startswith(f"{tmp_path}/{name}: ")
    assert cause in warning


def test_many_skipped_files_give_one_warning_and_unrelated_files_none(tmp_path):
    write_line(tmp_path / "a.rd3")
    names = "LICENSE.txt README.md IMG_1.JPG IMG_1.xmp truth.csv findings.kml pyproject.toml"
    for name in (*names.split(), "a.cor", "a.gps", "a.png", "run.log", "1.zip", "2.zip", "3.7z"):
        (tmp_path / name).write_text("x")
    (warning,) = run_finder(tmp_path)[1].warnings
    assert warning.startswith(f"{tmp_path}/1.zip: ")
    assert "2 more" in warning
    assert not run_finder(tmp_path / "a.rd3")[1].warnings
