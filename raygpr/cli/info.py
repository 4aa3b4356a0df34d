"""`raygpr info`."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from raygpr.cli.console import complain, say
from raygpr.cli.survey_table import format_survey_table, is_sampled
from raygpr.core.errors import Failure, RaygprError
from raygpr.core.images import of_images
from raygpr.core.messages import group_messages
from raygpr.core.places import format_chainage
from raygpr.core.site import Site
from raygpr.core.storage import absolute
from raygpr.core.survey import Survey
from raygpr.formats import Finder, RoadFiles, Source, as_scored
from raygpr.formats.opening import open_recordings
from raygpr.pipeline.backlog import attempt
from raygpr.pipeline.checkup import check_up
from raygpr.pipeline.local import MOST_THREADS, usable_cores
from raygpr.pipeline.plan import Plan, Settings, plan
from raygpr.stages import Models


@dataclass(frozen=True)
class _SourceReport:
    # One for each part in which the source is scored.
    descriptions: list[dict[str, Any]]
    warnings: list[str]
    errors: list[str]


def show_info(url: str, site: Site, road_files: RoadFiles, *, as_json: bool, in_full: bool) -> bool:
    """Describe one survey in detail, or several in a table. Return whether any is damaged."""
    finder = Finder(site, road_files=road_files)
    finder.add(url)
    sources = finder.sources()
    describe = partial(_describe_source, models=Models.load(), in_full=in_full)
    if len(sources) == 1:
        report = describe(sources[0])
        _print_survey(report.descriptions, sources[0].site, as_json=as_json)
        warnings, errors = report.warnings, report.errors
    else:
        with threadpool_limits(1), ThreadPoolExecutor(min(usable_cores(), MOST_THREADS)) as pool:
            outcomes = pool.map(
                lambda source: attempt(source.url, partial(describe, source)), sources
            )
        warnings, errors = _print_surveys(
            list(zip(sources, outcomes, strict=True)), absolute(url), as_json=as_json
        )
    for level, messages in (("warning", finder.warnings + warnings), ("error", errors)):
        for message in group_messages(messages):
            complain(level, message)
    return bool(errors)


def _describe_source(source: Source, *, models: Models, in_full: bool) -> _SourceReport:
    report = _SourceReport([], [], [])
    for recording in open_recordings(source):
        report.errors.extend(filter(None, [recording.cut_short]))
        for survey in (parts := as_scored(recording)):
            planned = plan(survey, models, Settings())
            recorded = recording if len(parts) == 1 else survey
            report.descriptions.append(_facts(recorded, planned, in_full))
            report.warnings.extend([*survey.warnings, *planned.warnings])
    return report


def _print_survey(parts: list[dict[str, Any]], site: Site, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(parts[0] | {"parts": parts} if len(parts) > 1 else parts[0], indent=2))
        return
    for index, part in enumerate(parts):
        if index:
            say()
        for line in _lines(part, site):
            say(line)


def _print_surveys(
    outcomes: list[tuple[Source, _SourceReport | RaygprError]], root_url: str, *, as_json: bool
) -> tuple[list[str], list[str]]:
    """Return the warnings and the errors."""
    total, failures = _SourceReport([], [], []), []
    for source, outcome in outcomes:
        if isinstance(outcome, RaygprError):
            cause = Failure(source.url, outcome.code, str(outcome)).cause
            failures.append({"source": source.url, "code": outcome.code, "cause": cause})
            total.errors.append(str(outcome))
        else:
            total.descriptions.extend(outcome.descriptions)
            total.warnings.extend(outcome.warnings)
            total.errors.extend(outcome.errors)
    if as_json:
        print(json.dumps({"surveys": total.descriptions, "failures": failures}, indent=2))
    else:
        for line in format_survey_table(total.descriptions, failures, root_url):
            say(line)
    return total.warnings, total.errors


def _facts(recorded: Survey, planned: Plan, in_full: bool) -> dict[str, Any]:
    survey, shown = planned.survey, {"route", "direction", "lane", "start_chainage", "date"}
    is_placed = survey.site.start_chainage is not None and survey.dx_m
    facts = {
        "url": survey.url,
        "format": survey.format,
        **(_of_images(survey) if of_images(survey) else _of_traces(recorded, planned)),
        **survey.site.model_dump(mode="json", include=shown),
        "end_chainage": round(float(survey.alignment.chainage(np.array(survey.length_m))), 3)
        if is_placed
        else None,
        "permittivity": planned.depths.permittivity,
        "permittivity_from": planned.depths.source,
        "assessable": planned.not_assessed is None,
        "not_assessed": planned.not_assessed,
        "cut_short": survey.cut_short,
    }
    if planned.windows and not of_images(survey):
        checkup = check_up(planned, in_full=in_full)
        grid = planned.windows[0].calibration.grid
        facts |= {
            "searched_as": "volume" if grid.is_volume else "profiles",
            "searched_depth_m": round(
                (grid.n_slices - 1) * grid.slice_ns * planned.depths.m_per_ns, 3
            ),
            "time_zero": "tracked" if planned.windows[0].calibration.tracker else "steady",
            "checked_m": checkup.checked_m,
            "usable_fraction": checkup.usable_fraction,
            "quality": list(map(vars, checkup.troubles)),
        }
    return facts


def _lines(facts: dict[str, Any], site: Site) -> list[str]:
    rows = []
    for name, value in facts.items():
        if name == "quality":
            rows += [(name, _trouble(one, facts, site)) for one in value] or [(name, "no faults")]
        elif value is not None and name.endswith("_chainage"):
            rows.append((name, format_chainage(value, site.chainage_style)))
        elif value is not None:
            rows.append((name, f"{value:.6g}" if isinstance(value, float) else value))
    if is_sampled(facts):
        rows.append(("", "That is a sample. --full checks every trace, as scoring does."))
    return [f"{name:<19}{value}" for name, value in rows]


def _trouble(trouble: dict[str, Any], facts: dict[str, Any], site: Site) -> str:
    channels = trouble["channels"]
    some = f", channel{'s' * (len(channels) > 1)} {', '.join(map(str, channels))}"
    return (
        f"{trouble['reason']}: {trouble['length_m']:g} m, first at "
        f"{format_chainage(trouble['first_chainage_m'], site.chainage_style)}"
        + some
        * (len(channels) < facts["n_channels"])
    )


def _of_traces(survey: Survey, planned: Plan) -> dict[str, object]:
    echo = planned.windows[0].calibration.echo if planned.windows else None
    return {
        "antenna": survey.antenna or None,
        "n_traces": survey.n_traces,
        "n_channels": survey.n_channels,
        "n_samples": survey.n_samples,
        "dt_ns": survey.dt_ns,
        "window_ns": survey.n_samples * survey.dt_ns,
        "dx_m": survey.dx_m,
        "length_m": survey.length_m or None,
        "offset_min_m": min(survey.offsets_m),
        "offset_max_m": max(survey.offsets_m),
        "stagger_m": max(survey.leads_m) - min(survey.leads_m),
        "n_positions": len(survey.track.trace) if survey.track else 0,
        "gnss_gaps_m": round(planned.survey.unlocated_m, 1) if survey.track else None,
        "centre_mhz": echo and round(1000 * echo.centre_ghz),
    }


def _of_images(survey: Survey) -> dict[str, object]:
    return {
        "n_images": len(survey.data_files),
        "n_depths": survey.n_samples if survey.length_m else None,
        "length_m": survey.length_m or None,
    }
