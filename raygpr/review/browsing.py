"""Show any stretch of a survey, and mark a defect that the model missed."""

import uuid
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import LEFT, RIGHT, START, STOP
from raygpr.core.errors import RaygprError
from raygpr.core.physics import COLUMN_M
from raygpr.core.places import format_chainage
from raygpr.core.schemas import PICTURES
from raygpr.core.survey import Survey
from raygpr.inventory import Entry
from raygpr.inventory.decisions import Decision, Decisions
from raygpr.network.passes import Pass
from raygpr.network.reopening import reopened
from raygpr.network.spans import BOX_COLUMNS, boxes_of, shared, sizes
from raygpr.pipeline.pictures import encode_png, picture
from raygpr.processing.calibration import Calibration, calibrate
from raygpr.processing.grid import HEADROOM, Slices
from raygpr.processing.images import to_grey
from raygpr.processing.slicing import slice_survey
from raygpr.report.cards import data_url
from raygpr.review.saving import save_decision
from raygpr.service.refusal import RefusalError

_SHOWN_COLUMNS, _LONGEST_M, _WHITE = 400, 100.0, 8.0


@lru_cache(maxsize=4)
def _calibrated(entry_json: str) -> tuple[Survey, Calibration]:
    survey = reopened(Entry.model_validate_json(entry_json))
    return survey, calibrate(survey)


@lru_cache(maxsize=4)
def _slices(entry_json: str, start: int, stop: int) -> Slices:
    return slice_survey(*_calibrated(entry_json), start, stop)


def _extent(one: Pass, physical: np.ndarray) -> dict[str, float]:
    values = (*one.alignment.to_road(physical[:4]), *physical[4:] * one.m_per_ns)
    return dict(
        zip((*BOX_COLUMNS, "depth_top_m", "depth_bottom_m"), map(float, values), strict=True)
    )


def _render_view(values: np.ndarray) -> str:
    return data_url(encode_png(to_grey(values, white=_WHITE)))


def stretch(one: Pass, chainage_m: float, offset_m: float, depth_m: float) -> dict[str, Any]:
    """20 m around a place: the slice at its depth, the section at its offset, and their extent."""
    grid, way = _calibrated(key := one.entry.model_dump_json())[1].grid, one.alignment.sign
    place = one.alignment.from_road(np.array([chainage_m, offset_m] * 2))
    column = int(grid.to_cells(np.r_[place, 0, 0][None])[0, START])
    row = np.abs(np.array(grid.row_offsets_m) - place[LEFT]).argmin()
    start = max(min(column - _SHOWN_COLUMNS // 2, grid.n_columns - _SHOWN_COLUMNS), 0)
    values = _slices(key, start, start + _SHOWN_COLUMNS).values[::way]
    depth = int(np.clip(round(depth_m / one.m_per_ns / grid.slice_ns), 0, grid.n_slices - 1))
    bounds = np.array(
        [[start, 0, start + len(values), grid.n_rows, -HEADROOM - 0.5, grid.n_slices - 0.5]]
    )
    return _extent(one, grid.to_physical(bounds)[0]) | {
        "top": _render_view(grid.spread_rows(values[..., HEADROOM + depth].T)[::way]),
        "along": _render_view(values[:, row].T),
        "slice_m": grid.slice_ns * one.m_per_ns,
    }


def mark_missed(
    one: Pass, decisions: Decisions, box_m: np.ndarray, depth_m: float, kind: str, reviewer: str
) -> str:
    """`box_m` is in chainage and offset. It needs no radar data. Returns the new finding's id."""
    box_m, patches = np.sort(box_m.reshape(2, 2), axis=0).ravel(), boxes_of(one.coverage)
    if not (shared(box_m, patches) >= 0).all(axis=1).any() or sizes(box_m).max() > _LONGEST_M:
        ends = (
            format_chainage(at_m, one.entry.chainage_style)
            for at_m in (patches[:, START].min(), patches[:, STOP].max())
        )
        raise RefusalError(
            422,
            f"give up to {_LONGEST_M:g} m within this survey: {' to '.join(ends)}, "
            f"offsets {patches[:, LEFT].min():.2f} to {patches[:, RIGHT].max():.2f} m",
        )
    top_ns = round(depth_m / one.m_per_ns, 3)
    decision = Decision(
        reviewer=reviewer,
        verdict="missed",
        kind=kind,
        survey_id=one.entry.survey_id,
        source=one.entry.source,
        finding_id=uuid.uuid4().hex[:16],
        box=one.alignment.from_road(box_m).round(3).tolist(),
        times_ns=(top_ns, top_ns),
    )
    pictures = None
    with suppress(RaygprError):
        pictures = _pictures(one, decision)
    save_decision(one, decisions, decision, pictures)
    return decision.finding_id


def _pictures(one: Pass, decision: Decision) -> pa.Table:
    grid = _calibrated(key := one.entry.model_dump_json())[1].grid
    box = grid.to_cells(np.array([[*decision.box, *(decision.times_ns or ())]]))[0]
    box[[START, STOP]] = box[[START, STOP]].clip(0, grid.n_columns - 1)
    margin = round(5 / COLUMN_M)
    slices = _slices(key, int(box[START]) - margin, int(box[STOP]) + margin)
    drawn = picture(slices, box, one.alignment.sign < 0)
    row = drawn.encode_views() | _extent(one, grid.to_physical(drawn.bounds[None])[0])
    return pa.Table.from_pylist([row | {"finding_id": decision.finding_id}], PICTURES)
