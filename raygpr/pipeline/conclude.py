"""Link a survey's windows, and give the findings their places on the road."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import BOTTOM, START, STOP, TOP, Boxes
from raygpr.core.images import PlacedImages, of_images
from raygpr.core.kinds import LOOK_ALIKES, UNKNOWN
from raygpr.core.schemas import COVERAGE, FAINT, FINDINGS, PICTURES, PIXELS, TRACES, VIEWS
from raygpr.core.survey import Survey
from raygpr.formats.identity import digest
from raygpr.inference.linking import link
from raygpr.inference.profile_linking import ProfileLayout
from raygpr.inventory import Entry, Result
from raygpr.pipeline.columns import depth_columns, extent_columns, map_columns, track_table
from raygpr.pipeline.coverage import (
    Patch,
    along_the_road,
    lacking_depths_m,
    lengths_m,
    patches,
    quality_remarks,
    unfamiliar_m,
)
from raygpr.pipeline.plan import Plan, Settings
from raygpr.pipeline.window import Inspected, finding_threshold, reads_images
from raygpr.processing.quality import Fault
from raygpr.stages import Models

# Raise this when a change to the code changes results, so that stored ones are not reused.
PIPELINE_VERSION = 5
_FAINT = 0.08
# Where no kind is this likely, and a look-alike is not, none is claimed.
_LEAST_KIND = 0.4


@dataclass(frozen=True)
class Naming:
    survey_id: str
    key: str = ""


def result_key(state: str, models: Models, settings: Settings) -> str:
    """Covers all that a result depends on. `models` are those for the survey."""
    return digest(
        state,
        models.model_id,
        settings.trace_map and models.on_lines.model_id,
        # As requested, so that `auto` on other hardware scores nothing again.
        settings.runtime,
        settings.from_images,
        PIPELINE_VERSION,
    )


def conclude(
    plan: Plan, inspected: list[Inspected], naming: Naming, models: Models, settings: Settings
) -> Result:
    """`inspected` holds the plan's windows, in order."""
    survey, models = plan.survey, models.for_survey(plan.survey)
    scale = {"permittivity": plan.depths.permittivity, "permittivity_from": plan.depths.source}
    shared = shared_columns(survey, naming, models) | scale
    findings, pictures = FINDINGS.empty_table(), PICTURES.empty_table()
    if plan.windows:
        findings, pictures = _findings(plan, inspected, shared, models, settings)
    covered = patches(plan, inspected, models.used[0].manifest.familiar)
    assessed_m, not_assessed_m = lengths_m(covered)
    coverage = [
        shared | _coverage_row(plan, patch, models)
        for patch in along_the_road(covered, survey.alignment)
    ]
    return result(
        survey,
        naming,
        models,
        findings,
        pa.Table.from_pylist(coverage, COVERAGE),
        pictures,
        _trace_runs(plan, inspected, shared, models.on_lines),
        track_table(plan),
        _faint(plan, inspected, models) if plan.windows else None,
        permittivity=plan.depths.permittivity,
        centre_mhz=_get_centre_mhz(plan),
        warnings=quality_remarks(survey, covered) if assessed_m and not of_images(survey) else [],
        faults=[fault for part in inspected for fault in part.faults],
        assessed_m=assessed_m,
        not_assessed_m=not_assessed_m,
        lacking_depths_m=lacking_depths_m(covered),
        unfamiliar_m=unfamiliar_m(covered),
        not_assessed=None if assessed_m else covered[len(covered) // 2].reason,
    )


def _get_centre_mhz(plan: Plan) -> float | None:
    if not plan.windows or of_images(plan.survey):
        return None
    return round(1000 / plan.windows[0].calibration.grid.period_ns, 1)


def shared_columns(survey: Survey, naming: Naming, models: Models) -> dict[str, Any]:
    return {
        "survey_id": naming.survey_id,
        "source": survey.url,
        **survey.site.model_dump(include={"route", "direction", "lane", "date"}),
        "model_id": models.model_id,
        "model_notice": models.notice,
        "model_validation": models.validation_summary,
    }


def result(
    survey: Survey,
    naming: Naming,
    models: Models,
    findings: pa.Table,
    coverage: pa.Table,
    pictures: pa.Table,
    traces: pa.Table | None = None,
    track: pa.Table | None = None,
    faint: pa.Table | None = None,
    *,
    faults: list[str],
    **measures: Any,
) -> Result:
    entry = Entry(
        survey_id=naming.survey_id,
        key=naming.key,
        fingerprint="",
        **measures,
        source=survey.url,
        route=survey.site.route,
        model_id=models.model_id,
        model_notice=models.notice,
        counts=Counter(findings["kind"].to_pylist()),
        cut_short=survey.cut_short,
        has_trace_map=traces is not None,
        has_track=track is not None,
        has_faint=faint is not None,
        site=survey.site,
        first_m=survey.first_m,
        n_images=len(survey.data_files) * of_images(survey),
        faults=list(dict.fromkeys(faults)),
    )
    return Result(entry, findings, coverage, pictures, traces, track, faint)


def described(boxes: Boxes, models: Models, *, from_images: bool) -> dict[str, Any]:
    likeliest, calibrated = (
        boxes.probabilities.max(axis=1),
        models.calibrated(from_images=from_images),
    )
    is_alike = boxes.probabilities @ np.isin(models.kinds, LOOK_ALIKES) > 0.5
    kinds = [
        models.kinds[k] if fits else UNKNOWN
        for k, fits in zip(
            boxes.probabilities.argmax(axis=1), is_alike | (likeliest >= _LEAST_KIND), strict=True
        )
    ]
    return {
        "kind": kinds,
        "is_distress": [kind not in LOOK_ALIKES for kind in kinds],
        "confidence": calibrated.finding(boxes.scores).round(4),
        "kind_probability": (calibrated.kind(likeliest) * (likeliest > 0)).round(4),
    }


def _link_windows(
    plan: Plan, inspected: list[Inspected], models: Models, threshold: float
) -> tuple[Boxes, np.ndarray]:
    grid, profiles = plan.windows[0].calibration.grid, None
    if models.on_line:
        profiles = ProfileLayout(
            np.array(grid.row_offsets_m),
            np.concatenate([window.changes for window in inspected]),
            np.concatenate([window.states for window in inspected]) == Fault.NONE,
        )
    boxes = Boxes.concatenate([window.boxes for window in inspected])
    return link(
        boxes,
        models.kinds,
        n_columns=grid.n_columns,
        threshold=threshold,
        profiles=profiles,
        overlay_slices=plan.overlay_slices,
    )


def _findings(
    plan: Plan,
    inspected: list[Inspected],
    shared: dict[str, Any],
    models: Models,
    settings: Settings,
) -> tuple[pa.Table, pa.Table]:
    survey, grid = plan.survey, plan.windows[0].calibration.grid
    boxes, leaders = _link_windows(
        plan, inspected, models, finding_threshold(survey, models, settings)
    )
    boxes.bounds[:, BOTTOM] = boxes.bounds[:, BOTTOM].clip(
        max=np.maximum(grid.n_slices, boxes.bounds[:, TOP])
    )
    physical = grid.to_physical(boxes.bounds)
    about = described(boxes, models, from_images=reads_images(survey, models, settings))
    ids = [
        digest(shared["survey_id"], models.model_id, k, kind, *box.round().astype(int))
        for k, (kind, box) in enumerate(zip(about["kind"], boxes.bounds, strict=True))
    ]
    columns = {
        **{name: [value] * len(boxes) for name, value in shared.items()},
        "finding_id": ids,
        **about,
        "image": [
            _image_of(survey, box, top_ns)
            for box, top_ns in zip(boxes.bounds, physical[:, TOP], strict=True)
        ],
        **dict.fromkeys(PIXELS, [None] * len(boxes)),
        **extent_columns(plan, physical),
        **depth_columns(plan, physical, about["kind"]),
        **map_columns(plan, physical),
    }
    pictures = [one for part in inspected for one in part.pictures]
    chosen = [one for one in map(pictures.__getitem__, leaders) if one]
    encoded = [picture.encode_views() for picture in chosen]
    picture_columns = {
        "finding_id": ids,
        **extent_columns(
            plan, grid.to_physical(np.array([one.bounds for one in chosen]).reshape(-1, 6))
        ),
        **{name: [views[name] for views in encoded] for name in VIEWS},
    }
    findings = pa.table(columns, FINDINGS)
    return findings[::-1] if survey.site.is_backward else findings, pa.table(
        picture_columns, PICTURES
    )


def _faint(plan: Plan, inspected: list[Inspected], models: Models) -> pa.Table:
    grid = plan.windows[0].calibration.grid
    boxes, _ = _link_windows(plan, inspected, models, _FAINT)
    physical = grid.to_physical(boxes.bounds)
    columns = described(boxes, models, from_images=False) | extent_columns(plan, physical)
    scored = {"confidence": boxes.scores.round(4), "time_top_ns": physical[:, TOP].round(3)}
    return pa.table(columns | scored, FAINT)


def _image_of(survey: Survey, box: np.ndarray, top_ns: float) -> str | None:
    """The image that shows a finding's middle, nearest to its top."""
    if not isinstance(survey, PlacedImages):
        return None
    middle = int(box[START] + box[STOP]) // 2
    images = survey.within(middle, middle + 1)
    nearest = min(images, key=lambda one: abs(survey.times_ns[one.plane] - top_ns), default=None)
    return nearest.file.url if nearest else None


def _trace_runs(
    plan: Plan, inspected: list[Inspected], shared: dict[str, Any], models: Models
) -> pa.Table | None:
    """One row for each run of a channel's traces that have one kind. Sound traces have none."""
    if not (parts := [part.trace_kinds for part in inspected if part.trace_kinds is not None]):
        return None
    by_row = np.concatenate(parts).T
    row, start = np.nonzero(np.diff(by_row, prepend=-1))
    stop = np.nonzero(np.diff(by_row, append=-1))[1] + 1
    named = by_row[row, start] < len(models.kinds)
    bounds = np.stack([start, row, stop, row + 1, 0 * row, 0 * row], axis=1)[named]
    kinds = np.array(models.kinds)[by_row[row, start][named]]
    constant = shared | {"model_id": models.model_id, "model_notice": models.notice}
    columns = {
        **{name: [value] * len(kinds) for name, value in constant.items()},
        "kind": kinds,
        "is_distress": ~np.isin(kinds, LOOK_ALIKES),
        **extent_columns(plan, plan.windows[0].calibration.grid.to_physical(bounds)),
    }
    return pa.table(columns, TRACES)


def _coverage_row(plan: Plan, patch: Patch, models: Models) -> dict[str, Any]:
    assessed, times_ns = patch.reason is None, patch.times_ns or (None, None)
    physical = np.array([patch.start_m, patch.left_m, patch.end_m, patch.right_m, *times_ns], float)
    return {
        "assessed": assessed,
        "status": "assessed" if assessed else "not assessed",
        "reason": patch.reason,
        **{
            name: None if np.isnan(value) else float(value)
            for name, value in extent_columns(plan, physical).items()
        },
        "kinds": list(models.sought) if assessed else [],
        "unfamiliar": patch.unfamiliar,
    }
