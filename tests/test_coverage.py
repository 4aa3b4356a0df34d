"""Coverage and comparisons claim only what a survey could have seen."""

import numpy as np
import pytest
from inventories import Builder, thing
from recordings import plain_road, write_mala

import raygpr
from raygpr.core.site import Site
from raygpr.formats import open_surveys


@pytest.fixture
def builder(tmp_path):
    return Builder(tmp_path / "inventory")


@pytest.mark.parametrize(
    ("start", "stop", "sample_count"),
    [(0, 2000, 256), (0, 2000, 40), (500, 1300, 256), (500, 1300, 40)],
)
def test_traces_without_ground_are_not_assessed(start, stop, sample_count, ground, tmp_path):
    counts = ground.counts[:2000].copy()
    trace = counts[500] * (np.arange(256) < sample_count)
    counts[start:stop] = trace + np.random.default_rng(0).normal(0, 30, counts[start:stop].shape)
    (entry,) = raygpr.score(ground.write(tmp_path / "van", counts), tmp_path / "out").entries
    assert entry.not_assessed_m == pytest.approx(0.05 * (stop - start), abs=3)
    assert "no ground signal" in " ".join([entry.not_assessed or "", *entry.warnings])


@pytest.mark.parametrize("first", [0, 3, 7])
def test_five_dead_channels_cause_no_debonding(first, ground, findings, tmp_path):
    counts = ground.counts.copy()
    counts[:, first : first + 5] = 0
    expected_m = findings["chainage_start_m"].to_numpy(), findings["chainage_end_m"].to_numpy()
    rows = raygpr.inspect(ground.write(tmp_path, counts)).to_pylist()
    assert len(rows) > len(findings) / 2
    for row in (row for row in rows if row["kind"] == "debonding"):
        assert (
            (expected_m[0] - 2 < row["chainage_start_m"])
            & (row["chainage_end_m"] < expected_m[1] + 2)
        ).any(), row


@pytest.mark.parametrize(
    ("start_chainage", "earlier", "later", "expected"),
    [
        (None, {}, {}, "not resurveyed"),
        (None, {"east": 10}, {"east": 11}, "not resurveyed"),
        (0, {"east": 10}, {"east": 11}, "not resurveyed"),
        (None, {"east": 10}, {"east": 10, "north_m": 100}, "not resurveyed"),
        (0, {}, {"offset_m": 1.2}, "not resurveyed"),
        (0, {}, {"year": 2062}, "not resurveyed"),
        (None, {"east": 10}, {"east": 10, "north_m": -100}, "no longer seen"),
        (0, {"lane": "1"}, {"lane": "Lane 01"}, "no longer seen"),
    ],
)
def test_a_defect_is_cleared_only_by_a_survey_of_its_position(
    builder, start_chainage, earlier, later, expected
):
    site = Site(start_chainage=start_chainage)
    builder.add([thing(50)], site=site, **earlier).add([], site=site, **{"year": 2026} | later)
    assert builder.network().defects()["status"].to_pylist() == [expected]


def test_a_stored_future_date_leaves_other_statuses(builder):
    network = builder.add([thing(50)], 2024).add([thing(50)]).add([], 2062, (400, 500)).network()
    assert network.defects()["status"].to_pylist() == ["stable"]
    assert "future" in network.notes[0]


def test_sections_give_area_and_the_latest_gap_and_score_by_area(builder, tmp_path):
    builder.add([thing(50), thing(150), thing(250)]).add([thing(50)], 2026, (0, 100))
    network = builder.add(
        [thing(20, offset_min_m=1, offset_max_m=1.5)], 2026, (0, 100), offset_m=1.2
    ).network()
    rows = network.sections().to_pylist()
    assert [
        (row["assessed_area_m2"], row["share_of_lane"], row["latest_gap_m"]) for row in rows[:2]
    ] == [(200, 0.5714, 0), (100, 0.2857, 100)]
    assert rows[0]["score"] == rows[1]["score"]
    raygpr.write_report(network, tmp_path / "report")
    assert "not assessed in the round of 2026-05-14" in (tmp_path / "report/index.html").read_text()


@pytest.mark.parametrize(
    ("site", "header", "cause"),
    [
        ({"date": "2062-01-01"}, {}, "in the future"),
        ({}, {"LAST_TRACE": 900_000_000_000}, "1,000 km"),
    ],
)
def test_impossible_dates_and_lengths_are_refused(site, header, cause, tmp_path):
    path = write_mala(tmp_path / "a.rd3", plain_road(2).astype("<i2"), **header)
    with pytest.raises(raygpr.RaygprError, match=cause):
        open_surveys(path, Site(**site))


@pytest.mark.parametrize(
    ("direction", "applied", "warned"), [("NB", 1, 0), ("S/B", 0, 0), ("A", 0, 1)]
)
def test_an_exclusion_matches_usual_spellings_or_warns(direction, applied, warned, tmp_path):
    write_mala(tmp_path / "a.rd3", plain_road(5).astype("<i2"))
    (tmp_path / "exclusions.csv").write_text(
        f"route,direction,start_chainage,end_chainage\nG45,{direction},1,2\n"
    )
    (survey,) = open_surveys(tmp_path, Site(route="G45", direction="north", lane_offset_m=0.8))
    assert len(survey.withheld) == applied
    assert sum("cannot be matched" in message for message in survey.warnings) == warned
    assert survey.alignment.to_road(np.zeros(4))[1] == 0.8


@pytest.mark.parametrize(
    ("centre_mhz", "status"), [(900, "no longer seen"), (400, "not resurveyed")]
)
def test_a_much_lower_frequency_cannot_show_that_a_defect_is_gone(tmp_path, centre_mhz, status):
    builder = Builder(tmp_path).add([thing(50, "crack")], 2025, centre_mhz=1600)
    network = builder.add([], 2026, centre_mhz=centre_mhz).network()
    assert network.defects()["status"].to_pylist() == [status]
