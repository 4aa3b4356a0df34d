import shutil

import numpy as np
import pyarrow as pa
import pyogrio
import pytest
import shapely
from drives import (
    FIRST_M,
    LANE_M,
    Ground,
    centreline,
    centres,
    chainage_m,
    misses_m,
    on_bend,
    write_geojson,
)
from makers import UTM, cor_text, northward, write_channels, write_raptor
from pyarrow import compute
from recordings import counts, write_dzt, write_mala

import raygpr
from raygpr.core.physics import speed_m_per_ns
from raygpr.core.places import format_chainage, parse_chainage
from raygpr.processing.depth import layers_at
from raygpr.simulate.suites import standard_scene

ROUTE = {"route": "G45", "start_km": FIRST_M / 1000}


def scored(source, out, **options):
    summary = raygpr.score(source, out, **options)
    assert not summary.failures
    inventory = raygpr.Inventory(out)
    return inventory.raw_findings(), inventory.coverage().to_pylist(), summary


@pytest.mark.parametrize("backward", [False, True])
def test_findings_on_a_bend_lie_within_a_quarter_metre_either_way(tmp_path, backward):
    ground = Ground.of(seed=18)
    ground.drive(tmp_path / "van/day 1", backward=backward)
    write_geojson(tmp_path / "van/Centrelines.geojson", (centreline(), ROUTE))
    found, coverage, summary = scored(tmp_path / "van", tmp_path / "out")
    truth = ground.road.truth
    rows, on_map_m, on_road_m = misses_m(found, truth)
    assert len(rows) > 0.6 * len(truth)
    assert max(on_map_m.max(), on_road_m.max()) < 0.25
    assert set(found["route"].to_pylist()) == {"G45"}
    assert not summary.warnings

    cracks = [
        k
        for k in rows
        if truth["kind"][k].as_py() == "crack"
        and truth["offset_max_m"][k].as_py() - truth["offset_min_m"][k].as_py() > 0.7
    ]
    assert cracks
    for k in cracks:
        assert (np.abs(centres(found)[0] - chainage_m(centres(truth)[0][k])) < 0.7).sum() == 1
        echo = np.abs(np.abs(centres(found)[0] - chainage_m(centres(truth)[0][k])) - 2.5) < 0.3
        assert "crack" not in found["kind"].filter(echo).to_pylist()
    searched = [row for row in coverage if row["assessed"]]
    assert min(row["chainage_start_m"] for row in searched) == pytest.approx(
        chainage_m(2.5), abs=0.2
    )
    assert all(row["offset_min_m"] == pytest.approx(LANE_M - 0.45, abs=0.2) for row in searched)


def plain_drive(folder, along_m):
    folder.mkdir(exist_ok=True)
    path = write_mala(folder / "a.rd3", counts((len(along_m), 1, 16)))
    traces = np.r_[0 : len(along_m) : 100, len(along_m) - 1]
    path.with_suffix(".cor").write_text(cor_text(traces, on_bend(along_m[traces], 0)))
    return path


@pytest.mark.parametrize(
    "name", ["a.gpkg", "a.shp", "measured.gpkg", "pieces.geojson", "reversed.json"]
)
def test_every_kind_of_centreline_gives_the_same_chainage(tmp_path, name):
    path, line = tmp_path / name, centreline()
    ends_m = chainage_m(np.linspace(-60, 400, len(line)))
    if name.endswith("geojson"):
        write_geojson(
            path,
            *(
                (line[at : at + 101], {"ROAD": "G45", "From": format_chainage(ends_m[at])})
                for at in (100, 0)
            ),
        )
    elif name.endswith("json"):
        write_geojson(
            path,
            (
                line[::-1],
                {"name": "G45", "begin_mp": ends_m[-1] / 1609.344, "end_mp": FIRST_M / 1609.344},
            ),
        )
    else:
        geometry, fields = shapely.linestrings(line), {key: [value] for key, value in ROUTE.items()}
        if name.startswith("measured"):
            points = ",".join(
                f"{x} {y} {at_m / 1000}" for (x, y), at_m in zip(line, ends_m, strict=True)
            )
            geometry, fields = shapely.from_wkt(f"LINESTRING M ({points})"), {"route_id": ["G45"]}
        table = pa.table(fields | {"shape": [shapely.to_wkb(geometry, flavor="iso")]})
        kind = "Unknown" if name.startswith("measured") else "LineString"
        pyogrio.write_arrow(table, path, geometry_name="shape", geometry_type=kind, crs=UTM)
    drive = plain_drive(tmp_path / "van", np.arange(4000) * 0.05)
    (survey,) = raygpr.open_surveys(drive, road_files=raygpr.RoadFiles(centrelines=path))
    along_m = np.array([0.0, 77, 199])
    assert survey.site.route == "G45"
    assert survey.alignment.chainage(along_m) == pytest.approx(chainage_m(along_m), abs=0.15)
    assert survey.alignment.shift(along_m) == pytest.approx(LANE_M, abs=0.05)


