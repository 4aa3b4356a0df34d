import pyarrow as pa
import pytest

from raygpr.core.schemas import TRUTH
from raygpr.evaluation.defects import compare
from raygpr.evaluation.intervals import wilson_interval


def rows(*changes):
    void = {"kind": "void", "chainage_start_m": 10.0, "chainage_end_m": 12.0, "depth_top_m": 0.3}
    void |= {"offset_min_m": 0.0, "offset_max_m": 0.5}
    return pa.Table.from_pylist([void | change for change in changes], TRUTH)


def span(start_m, end_m):
    return {"chainage_start_m": start_m, "chainage_end_m": end_m}


@pytest.mark.parametrize(
    ("finding", "matches"),
    [
        ({"kind": "crack"}, True),
        (span(10.79, 12.79), True),
        (span(10.81, 12.81), False),
        (span(7.8, 14.2), True),
        (span(7.7, 14.3), False),
        (span(10.8, 11.2), False),
        ({"depth_top_m": 0.39}, True),
        ({"depth_top_m": 0.19}, False),
        ({"offset_min_m": 0.6, "offset_max_m": 0.9}, False),
    ],
)
def test_a_finding_matches_only_within_every_limit(finding, matches):
    result = compare(rows(finding), rows({}))
    assert (result.n_found, len(result.false_findings)) == (matches, not matches)


def test_a_repeat_is_false():
    result = compare(rows({}, {}), rows({}))
    assert (result.n_found, len(result.false_findings)) == (1, 1)


def test_a_look_alike_called_distress_is_false_and_the_reverse_is_a_miss():
    assert len(compare(rows({}), rows({"kind": "pipe"})).false_findings) == 1
    assert compare(rows({"kind": "pipe"}), rows({})).figures(1)["recall"] == 0


def test_the_nearest_pair_gives_way_when_that_makes_more_pairs():
    result = compare(rows(span(10.1, 12.1), span(9.4, 11.4)), rows({}, span(10.7, 12.7)))
    assert result.n_found == 2


def test_empty_tables_compare():
    assert compare(rows(), rows()).n_found == compare(rows(), rows({})).n_found == 0
    assert len(compare(rows({}), rows()).false_findings) == 1


def test_wilson_interval_has_its_known_value():
    assert wilson_interval(90, 100) == pytest.approx((0.8256, 0.9448), abs=1e-4)
