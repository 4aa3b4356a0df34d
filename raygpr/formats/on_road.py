"""A recording as the surveys that are scored: evenly spaced, and each on one route."""

from dataclasses import dataclass, replace

import numpy as np

from raygpr.core.dates import is_future
from raygpr.core.errors import DataError, SurveyError
from raygpr.core.grids import describe_datum_error
from raygpr.core.structure import Withheld
from raygpr.core.survey import Survey
from raygpr.formats.respacing import respaced
from raygpr.formats.road_files import Road
from raygpr.formats.road_tables import InvalidRow, OnRoad
from raygpr.formats.routes import REACH_M, Run
from raygpr.formats.site_file import get_exclusions

# How far a wheel and a chainage marker may disagree.
_DRIFT_SHARE, _DRIFT_M = 0.02, 10.0
_MAX_LENGTH_M = 1_000_000


@dataclass(frozen=True)
class _From:
    whole: Survey
    first: int

    def expect(self, start: int, stop: int) -> None:
        self.whole.expect(self.first + start, self.first + stop)

    def __call__(self, start: int, stop: int) -> np.ndarray:
        return self.whole.read(self.first + start, self.first + stop).samples


def on_road(recording: Survey, road: Road) -> list[Survey]:
    _check_limits(recording)
    survey = respaced(recording)
    if survey.track and (gaps_m := survey.unlocated_m):
        survey = _warned(survey, f"gaps in its GNSS leave {gaps_m:,.0f} m without coordinates")
    for key, crs in (("position_crs", survey.site.position_crs), ("crs", survey.site.crs)):
        if crs and survey.track and (error := describe_datum_error(crs, survey.track.degrees)):
            survey = _warned(survey, f"{key} is {crs}, and {error}")
    try:
        return [_with_rows(part, road) for part in _routed(survey, road)]
    except DataError as error:
        raise DataError(f"{survey.url}: {error}") from error


def _check_limits(survey: Survey) -> None:
    if survey.site.date and is_future(survey.site.date):
        raise SurveyError(f"{survey.url}: date={survey.site.date} is in the future; correct it")
    trace_count = survey.n_traces + survey.n_missing_traces
    if (length_m := trace_count * (survey.dx_m or 0)) > _MAX_LENGTH_M:
        raise SurveyError(
            f"{survey.url}: its stated {trace_count:,} traces span {length_m / 1000:,.0f} km, "
            f"over the limit of {_MAX_LENGTH_M // 1000:,} km; check its header and trace spacing"
        )


def _warned(survey: Survey, line: str) -> Survey:
    return replace(survey, warnings=(*survey.warnings, f"{survey.url}: {line}"))


def _routed(survey: Survey, road: Road) -> list[Survey]:
    if not road.routes:
        return [_checked(survey)]
    if not (survey.track and survey.dx_m):
        return [_checked(_warned(survey, "it has no positions, so the centrelines are not used"))]
    routes, route = road.routes(), survey.site.route
    if route and not routes.has(route):
        return [
            _checked(_warned(survey, f"the centrelines have no route {route}, and are not used"))
        ]
    runs = routes.runs(survey)
    return [_on_run(survey, run, k * (len(runs) > 1)) for k, run in enumerate(runs, start=1)]


def _on_run(survey: Survey, run: Run, number: int) -> Survey:
    """Parts are numbered from 1, and a whole survey is 0."""
    assert survey.dx_m
    first, stop = (round(at_m / survey.dx_m) for at_m in (run.start_m, run.end_m))
    part = _cut(survey.named_part(f"part{number}"), first, stop) if number else survey
    for message in run.warnings:
        part = _warned(part, message)
    if not run.alignment:
        off = f"it follows no centreline within {REACH_M:g} m"
        if not number:
            return _checked(_warned(part, f"{off}, so the centrelines are not used"))
        unplaced = dict.fromkeys(("route", "start_chainage", "end_chainage", "exclude"))
        site = part.site.model_copy(update=unplaced | {"chainage_direction": None})
        return _warned(replace(part, site=site), f"{off}, so it has no route")
    fit = replace(run.alignment, along_m=run.alignment.along_m - first * survey.dx_m)
    way = "increasing" if fit.sign > 0 else "decreasing"
    placed = {
        "route": run.route,
        "chainage_direction": way,
        "start_chainage": round(float(fit.chainage(np.zeros(1))[0]), 3),
        "end_chainage": None,
    }
    return replace(part, centreline_fit=fit, site=part.site.model_copy(update=placed))


