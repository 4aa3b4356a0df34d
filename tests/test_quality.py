import json

import numpy as np
import pyarrow as pa
import pytest
from drives import centres
from recordings import SPOILERS, spoilt

import raygpr
from raygpr.network.spans import boxes_of, sizes


@pytest.mark.parametrize("name", SPOILERS)
def test_spoilt_road_is_not_assessed_with_its_reason_and_raises_nothing(
    name, ground, findings, tmp_path
):
    _, reason = SPOILERS[name]
    path = ground.write(tmp_path / "van", spoilt(ground.counts, name, slice(1200, 2000)))
    summary = raygpr.score(path, tmp_path / "out")
    inventory = raygpr.Inventory(tmp_path / "out")
    gaps = [row for row in inventory.coverage().to_pylist() if not row["assessed"]]
    areas_m2 = sizes(boxes_of(pa.Table.from_pylist(gaps))).prod(axis=1)
    assert areas_m2.sum() == pytest.approx(40 * 0.9, rel=0.05)
    assert areas_m2[[reason in row["reason"] for row in gaps]].sum() > 0.75 * 40 * 0.9
    assert all(59 < row["chainage_start_m"] < row["chainage_end_m"] < 101 for row in gaps)
    assert any(reason in line for line in summary.warnings)
    at_m, clean_m = centres(inventory.raw_findings())[0], centres(findings)[0]
    assert not ((at_m > 60) & (at_m < 100)).any()
    assert len(at_m) == pytest.approx(((clean_m < 60) | (clean_m > 100)).sum(), abs=1)


@pytest.mark.parametrize("name", ["dead", "noisy"])
def test_one_bad_channel_does_not_lose_the_others(name, ground, findings, tmp_path, cli):
    path = ground.write(tmp_path / "van", spoilt(ground.counts, name, np.s_[:, 5:6]))
    raygpr.score(path, tmp_path / "out")
    inventory = raygpr.Inventory(tmp_path / "out")
    (gap,) = [row for row in inventory.coverage().to_pylist() if not row["assessed"]]
    assert (gap["offset_min_m"], gap["offset_max_m"], gap["chainage_end_m"]) == (-0.075, 0, 200)
    assert len(inventory.raw_findings()) == pytest.approx(len(findings), abs=2)
    (trouble,) = json.loads(cli("info", path, "--json").stdout)["quality"]
    assert (trouble["channels"], trouble["length_m"], trouble["reason"]) == (
        [6],
        200,
        gap["reason"],
    )


def test_a_brief_jump_in_time_zero_on_every_channel_is_no_crack(ground, findings, tmp_path):
    counts = ground.counts.copy()
    counts[1010:1020] = np.roll(counts[1010:1020], 6, axis=2)
    path = ground.write(tmp_path, counts)
    spoilt_kinds, clean_kinds = (
        one.filter(one["is_distress"])["kind"] for one in (raygpr.inspect(path), findings)
    )
    assert spoilt_kinds == clean_kinds


def test_time_zero_jump_between_the_sampled_segments_is_not_assessed(ground, tmp_path):
    counts = ground.counts.copy()
    counts[1100:1300] = np.roll(counts[1100:1300], 6, axis=2)
    raygpr.score(ground.write(tmp_path / "van", counts), tmp_path / "out")
    coverage = raygpr.Inventory(tmp_path / "out").coverage().to_pylist()
    gaps = [row for row in coverage if not row["assessed"]]
    assert {row["reason"] for row in gaps} == {"a jump in time zero or gain"}
    assert all(54 < row["chainage_start_m"] < row["chainage_end_m"] < 66 for row in gaps)


def test_faults_and_findings_do_not_depend_on_the_window(ground, tmp_path):
    counts = ground.counts
    for k, name in enumerate(SPOILERS):
        counts = spoilt(counts, name, np.s_[300 + 530 * k : 420 + 530 * k, k % 3 :])
    path = ground.write(tmp_path / "van", counts)
    for window_m in (30, 400):
        raygpr.score(path, tmp_path / str(window_m), settings=raygpr.Settings(window_m=window_m))
    small, large = (raygpr.Inventory(tmp_path / name) for name in ("30", "400"))
    assert len(set(small.coverage()["reason"].to_pylist())) > 5
    assert (small.coverage(), small.raw_findings()) == (large.coverage(), large.raw_findings())


def test_a_gap_in_the_gnss_costs_a_wheel_survey_only_its_coordinates(copy, findings, cli):
    lines = (copy / "road.cor").read_text().splitlines()
    (copy / "road.cor").write_text("\n".join(lines[:8] + lines[30:]))
    done, found = cli("info", copy), raygpr.inspect(copy)
    assert "no faults" in done.stdout
    assert "leave 115 m without coordinates" in done.stderr
    at_m = centres(found)[0]
    assert len(found) == len(findings)
    assert found["latitude"].is_null().to_pylist() == ((at_m > 35) & (at_m < 150)).tolist()
