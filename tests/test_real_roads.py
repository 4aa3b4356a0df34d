"""Real pavement recordings, found through RAYGPR_TEST_DATA."""

from collections import Counter

import pytest

import raygpr

EXPECTED_LENGTHS_M = {
    "fhwa_i10_deck": 363.0,
    "fhwa_lane6": 132.0,
    "fhwa_test_field": 15.2,
    "ids_street": 200.0,
    "ids_wall_grid": 1.84,
}


def test_every_real_road_is_assessed_alike_in_process_and_on_ray(field_data, cli, tmp_path):
    roads = field_data.resolve().parent / "roads"
    for engine in ("local", "ray"):
        assert cli("score", roads, "--out", engine, "--engine", engine).returncode == 0
    local, on_ray = (raygpr.Inventory(tmp_path / engine) for engine in ("local", "ray"))
    assert (local.raw_findings(), local.coverage()) == (on_ray.raw_findings(), on_ray.coverage())
    assessed_m = Counter()
    for entry in local.entries():
        assessed_m[entry.source.removeprefix(f"{roads}/").partition("/")[0]] += entry.assessed_m
    assert len(local.entries()) == 15
    assert assessed_m == pytest.approx(EXPECTED_LENGTHS_M, rel=0.05)


def test_real_300_mhz_grid_is_assessed(field_data, tmp_path):
    (entry,) = raygpr.score(field_data / "impulseradar/seal_beach_grid", tmp_path).entries
    assert entry.assessed_m > 0.95 * 15.8
