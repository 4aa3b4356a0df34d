from dataclasses import replace

import numpy as np
import pytest
from inventories import Builder, thing
from years import fates_and_statuses, write_years

import raygpr
from raygpr.network.spans import overlapping
from raygpr.simulate.suites import standard_scene


@pytest.fixture
def built(tmp_path):
    return Builder(tmp_path / "inventory")


def statuses(network):
    return [
        (round(row["chainage_start_m"]), row["kind"], row["status"])
        for row in network.defects().to_pylist()
    ]


def test_each_kind_of_change_gets_its_status(built):
    marks = [thing(at_m, "manhole") for at_m in (5, 95)]
    before = [thing(10), thing(30), thing(50), thing(60), thing(70), thing(120), thing(250), *marks]
    after = [
        thing(10),
        thing(30, length_m=2),
        thing(40),
        thing(60, "repair", top_ns=0),
        thing(80),
        thing(170),
        *marks,
    ]
    faint_later = [thing(72, confidence=0.3)]
    drifted = [
        one | {end: one[end] + 2 for end in ("chainage_start_m", "chainage_end_m")} for one in after
    ]
    built.add(before, 2025, gaps=[(160, 180)], faint=[thing(80, confidence=0.2)])
    built.add(drifted, 2026, (2, 200), gaps=[(110, 130)], faint=faint_later, model_id="m2")
    network = built.network()
    assert [one for one in statuses(network) if one[1] != "manhole"] == [
        (12, "void", "stable"),
        (32, "void", "grown"),
        (42, "void", "new"),
        (50, "void", "no longer seen"),
        (60, "void", "no longer seen"),
        (62, "repair", "new"),
        (70, "void", "stable"),
        (82, "void", "stable"),
        (120, "void", "not resurveyed"),
        (172, "void", "not resurveyed"),
        (250, "void", "not resurveyed"),
    ]
    rows = network.defects().to_pylist()
    assert [row["model_changed"] for row in rows] == [
        None if row["status"] == "not resurveyed" else True for row in rows
    ]
    assert (rows[2]["defect_id"], rows[2]["finding_id"], rows[2]["growth_m"]) == ("s0-1", "s1-1", 1)


def test_drift_that_grows_along_the_road_is_followed(built):
    rng = np.random.default_rng(0)
    places_m = np.cumsum(rng.uniform(8, 40, 200))
    kinds = rng.choice(["void", "crack", "repair"], 200).tolist()
    for year, scale in ((2025, 1), (2026, 1.002), (2027, 0.999)):
        built.add(
            [
                thing(scale * at_m + year % 3, kind)
                for at_m, kind in zip(places_m, kinds, strict=True)
            ],
            year,
            (0, 5500),
        )
    defects = built.network().defects()
    assert (len(defects), set(defects["status"].to_pylist())) == (200, {"stable"})
    assert set(defects["n_sightings"].to_pylist()) == {3}


def test_overlapping_passes_give_one_defect_and_other_lanes_their_own(built):
    built.add([thing(100, length_m=20)], span_m=(0, 120)).add(
        [thing(110, length_m=30)], span_m=(110, 300), route="g 45"
    )
    defects = built.add([thing(100)], lane="2").network().defects().to_pylist()
    assert [
        (row["chainage_start_m"], row["chainage_end_m"], row["n_sightings"]) for row in defects
    ] == [(100, 140, 2), (100, 101, 1)]


def test_a_defect_that_ran_off_the_first_survey_has_not_grown(built):
    built.add([thing(95, length_m=5)], 2025, (0, 100)).add([thing(95, length_m=12)], 2026)
    assert statuses(built.network()) == [(95, "void", "stable")]


def test_surveys_of_different_pavement_are_not_compared(built):
    rng = np.random.default_rng(0)
    for year in (2025, 2026):
        built.add(
            [thing(at_m, top_ns=rng.uniform(0, 15)) for at_m in rng.uniform(0, 2000, 40)],
            year,
            (0, 2001),
        )
    network = built.network()
    assert {status for _, _, status in statuses(network)} == {"not resurveyed"}
    assert "do not line up" in network.notes[0]


def test_two_simulated_years_get_the_right_statuses(tmp_path):
    fates = write_years(replace(standard_scene(300, 5), defects_per_km=130), tmp_path / "in")
    raygpr.score(tmp_path / "in", tmp_path / "out")
    pairs = [one[:2] for one in fates_and_statuses(tmp_path / "out", fates)]
    assert len({fate for fate, _ in pairs}) == 4
    assert np.mean([fate == status for fate, status in pairs]) > 0.9


def test_sections_count_measure_and_rank_what_is_there(built, tmp_path):
    things = [
        thing(10, layer="base"),
        thing(90, "debonding", 40, layer="asphalt / base"),
        thing(150, "crack", 0.25, 1, layer="asphalt"),
        thing(160, "pipe"),
    ]
    network = built.add(things, span_m=(0, 450), gaps=[(180, 300)]).network()
    rows = network.sections().to_pylist()
    assert [
        (row["chainage_start_m"], row["share_assessed"], row["n_defects"], row["rank"])
        for row in rows
    ] == [
        (0, 1, 1, 2),
        (100, 0.8, 2, 1),
        (200, 0, None, None),
        (300, 1, 0, 3),
        (400, 0.5, 0, 3),
    ]
    assert [row["debonding_area_m2"] for row in rows[:2]] == [5, 15]
    assert (rows[0]["n_void_in_base"], rows[1]["crack_length_m"]) == (1, 1)
    assert rows[0]["score"] == 5 * 1.5 + 3 * 5
    (tmp_path / "w.toml").write_text("[Kinds]\nVoid = 10\n[layer]\nbase = 4")
    assert network.sections(100, raygpr.Weights.read(tmp_path / "w.toml"))["rank"][0].as_py() == 1
    assert network.sections("0.1 mi")["chainage_end_m"].to_pylist() == [160.934, 321.869, 482.803]
    assert network.sections("1km")["assessed_m"].to_pylist() == [330]
    with pytest.raises(raygpr.RaygprError, match="no kind 'viod'; give void"):
        network.sections(100, raygpr.Weights({"viod": 2}))


def test_overlapping_finds_exactly_the_pairs_that_touch():
    rng = np.random.default_rng(0)
    for _ in range(50):
        a, b = (np.sort(rng.integers(0, 12, (rng.integers(8), 2))).astype(float) for _ in "ab")
        a[rng.random(len(a)) < 0.2] = np.nan
        touching = np.argwhere((a[:, None, 0] <= b[:, 1]) & (b[:, 0] <= a[:, None, 1]))
        assert sorted(np.transpose(overlapping(a, b)).tolist()) == touching.tolist()


def test_an_unknown_anomaly_is_followed_like_any_defect(built):
    built.add([thing(10, "unknown"), thing(30, "unknown")], 2025)
    built.add([thing(10, "void"), thing(50, "unknown")], 2026)
    assert statuses(built.network()) == [
        (10, "void", "stable"),
        (30, "unknown", "no longer seen"),
        (50, "unknown", "new"),
    ]
