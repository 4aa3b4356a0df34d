"""Join the sightings of each defect, and say how it has changed."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from pyarrow import compute
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from raygpr.core.kinds import UNKNOWN
from raygpr.core.schemas import DEFECTS
from raygpr.network.layout import Layout, Rows
from raygpr.network.reviewed import same_depth
from raygpr.network.spans import (
    BOX_COLUMNS,
    boxes_of,
    greatest,
    hulls,
    numbers,
    overlapping,
    shared,
    sizes,
)

STATUSES = NEW, GROWN, STABLE, GONE, UNCOMPARED = (
    "new",
    "grown",
    "stable",
    "no longer seen",
    "not resurveyed",
)
# Passes within this many days are one survey of the road. A road's latest round lasts the other.
_SAME_DAYS, ROUND_DAYS = 30, 300
_GAP_M = np.array([0.25, 0.1])
_LEAST_COVERED = 0.6
# An antenna of under this fraction of the frequency may not resolve what the other one saw.
_MIN_FREQUENCY_RATIO = 0.5
# A faint box must span this share of a finding. From this confidence on, its size counts too.
_LEAST_HINTED, _MEASURABLE = 0.25, 0.4
# Along and across: a box must gain this length and this share, which is more than boxes jitter.
_GROWTH_M, _GROWTH_SHARE = np.array([0.35, 0.3]), np.array([0.25, 0.5])
_RECENT_SIGHTING_COUNT = 8
_EPOCH = 719_163


@dataclass(frozen=True)
class _Facts:
    """Rows that bear on defects: each one's defect, survey, day and box."""

    defect: np.ndarray
    survey: np.ndarray
    day: np.ndarray
    boxes: np.ndarray

    def __getitem__(self, kept: np.ndarray) -> _Facts:
        return _Facts(*(column[kept] for column in vars(self).values()))

    def __add__(self, other: _Facts) -> _Facts:
        return _Facts(
            *map(np.concatenate, zip(vars(self).values(), vars(other).values(), strict=True))
        )

    def last_day(self, n_defects: int) -> np.ndarray:
        return greatest(self.defect, self.day, n_defects)

    def at(self, days: np.ndarray) -> _Facts:
        """Those of the survey that ended on each defect's day."""
        own = days[self.defect]
        return self[(self.day <= own) & (self.day > own - _SAME_DAYS)]

    def before(self, days: np.ndarray) -> _Facts:
        return self[self.day <= days[self.defect] - _SAME_DAYS]

    def hulls(self, n_defects: int) -> np.ndarray:
        return hulls(self.defect, self.boxes, n_defects)


def _pairs(a: Rows, b: Rows) -> tuple[np.ndarray, np.ndarray]:
    """Rows of different surveys that show one thing."""
    one, other = overlapping(a.boxes[:, 0::2] + (-_GAP_M[0], _GAP_M[0]), b.boxes[:, 0::2])
    if a is b:
        is_ordered = one < other
        one, other = one[is_ordered], other[is_ordered]
    near = (a.survey[one] != b.survey[other]) & (
        shared(a.boxes[one], b.boxes[other])[:, 1] > -_GAP_M[1]
    )
    one, other = one[near], other[near]
    kinds = a.table["kind"].take(one), b.table["kind"].take(other)
    tops_ns = a.table["time_top_ns"].to_numpy()[one], b.table["time_top_ns"].to_numpy()[other]
    shorter, longer = np.sort([sizes(a.boxes[one])[:, 0], sizes(b.boxes[other])[:, 0]], axis=0)
    # A model may name one thing in two ways. But a patch is not the defect that it mended.
    is_patch = [compute.equal(kind, "repair").to_numpy() for kind in kinds]
    is_renamed = (longer <= 3 * shorter + 0.5) & (is_patch[0] == is_patch[1])
    same = same_depth(*tops_ns) & (compute.equal(*kinds).to_numpy() | is_renamed)
    return one[same], other[same]