def _cut(survey: Survey, first: int, stop: int) -> Survey:
    assert survey.track
    assert survey.dx_m
    is_last, start_m = stop >= survey.n_traces, first * survey.dx_m
    return replace(
        survey,
        reader=_From(replace(survey, track=None), first),
        n_traces=stop - first,
        first_m=start_m,
        track=replace(survey.track, trace=survey.track.trace - first),
        withheld=tuple(
            Withheld(one.start_m - start_m, one.end_m - start_m, one.reason)
            for one in survey.withheld
        ),
        cut_short=survey.cut_short if is_last else None,
        n_missing_traces=survey.n_missing_traces * is_last,
    )


def _checked(survey: Survey) -> Survey:
    """Of one whose chainage comes from its site."""
    site = survey.site
    if site.start_chainage is None and (site.is_backward or site.end_chainage is not None):
        raise SurveyError(f"{survey.url}: its chainage has no beginning; set start_chainage")
    if site.end_chainage is None or not survey.dx_m or survey.cut_short:
        return survey
    end_m = survey.alignment.chainage(np.array(survey.length_m))
    if abs(end_m - site.end_chainage) <= _DRIFT_M + _DRIFT_SHARE * survey.length_m:
        return survey
    return _warned(
        survey,
        f"by its length it ends at {end_m:,.0f} m, and end_chainage is {site.end_chainage:,.0f} m; "
        "check both chainages and the wheel",
    )


def _with_rows(survey: Survey, road: Road) -> Survey:
    site, url, alignment = survey.site, survey.whole_url, survey.alignment

    def is_passed(chainage_m: float) -> bool:
        return bool(0 <= alignment.along(np.array(chainage_m)) <= survey.length_m)

    def is_reached(item: object) -> bool:
        if isinstance(item, Withheld):
            ends_m = alignment.along(np.array([item.start_m, item.end_m]))
            return bool(ends_m.max() > 0 and ends_m.min() < survey.length_m)
        chainage_m = getattr(item, "chainage_m", None)
        return chainage_m is None or is_passed(chainage_m)

    unmatched: list[tuple[str, str, str]] = []

    def select_items[T](rows: tuple[OnRoad[T], ...]) -> list[T]:
        items = []
        for row in rows:
            if not row.may_apply(site, url) or (row.names_route and not site.route):
                continue
            if mismatches := row.list_mismatches(site):
                unmatched.extend(mismatches if is_reached(row.item) else ())
            elif not isinstance(row.item, InvalidRow):
                items.append(row.item)
            elif row.item.chainage_m is None or is_passed(row.item.chainage_m):
                raise DataError(row.item.error)
        return items

    cores, exclusions = select_items(road.cores), select_items(road.exclusions)
    for key, name, _ in dict.fromkeys(unmatched):
        survey = _warned(
            survey,
            f"a core or exclusion on its chainage has {key}={name!r}, which cannot be matched to "
            f"its {key}={getattr(site, key)!r}, and is not applied; spell both alike",
        )
    rows = (*road.cores, *road.exclusions)
    if not site.route and any(row.names_route for row in rows):
        survey = _warned(survey, "it has no route, so no route's cores or exclusions apply to it")
    withheld = list(survey.withheld)
    for one in (*exclusions, *get_exclusions(site, survey.url)):
        start_m, end_m = sorted(alignment.along(np.array([one.start_m, one.end_m])).tolist())
        withheld += [Withheld(start_m, end_m, one.reason)] * (
            end_m > 0 and start_m < survey.length_m
        )
    passed = [core for core in cores if is_passed(core.chainage_m)]
    return replace(survey, withheld=tuple(dict.fromkeys(withheld)), cores=(*survey.cores, *passed))