def test_a_drive_that_changes_route_turns_back_and_leaves_the_network_is_cut_there(tmp_path):
    along_m = np.r_[0:200:0.05, 200:-200:-0.05]
    write_geojson(
        tmp_path / "centrelines.geojson",
        (centreline(-60, 100), {"route": "A1"}),
        (centreline(100, 300), {"route": "B2"}),
        (on_bend(50, np.array([[-90.0], [90]])[:, 0]), {"route": "crossing"}),
    )
    plain_drive(tmp_path, along_m)
    surveys = raygpr.open_surveys(tmp_path)
    assert [(one.site.route, one.site.chainage_direction) for one in surveys] == [
        ("A1", "increasing"),
        ("B2", "increasing"),
        ("B2", "decreasing"),
        ("A1", "decreasing"),
        (None, None),
    ]
    assert surveys[1].site.start_chainage == pytest.approx(0, abs=2.5)
    whole = raygpr.open_survey(tmp_path).read().samples
    np.testing.assert_array_equal(np.concatenate([one.read().samples for one in surveys]), whole)


def test_new_centrelines_replace_a_surveys_rows_and_a_new_copy_of_them_does_not(ground, tmp_path):
    van, out = ground.drive(tmp_path / "van") / "pass.rd3", tmp_path / "out"
    before = scored(van, out)[0]
    halves = (centreline(-60, 100), {"route": "A1"}), (centreline(100, 300), {"route": "B2"})
    write_geojson(tmp_path / "van/centrelines.geojson", *halves)
    after = scored(van, out)[0]
    assert set(after["route"].to_pylist()) == {"A1", "B2"}
    assert len(after) == pytest.approx(len(before), abs=3)
    write_geojson(tmp_path / "van/centrelines.geojson", *halves)
    assert scored(van, out)[2].n_reused == 2
    (tmp_path / "van/centrelines.geojson").unlink()
    assert len(scored(van, out)[0]) == len(before)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.gpkg", "<OGRVRTDataSource/>", "damaged"),
        ("a.geojson", '{"features": []}', "no lines"),
        ("a.geojson", '{"features": [],}', "not valid JSON .*line 1"),
        ("a.kml", "", "give a GeoPackage"),
        (
            "a.geojson",
            '{"geometry": {"type": "LineString", "coordinates": [[0, 0], [0, 1]]}}',
            "no name",
        ),
        (
            "a.json",
            '{"properties": {"route": 1}, "geometry": '
            '{"type": "LineString", "coordinates": [[5e5, 0], [5e5, 1]]}}',
            "not on the Earth",
        ),
    ],
)
def test_bad_centrelines_end_the_run_with_their_cause(copy, tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(raygpr.RaygprError, match=f"{name}.*{cause}"):
        raygpr.score(
            copy, tmp_path / "out", road_files=raygpr.RoadFiles(centrelines=tmp_path / name)
        )


def test_falling_chainage_mirrors_findings_and_coverage(folder, findings, tmp_path):
    site = raygpr.Site(start_chainage="K5+000", end_chainage="K4+800", chainage_style="mi")
    found, coverage, _ = scored(folder, tmp_path / "out", site=site)
    assert found["chainage_start_m"].to_numpy()[::-1] == pytest.approx(
        5000 - findings["chainage_end_m"].to_numpy(), abs=0.002
    )
    assert found["offset_min_m"].to_numpy()[::-1] == pytest.approx(
        -findings["offset_max_m"].to_numpy()
    )
    assert found["latitude"].to_pylist()[::-1] == findings["latitude"].to_pylist()
    assert (coverage[0]["chainage_start_m"], coverage[0]["chainage_end_m"]) == (4800, 5000)
    assert "2.9826 mi" in (tmp_path / "out/report/index.html").read_text()


@pytest.mark.parametrize("style", ["k", "m", "mi"])
def test_chainage_is_read_as_it_is_written(style):
    for at_m in np.random.default_rng(0).uniform(-500, 2e6, 200):
        assert parse_chainage(format_chainage(at_m, style)) == pytest.approx(at_m, abs=0.09)


def test_a_survey_triggered_by_time_finds_what_a_wheel_finds(ground, tmp_path):
    """The van slows to a stop, stands, and drives on. Its GNSS then drops out for 30 m."""
    steps_m = np.r_[
        np.linspace(0.045, 0, 3000), np.zeros(2000), np.linspace(0, 0.04, 2000), np.full(2300, 0.04)
    ]
    along_m = steps_m.cumsum()
    early, share = np.divmod(along_m / 0.05, 1)
    pair = ground.counts[early.astype(int)], ground.counts[early.astype(int) + 1]
    recorded = (pair[0] + share.astype("f4")[:, None, None] * (pair[1] - pair[0])).astype("<i2")
    path = ground.write(tmp_path / "van", recorded, TIME_FLAG=1, DISTANCE_FLAG=0)
    traces = np.r_[0 : len(along_m) : 50, len(along_m) - 1]
    traces = traces[(along_m[traces] < 150) | (along_m[traces] > 180)]
    points = northward(along_m[traces] / 0.05 * 0.9996) + np.random.default_rng(0).normal(
        0, 0.02, (len(traces), 2)
    )
    path.with_suffix(".cor").write_text(cor_text(traces, points))
    survey = raygpr.open_survey(path)
    assert (survey.n_traces, survey.length_m) == pytest.approx((len(along_m), along_m[-1]), abs=0.2)

    found, coverage, _ = scored(path, tmp_path / "out")
    (gap,) = [row for row in coverage if "GNSS" in (row["reason"] or "")]
    assert (gap["chainage_start_m"], gap["chainage_end_m"]) == pytest.approx((149, 181), abs=1.1)
    by_wheel = centres(raygpr.inspect(ground.write(tmp_path / "wheel", ground.counts)))[0]
    apart_m = np.abs(by_wheel[by_wheel < 145, None] - centres(found)[0]).min(axis=1)
    assert np.mean(apart_m < 0.25) > 0.85
    assert not ((centres(found)[0] > 150) & (centres(found)[0] < 180)).any()


def test_traces_too_far_apart_for_the_speed_are_not_assessed(tmp_path):
    along_m = np.r_[np.full(1000, 0.04), np.full(200, 0.2)].cumsum()
    path = write_mala(tmp_path / "a.rd3", counts((1200, 1, 16)), DISTANCE_FLAG=0)
    path.with_suffix(".cor").write_text(
        cor_text(range(0, 1200, 10), northward(along_m[::10] / 0.05))
    )
    (fast,) = raygpr.open_surveys(path)[0].withheld
    assert (fast.start_m, fast.end_m, fast.reason[:15]) == (
        pytest.approx(40, abs=5),
        pytest.approx(80, abs=1),
        "driven too fast",
    )


def test_a_raptor_array_gives_the_findings_of_the_same_samples_in_one_file(
    ground, findings, tmp_path
):
    write_raptor(tmp_path, ground.counts, ground.road.antenna.offsets_m, FREQUENCY=10_240)
    assert np.array(centres(raygpr.inspect(tmp_path))) == pytest.approx(
        np.array(centres(findings)), abs=0.002
    )


def test_two_antennas_in_the_wheel_paths_are_one_survey_with_their_offsets(ground, tmp_path):
    path = write_channels(
        tmp_path / "a.DZT", ground.counts[:1000, [2, 9]].astype("<i4"), (25, 25), (-0.9, 0.9)
    )
    (survey,) = raygpr.open_surveys(path)
    assert (survey.url, survey.offsets_m) == (str(path), pytest.approx((-0.9, 0.9)))


def test_an_array_with_no_offsets_waits_for_its_spacing(ground, tmp_path):
    path = write_channels(tmp_path / "a.DZT", ground.counts[:600].astype("<i4"), [25] * 12)
    with pytest.raises(raygpr.NotAssessedError, match="set channel_spacing_m"):
        raygpr.inspect(path)
    (survey,) = raygpr.open_surveys(path, raygpr.Site(channel_spacing_m=0.075))
    assert survey.offsets_m == pytest.approx(ground.road.antenna.offsets_m)


@pytest.mark.parametrize("stated", [{}, {"line_directions": "alternating", "line_length_m": 39.95}])
def test_lines_walked_in_alternating_directions_are_turned_round(ground, tmp_path, stated):
    stored = ground.counts[:800].astype("<i4")
    for k in range(12):  # each stops a little early
        write_dzt(tmp_path / f"{k}.dzt", stored[:: -1 if k % 2 else 1, k][: 790 - k].copy())
    survey = raygpr.open_survey(tmp_path, raygpr.Site(line_spacing_m=0.075, **stated))
    np.testing.assert_array_equal(survey.read(30, 770).samples[..., 2:], stored[30:770, :, 2:])
    assert len(survey.warnings) == (not stated)


def test_cores_give_the_permittivity_and_narrow_each_depth(tmp_path):
    ground = Ground.of(seed=16, antenna=standard_scene().antenna | {"centre_ghz": 1.5})
    lifts = ground.road.pavement.layers[:3]
    asphalt_m, asphalt_ns = (
        sum(getattr(lift, key) for lift in lifts) for key in ("thickness_m", "two_way_ns")
    )
    along_m = np.array([[30.0], [90], [170]])
    thicknesses_mm = (
        1000
        * asphalt_m
        * ground.road.pavement.interfaces_ns(along_m, np.zeros(1))[:, 0, 2]
        / asphalt_ns
    )
    path = ground.write(tmp_path / "van", ground.counts)
    before = raygpr.inspect(path)
    rows = "".join(
        f"G45,K0+{at_m:03.0f},{mm:.0f}\n"
        for at_m, mm in zip(along_m[:, 0], thicknesses_mm, strict=True)
    )
    (tmp_path / "van/cores.csv").write_text(
        f"Route,Chainage,Asphalt thickness (mm)\n{rows}G45,K0+060,50\nS9,K0+050,900\n"
    )
    site = raygpr.Site(route="G45", layers=f"asphalt {asphalt_m:.3f}, base")
    found = raygpr.inspect(raygpr.open_survey(path, site))
    cored_m = asphalt_ns * speed_m_per_ns(found["permittivity"][0].as_py()) / 2
    assert cored_m == pytest.approx(asphalt_m, rel=0.05)  # the default gives 17 % less
    assert (before["permittivity_from"][0].as_py(), found["permittivity_from"][0].as_py()) == (
        "default",
        "cores",
    )
    cored = found["depth_top_m"].to_numpy() < asphalt_m
    was, now = (
        one["depth_uncertainty_m"].to_numpy()[cored].sum()
        / one["depth_top_m"].to_numpy()[cored].sum()
        for one in (before, found)
    )
    assert now < was
    for row in found.filter(compute.field("kind") != "debonding").to_pylist():
        assert row["layer"] == ("asphalt" if row["depth_top_m"] < asphalt_m else "base")


def test_debonding_near_a_boundary_has_the_names_of_both_layers():
    names = layers_at(
        "asphalt 180 mm; base 0,36", np.array([0.17, 0.17, 0.3, 0.9]), np.array([0, 0.03, 0.03, 0])
    )
    assert names == ["asphalt", "asphalt / base", "base", "below base"]


def test_an_excluded_bridge_is_not_assessed_and_has_no_findings(folder, findings, tmp_path):
    van = shutil.copytree(folder, tmp_path / "van/a")
    (tmp_path / "van/Exclusions.csv").write_text("From;To;Type\n1040;1090,5;bridge\n")
    (van / "survey.toml").write_text('start_chainage = 1000\nexclude = ["K1+150 to K1+170"]')
    found, coverage, summary = scored(tmp_path / "van", tmp_path / "out")
    gaps = [
        (row["chainage_start_m"], row["chainage_end_m"], row["reason"])
        for row in coverage
        if not row["assessed"]
    ]
    assert gaps == [(1040, 1090.5, "excluded: bridge"), (1150, 1170, "excluded")]

    def inside(at_m):
        return ((at_m > 40) & (at_m < 90.5)) | ((at_m > 150) & (at_m < 170))

    assert inside(centres(findings)[0]).any()
    assert not inside(centres(found)[0] - 1000).any()
    assert len(found) == pytest.approx((~inside(centres(findings)[0])).sum(), abs=1)
    assert summary.entries[0].not_assessed_m == 70.5
