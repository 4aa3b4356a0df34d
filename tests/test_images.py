import shutil

import numpy as np
import pytest
from matplotlib import colormaps
from PIL import Image
from recordings import export_slices

import raygpr
from raygpr.core.places import NamePattern
from raygpr.evaluation.defects import compare
from raygpr.processing.colours import grey_levels

PLACE = ["kind", "chainage_start_m", "chainage_end_m", "offset_min_m", "depth_top_m"]


@pytest.fixture(scope="module")
def exported(folder, tmp_path_factory):
    """200 m as three images of 60 m and one of 20 m, at 17 depths."""
    return export_slices(raygpr.open_survey(folder), tmp_path_factory.mktemp("slices"), every=4)


@pytest.fixture(scope="module")
def found(exported):
    return raygpr.inspect(exported)


@pytest.fixture
def slices(exported, tmp_path):
    return shutil.copytree(exported, tmp_path / "slices")


def without_pattern(slices):
    site = slices / "survey.toml"
    site.write_text(site.read_text().partition("\n")[2])


def listing(slices):
    for path in sorted(slices.glob("*.png")):
        chainage, depth = path.stem.removesuffix("mm").split("_")
        yield path, chainage, int(depth)


def test_images_give_located_findings_and_coverage(road, exported, found, tmp_path):
    result = compare(found, road.truth)
    assert result.n_found >= 0.5 * len(result.defects)
    assert len(result.false_findings) <= 3
    (entry,) = raygpr.score(exported, tmp_path, settings=raygpr.Settings(window_m=30)).entries
    assert (entry.assessed_m, entry.not_assessed_m, entry.n_images) == (200, 0, 68)
    assert raygpr.Inventory(tmp_path).raw_findings() == found
    (row,) = raygpr.Inventory(tmp_path).coverage().to_pylist()
    assert (row["chainage_start_m"], row["chainage_end_m"], row["offset_max_m"]) == (0, 200, 0.45)
    for finding in found.to_pylist():
        start_m = (finding["chainage_start_m"] + finding["chainage_end_m"]) / 2 // 60 * 60
        assert f"K0+{start_m:03.0f}_" in finding["image"]


@pytest.mark.parametrize(
    "form",
    [
        {"suffix": "jpg", "height_px": 100, "colours": "jet"},
        {"suffix": "bmp", "colours": "seismic"},
        {"suffix": "TIF", "height_px": 416},
    ],
)
def test_other_formats_sizes_and_colours_show_the_same_defects(road, folder, found, tmp_path, form):
    other = raygpr.inspect(export_slices(raygpr.open_survey(folder), tmp_path, every=4, **form))
    assert compare(other, road.truth).f1 > compare(found, road.truth).f1 - 0.15


@pytest.mark.parametrize("name", ["jet", "viridis", "RdBu_r", "pink", "Blues"])
def test_a_colour_map_is_undone(name):
    levels = np.random.default_rng(0).normal(128, 40, (40, 300)).clip(0, 255).astype(np.uint8)
    grey = grey_levels(Image.fromarray(colormaps[name](levels, bytes=True)[..., :3]))
    assert abs(np.corrcoef(levels.ravel(), np.ravel(grey))[0, 1]) > 0.98


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("image,chainage,depth_mm", "{name},{chainage},{mm}"),
        ("Slices of lane 2\n\nFile Name;Station;Depth (cm)", r"D:\export\{name};{chainage};{cm}"),
    ],
)
def test_a_csv_places_images_as_their_names_do(slices, found, header, line):
    without_pattern(slices)
    lines = [
        line.format(name=path.name.upper(), chainage=at, mm=mm, cm=str(mm / 10).replace(".", ","))
        for path, at, mm in listing(slices)
    ]
    (slices / "export.csv").write_text("\n".join([header, *lines, "Total"]))
    assert raygpr.inspect(slices).select(PLACE) == found.select(PLACE)


def test_turned_images_in_folders_by_depth_give_the_same_findings(slices, found):
    without_pattern(slices)
    for path, chainage, mm in list(listing(slices)):
        (slices / f"z {mm}").mkdir(exist_ok=True)
        turned = Image.open(path).transpose(Image.Transpose.ROTATE_270)
        turned.save(slices / f"z {mm}/part{int(chainage[3:]) // 60 + 1}.png")
        path.unlink()
    site = raygpr.Site(image_pattern="Z {depth_mm}/*{number}")
    with pytest.raises(raygpr.SurveyError, match="image_direction"):
        raygpr.open_survey(slices, site)
    survey = raygpr.open_survey(slices, site.overridden_by(raygpr.Site(image_direction="Down")))
    assert raygpr.inspect(survey).select(PLACE) == found.select(PLACE)


def test_missing_blank_and_damaged_images_never_read_as_sound(slices, exported, found, tmp_path):
    for path in slices.glob("K0+060*"):
        path.unlink()
    Image.new("L", (1200, 12), 128).save(slices / "K0+000_0mm.png")
    (slices / "K0+120_0mm.png").write_bytes((slices / "K0+120_0mm.png").read_bytes()[:200])
    inventory = raygpr.Inventory(tmp_path / "out")
    for _ in range(2):
        summary = raygpr.score(slices, inventory.url)
        (failure,), totals = summary.failures, summary.as_dict()["all"]
        assert (totals["km_not_assessed"], totals["km_lacking_depths"]) == (0.06, 0.12)
        assert "K0+120_0mm.png: the image is damaged" in failure
    gaps = [row for row in inventory.coverage().to_pylist() if not row["assessed"]]
    spans = [(row["chainage_start_m"], row["chainage_end_m"], row["depth_top_m"]) for row in gaps]
    assert spans == [(0, 60, 0), (60, 120, None), (120, 180, 0)]
    with pytest.raises(raygpr.SurveyError, match="damaged"):
        raygpr.inspect(slices)

    shutil.copytree(exported, slices, dirs_exist_ok=True)
    assert not raygpr.score(slices, inventory.url).failures
    assert inventory.raw_findings().select(PLACE) == found.select(PLACE)