def defects(layout: Layout, model_of: np.ndarray) -> tuple[pa.Table, np.ndarray]:
    """A row for each defect, and the finding that it is taken from. `model_of` is by survey."""
    findings, days = layout.findings, layout.days
    pairs, n_findings = _pairs(findings, findings), len(findings.survey)
    graph = coo_array((np.ones(len(pairs[0])), pairs), (n_findings,) * 2)
    n, defect_of = connected_components(graph, directed=False)
    seen = _Facts(defect_of, findings.survey, days[findings.survey], findings.boxes)
    last_seen = seen.last_day(n)
    leaders = _leaders(findings.table, seen, last_seen)

    # A faint defect crosses the threshold one year and not the next. It has not come or gone.
    recent = _select_recent_sightings(seen)
    recent_rows = Rows(findings.table.take(recent), findings.survey[recent], findings.boxes[recent])
    found, hint = _pairs(recent_rows, layout.faint)
    found = recent[found]
    own = findings.boxes[found]
    is_like = shared(own, layout.faint.boxes[hint])[:, 0] + 0.1 >= _LEAST_HINTED * sizes(own)[:, 0]
    found, hint = found[is_like], hint[is_like]
    surveys = layout.faint.survey[hint]
    hinted = _Facts(defect_of[found], surveys, days[surveys], layout.faint.boxes[hint])
    searched = _searched(layout, seen.hulls(n), leaders)
    shown, looked = seen + hinted, seen + searched
    last_day = looked.last_day(n)
    is_present = shown.at(last_day).last_day(n) > -np.inf
    shown_before = shown.before(last_day).last_day(n)
    then = np.where(shown_before > -np.inf, shown_before, looked.before(last_day).last_day(n))

    # Sizes are compared within the road that both surveys assessed.
    frames = [looked.at(day).hulls(n) for day in (then, last_day)]
    frame = np.c_[np.maximum(*frames)[:, :2], np.minimum(*frames)[:, 2:]]
    measured = seen + hinted[layout.faint.table["confidence"].to_numpy()[hint] >= _MEASURABLE]
    latest = measured.at(last_day)
    is_faint = seen.at(last_day).last_day(n) == -np.inf
    was, now = (
        np.nan_to_num(shared(facts.hulls(n), frame), neginf=0).clip(0)
        for facts in (shown.at(then), seen.at(last_day) + latest[is_faint[latest.defect]])
    )
    is_grown = (now - was > np.maximum(_GROWTH_M, _GROWTH_SHARE * was)).any(axis=1)
    is_grown &= measured.at(then).last_day(n) > -np.inf
    is_stale = last_day < layout.last_days[findings.survey[leaders]] - ROUND_DAYS
    # That the model is silent on what only a reviewer saw shows no change.
    is_models = np.bincount(defect_of, findings.table["model_kind"].is_valid().to_numpy(), n) > 0
    is_compared = (then > -np.inf) & (is_models | (is_present & (shown_before > -np.inf)))
    status = np.select(
        [~is_compared, ~is_present, is_stale, shown_before == -np.inf, is_grown],
        [UNCOMPARED, GONE, UNCOMPARED, NEW, GROWN],
        STABLE,
    )
    both = looked.at(then) + looked.at(last_day)
    models = greatest(both.defect, model_of[both.survey, None] * np.array([1.0, -1]), n)
    firsts = _first_of(seen.defect, seen.day)
    is_uncompared = status == UNCOMPARED
    columns = {
        **_as_last_seen(findings, seen.at(last_seen).hulls(n), leaders),
        **_carried_review(findings.table, seen, leaders, status),
        "defect_id": findings.table["finding_id"].take(firsts),
        "status": status,
        "n_sightings": np.bincount(defect_of, minlength=n),
        "first_seen": _dates(seen.day[firsts]),
        "last_assessed": _dates(last_day),
        "compared_with": _dates(np.where(is_uncompared, 0, then)),
        "model_changed": pa.array(models.sum(axis=1) > 0, mask=is_uncompared),
        "growth_m": pa.array((now - was).max(axis=1, initial=0).round(2), mask=status != GROWN),
    }
    table = findings.table.take(leaders)
    return pa.table({name: table[name] for name in table.column_names} | columns, DEFECTS), leaders


