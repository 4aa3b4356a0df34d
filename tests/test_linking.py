import numpy as np
import pytest

from raygpr.core.boxes import Boxes
from raygpr.core.kinds import KINDS
from raygpr.inference.detector import merge_boxes
from raygpr.inference.linking import link


def box(start, stop, *, left=2, right=8, top=10, score=0.9, **kinds):
    """In columns of 5 cm. `kinds` are probabilities."""
    probabilities = np.array([[(kinds or {"void": 1}).get(kind, 0) for kind in KINDS]], float)
    bounds = np.array([[start, left, stop, right, top, top + 2]], float)
    return Boxes(bounds, np.array([score]), probabilities)


def linked(*boxes, n_columns=4000):
    found, _ = link(
        Boxes.concatenate([Boxes.empty(len(KINDS)), *boxes]),
        KINDS,
        n_columns=n_columns,
        threshold=0.6,
    )
    return [
        (KINDS[probabilities.argmax()], bounds[0], bounds[2])
        for bounds, probabilities in zip(found.bounds, found.probabilities, strict=True)
    ]


def test_no_boxes_link_to_no_findings():
    assert linked() == []


def test_pieces_from_neighbouring_tiles_are_one_finding():
    pieces = box(100, 256), box(224, 480, score=0.5), box(448, 500, top=12)
    assert linked(*pieces) == linked(*pieces[::-1]) == [("void", 100, 500)]


def test_a_weak_box_starts_no_finding():
    assert linked(box(100, 120, score=0.5)) == []


@pytest.mark.parametrize("apart", [{"left": 10, "right": 14}, {"top": 30, "left": 4, "right": 5}])
def test_defects_side_by_side_or_of_other_outline_stay_apart(apart):
    assert len(linked(box(100, 120), box(100, 120, **apart))) == 2


@pytest.mark.parametrize("top_score", [0.95, 0.5])
def test_an_echo_beneath_a_defect_is_not_a_second_one(top_score):
    echo = box(100, 121, top=25, score=0.8, debonding=1)
    assert linked(box(100, 120, score=top_score, repair=1), echo) == [("repair", 100, 120)]


def test_a_void_under_a_joint_is_kept():
    found = linked(box(108, 113, top=0, joint=1), box(100, 120, top=25, score=0.7))
    assert {kind for kind, _, _ in found} == {"joint", "void"}


def test_doubt_between_distress_kinds_costs_nothing_but_doubt_of_distress_does():
    assert linked(box(0, 20, score=0.65, void=0.51, repair=0.49))
    assert not linked(box(0, 20, score=0.65, void=0.51, manhole=0.49))


@pytest.mark.parametrize(("start", "kind"), [(900, "joint"), (945, "crack"), (920, "crack")])
def test_a_doubtful_line_is_a_joint_only_in_step_with_the_slabs(start, kind):
    joints = [box(at, at + 5, joint=1) for at in range(0, 2000, 90) if at != 900]
    assert (kind, start, start + 5) in linked(*joints, box(start, start + 5, crack=0.7, joint=0.3))


def test_open_joints_that_echo_as_cracks_are_known_by_their_row():
    joints = [box(at, at + 5, crack=1) for at in range(0, 2000, 100) if at != 1000]
    between, narrow = box(545, 550, crack=1), box(1000, 1005, right=4, crack=1)
    found = linked(*joints, between, narrow)
    assert [start for kind, start, _ in found if kind != "joint"] == [545, 1000]


@pytest.mark.parametrize("mean_gap_m", [1.5, 3, 5])
def test_cracks_at_random_gaps_stay_cracks(mean_gap_m):
    starts = np.cumsum(10 + np.random.default_rng(0).gamma(2, 10 * mean_gap_m - 5, 300))
    found = linked(*(box(at, at + 5, crack=1) for at in starts), n_columns=40_000)
    assert [kind for kind, _, _ in found].count("crack") >= 294


def test_a_strong_echo_lifts_a_weak_box_and_adds_nothing_to_a_finding():
    echo = box(95, 125, score=1, nothing=1)
    assert linked(box(100, 120, score=0.4), echo) == [("void", 100, 120)]
    assert linked(box(100, 120), echo) == [("void", 100, 120)]
    assert [found[1:] for found in linked(box(300, 320), echo)] == [(95, 125), (300, 320)]


@pytest.mark.parametrize(("kind", "top"), [("repair", 8), ("void", 25)])
def test_distress_that_fills_much_of_a_reinforced_slab_is_listed_with_it(kind, top):
    both = Boxes.concatenate(
        [box(100, 180, score=0.99, rebar=1), box(110, 145, top=top, **{kind: 1})]
    )
    assert linked(merge_boxes(both)[0]) == [("rebar", 100, 180), (kind, 110, 145)]


def test_the_multiple_of_a_mat_is_no_defect():
    multiple = box(102, 178, top=25, score=0.8, debonding=1)
    assert linked(box(100, 180, rebar=1), multiple) == [("rebar", 100, 180)]


@pytest.mark.parametrize(
    ("other_top", "overlay_slices", "crack_count"),
    [(5, None, 1), (5, 5, 1), (0, 5, 20), (0, 0, 0), (0, None, 0)],
)
def test_a_joint_whose_top_lies_in_an_overlay_is_a_crack(other_top, overlay_slices, crack_count):
    row = [box(at, at + 5, top=other_top * (at != 900), joint=1) for at in range(0, 2000, 100)]
    found, _ = link(
        Boxes.concatenate(row), KINDS, n_columns=4000, threshold=0.6, overlay_slices=overlay_slices
    )
    assert (found.probabilities.argmax(axis=1) == KINDS.index("crack")).sum() == crack_count