@pytest.mark.parametrize("turn", [None, Image.Transpose.ROTATE_270])
def test_without_a_scale_boxes_are_in_each_images_pixels(cli, road, exported, tmp_path, turn):
    (tmp_path / "in").mkdir()
    images = {
        "void": Image.open(exported / "K0+120_144mm.png"),
        "sound": Image.fromarray(np.random.default_rng(0).normal(128, 14, (12, 1200))),
        "blank": Image.new("L", (1200, 12)),
    }
    for name, image in images.items():
        image = image.convert("L").resize((1200, 120))
        (image.transpose(turn) if turn else image).save(tmp_path / f"in/{name}.png")
    colours = np.random.default_rng(0).integers(256, size=(12, 40, 3), dtype=np.uint8)
    Image.fromarray(colours).resize((400, 120), 0).save(tmp_path / "in/photo.png")
    done = cli("score", "in", "--out", "out")
    assert "2 images with no chainage" in done.stdout
    assert "photo.png: its colours are no colour map" in done.stderr
    inventory = raygpr.Inventory(tmp_path / "out")
    rows = inventory.raw_findings().to_pandas()
    assert set(rows["image"]) == {f"{tmp_path}/in/void.png"}
    assert rows["chainage_start_m"].isna().all()
    (cover,) = (one for one in road.truth.to_pylist() if 142 < one["chainage_start_m"] < 143)
    x = 20 * ((cover["chainage_start_m"] + cover["chainage_end_m"]) / 2 - 120)
    y = 60 + (cover["offset_min_m"] + cover["offset_max_m"]) / 2 * 120 / 0.9
    centres = np.transpose([(rows[f"{k}_min_px"] + rows[f"{k}_max_px"]) / 2 for k in "xy"])
    assert (np.abs(centres - ([120 - y, x] if turn else [x, y])) < 8).all(axis=1).any()
    assert inventory.coverage()["assessed"].to_pylist() == [False, False, True, True]
    assert "void.png" in (tmp_path / "out/report/index.html").read_text()
    raygpr.write_report(tmp_path / "out", tmp_path / "pages")
    assert "void.png" in (tmp_path / "pages/road-1-1.html").read_text()
    assert raygpr.export(tmp_path / "out", tmp_path / "a.gpkg")["sections"] == 0
    named = raygpr.score([tmp_path / "in/void.png", tmp_path / "in/sound.png"], tmp_path / "two")
    assert [entry.n_loose_images for entry in named.entries] == [2]


def test_photographs_beside_surveys_are_not_scored(copy, tmp_path):
    (copy / "photos").mkdir()
    for path in (copy / "van.jpg", copy / "photos/core.jpg"):
        Image.new("RGB", (40, 30), "red").save(path)
    summary = raygpr.score(copy.parent, tmp_path / "out", dry_run=True)
    assert [due.source for due in summary.due] == [f"{copy}/road.rd3"]
    (warning,) = summary.warnings
    assert f"{copy}/photos: the images here are passed over" in warning


@pytest.mark.parametrize(
    ("site", "cause"),
    [
        ('image_pattern = "{chainage}_{depth_mm}mm"\nimage_length_m = 60', "set image_width_m"),
        ('image_pattern = "{chainage}_{depth_mm}mm"\nimage_width_m = 1', "set image_length_m"),
        ('image_pattern = "{chainage}-{depth_mm}"', "no image's name fits"),
        ('image_pattern = "{chainage}_{depth}"', "no field {depth}"),
        ('image_pattern = "{chainage}_*"', "one field such as {depth_cm}"),
        ('image_pattern="{chainage}_{depth_m}mm"\nimage_length_m=60\nimage_width_m=1', "unit"),
        ('image_pattern="K{index}*_{depth_mm}mm"\nimage_length_m=60\nimage_width_m=1', "the same"),
    ],
)
def test_a_scale_that_cannot_be_right_is_named(slices, site, cause):
    (slices / "survey.toml").write_text(site)
    with pytest.raises(raygpr.SurveyError) as raised:
        raygpr.open_survey(slices)
    assert cause in str(raised.value)


def test_chainages_from_zero_count_from_start_chainage(exported):
    survey = raygpr.open_survey(exported, raygpr.Site(start_chainage="K5+000"))
    assert (survey.site.start_chainage, survey.length_m) == (5000, 200)


@pytest.mark.parametrize(
    ("pattern", "name", "place"),
    [
        ("*_{chainage}_{depth_cm}.png", "G45_k12+345_25.PNG", (12345, 0.25)),
        ("*{chainage} {depth_m}m", "lane 2 1200.5 0,3m.jpg", (1200.5, 0.3)),
        ("{chainage_km}/{depth_mm}", "1.26/80.tiff", (1260, 0.08)),
    ],
)
def test_a_pattern_reads_a_place_from_a_name(pattern, name, place):
    assert tuple(NamePattern(pattern)(name).values()) == pytest.approx(place)