def _select_recent_sightings(seen: _Facts) -> np.ndarray:
    """Return the indices of each defect's latest findings, so that matching them stays linear."""
    order = np.lexsort((-seen.day, seen.defect))
    ranks = np.arange(len(order)) - np.searchsorted(seen.defect[order], seen.defect[order])
    return order[ranks < _RECENT_SIGHTING_COUNT]


def _first_of(groups: np.ndarray, *keys: np.ndarray) -> np.ndarray:
    """Each group's row with the least keys."""
    order = np.lexsort((*keys[::-1], groups))
    return order[np.unique(groups[order], return_index=True)[1]]


def _leaders(table: pa.Table, seen: _Facts, last_seen: np.ndarray) -> np.ndarray:
    """Of the latest sightings: one that was reviewed, or else the most confident."""
    is_old = seen.day <= last_seen[seen.defect] - _SAME_DAYS
    confidence = np.nan_to_num(table["confidence"].to_numpy(), nan=1)
    return _first_of(seen.defect, is_old, table["review"].is_null().to_numpy(), -confidence)


def _as_last_seen(findings: Rows, hull: np.ndarray, leaders: np.ndarray) -> dict[str, pa.Array]:
    """All that the latest passes saw, at the chainage that the leader's survey measured."""
    boxes = (boxes_of(findings.table)[leaders] + (hull - findings.boxes[leaders])).round(3) + 0.0
    return {
        name: pa.array(one, mask=~np.isfinite(one))
        for name, one in zip(BOX_COLUMNS, boxes.T, strict=True)
    }


def _carried_review(
    table: pa.Table, seen: _Facts, leaders: np.ndarray, status: np.ndarray
) -> dict[str, pa.Array]:
    """The latest decision holds in later years, unless the thing has grown since."""
    is_open = table["review"].is_null().to_numpy()
    latest = _first_of(seen.defect, is_open, -seen.day)
    rows = np.where(is_open[leaders] & ~is_open[latest] & (status != GROWN), latest, leaders)
    return {name: table[name].take(rows) for name in ("review", "reviewer", "kind", "is_distress")}


def _searched(layout: Layout, boxes: np.ndarray, leaders: np.ndarray) -> _Facts:
    """The patches of each survey that looked for a defect's kind, at its place and depth."""
    coverage, findings = layout.coverage, layout.findings.table
    boxes = boxes + np.array([-1, -1, 1, 1]) * 0.01
    defect, patch = overlapping(boxes[:, 0::2], coverage.boxes[:, 0::2])
    tops_m = findings["depth_top_m"].to_numpy()[leaders[defect]]
    depths_m = numbers(coverage.table, "depth_top_m", "depth_bottom_m")[patch]
    kept = ~((tops_m < depths_m[:, 0] - 0.05) | (tops_m > depths_m[:, 1]))
    finder_mhz = layout.centres_mhz[layout.findings.survey[leaders[defect]]]
    kept &= ~(layout.centres_mhz[coverage.survey[patch]] < _MIN_FREQUENCY_RATIO * finder_mhz)
    kinds = findings["kind"].take(leaders)
    sought = compute.list_flatten(coverage.table["kinds"])
    parents = compute.list_parent_indices(coverage.table["kinds"]).to_numpy()
    for kind in set(kinds.to_pylist()) - {UNKNOWN}:
        is_sought = np.isin(patch, parents[compute.equal(sought, kind).to_numpy()])
        kept &= is_sought | compute.not_equal(kinds, kind).to_numpy()[defect]
    defect, patch = defect[kept], patch[kept]
    survey, patches = coverage.survey[patch], coverage.boxes[patch]
    shares = (shared(boxes[defect], patches).clip(0) / sizes(boxes[defect])).prod(axis=1)
    pair = np.unique(defect * len(layout.days) + survey, return_inverse=True)[1]
    is_covered = np.bincount(pair, shares)[pair] >= _LEAST_COVERED
    return _Facts(defect, survey, layout.days[survey], patches)[is_covered & (shares > 0)]


def _dates(days: np.ndarray) -> pa.Array:
    return pa.array((days.clip(0) - _EPOCH).astype(np.int32), pa.date32(), mask=days <= 0)
