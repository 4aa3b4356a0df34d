"""Surveys with a CSV of defects, cut into stretches of road."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from raygpr.core.boxes import BOTTOM, LEFT, RIGHT, START, STOP, TOP
from raygpr.core.errors import DataError, NotAssessedError
from raygpr.core.kinds import BACKGROUND
from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.datasets.defect_log import Defect, read_log
from raygpr.datasets.items import Faults, Stretch
from raygpr.datasets.labels import kind_of
from raygpr.datasets.listing import Listing, Lookup, read_each, split_of
from raygpr.formats import Source, find_sources, open_source
from raygpr.formats.identity import fingerprint
from raygpr.formats.road_files import road_file_kind
from raygpr.formats.tables import TABLE_SUFFIXES
from raygpr.processing.calibration import Calibration, calibrate
from raygpr.processing.depth import from_cores
from raygpr.processing.quality import withheld_columns

_N_STRETCHES = 20
_SHORTEST_M, _LONGEST_M = 1.0, 100.0
# With this many surveys, each goes to one split whole.
_ENOUGH_SURVEYS = 10
# How far past a survey's edge a label may reach, as a defect runs on beyond the recording.
_OVERHANG_M = 5.0


@dataclass(frozen=True)
class _Labelled:
    name: str
    survey: Survey
    calibration: Calibration
    labels: np.ndarray
    bounds: np.ndarray
    extents_m: np.ndarray
    # Which columns someone has looked at.
    known: np.ndarray


def survey_stretches(listing: Listing, notes: list[str]) -> list[Stretch]:
    sources = {
        source.url[len(listing.url) :].lstrip("/"): source
        for source in find_sources(listing.url)
        if not source.of_images
    }
    faults = Faults()
    logs = _logs(listing, sources, faults)
    roads = read_each(lambda name: _open(name, sources[name], logs.get(name)), sources, faults)
    faults.check()
    known_m = sum(road.known.sum() for road in roads.values()) * COLUMN_M
    if whole := [road for road in roads.values() if road.known.all()]:
        length_m = sum(len(road.known) for road in whole) * COLUMN_M
        notes.append(
            f"{length_m:,.0f} m of survey count as sound wherever no defect is listed; "
            "to label only a part, list its sound stretches too"
        )
    by_survey = len(roads) >= _ENOUGH_SURVEYS
    stretch_m = (
        _LONGEST_M if by_survey else np.clip(known_m / _N_STRETCHES, _SHORTEST_M, _LONGEST_M)
    )
    return [
        stretch
        for road in roads.values()
        for stretch in _stretches(road, round(stretch_m / COLUMN_M), by_survey=by_survey)
    ]


def label_tables(listing: Listing) -> list[str]:
    files = {name: listing.files[name] for name in listing.ending(*TABLE_SUFFIXES)}
    return [
        name for name, file in files.items() if file.stem != "groups" and not road_file_kind(file)
    ]


def _logs(listing: Listing, sources: dict[str, Source], faults: Faults) -> dict[str, list[Defect]]:
    """A row is for the survey that it names, that its file is named for, or that lies beside it."""
    find, beside = Lookup(sources), defaultdict(list)
    logs: dict[str, list[Defect]] = defaultdict(list)
    for name, source in sources.items():
        beside[source.files[0].url.rpartition("/")[0]].append(name)
    for table, defects in read_each(
        lambda name: read_log(listing.files[name]), label_tables(listing), faults
    ).items():
        if defects is None:
            continue
        neighbours = beside[listing.files[table].url.rpartition("/")[0]]
        own = [name for name in find(table) if name in neighbours] or neighbours
        for name in own if len(own) == 1 else []:
            logs[name] += []
        for defect in defects:
            names = find(f"{table.rpartition('/')[0]}/{defect.survey}") if defect.survey else own
            if len(names) == 1:
                logs[names[0]].append(defect)
            else:
                faults.append(
                    f"{defect.where}: it is not clear which survey this is in; name the CSV for "
                    "the survey's file, or give that file's name in a `survey` column"
                )
    faults.check()
    return logs


def _open(name: str, source: Source, defects: list[Defect] | None) -> _Labelled:
    survey, *others = open_source(source)
    if others or survey.unfit:
        cause = survey.unfit or "it holds several antennas or routes; export the labelled one alone"
        raise DataError(f"{source.url}: {cause}")
    if survey.cut_short:
        raise DataError(survey.cut_short)
    if defects is None:
        raise DataError(
            f"{survey.url}: it has no labels; put a CSV beside it with the columns kind, "
            "chainage_start_m and chainage_end_m, and no rows if it is all sound"
        )
    if survey.dx_m is None:
        raise DataError(
            f"{survey.url}: it has no trace spacing; set trace_spacing_m in survey.toml"
        )
    try:
        calibration = calibrate(survey)
    except NotAssessedError as reason:
        raise DataError(f"{survey.url}: {reason}") from reason
    grid = calibration.grid
    extents_m = np.array([defect.extent_m for defect in defects]).reshape(-1, 6)
    bounds = _in_cells(survey, calibration, defects, extents_m)
    labels = np.array([defect.label for defect in defects], object)
    sound = np.array([kind_of(label) == BACKGROUND for label in labels], bool)
    known = _covered(bounds, grid.n_columns) | ~sound.any()
    known &= ~withheld_columns(survey, grid, 0, grid.n_columns)[:, 0].astype(bool)
    return _Labelled(
        name, survey, calibration, labels[~sound], bounds[~sound], extents_m[~sound], known
    )


def _in_cells(
    survey: Survey, calibration: Calibration, defects: list[Defect], extents_m: np.ndarray
) -> np.ndarray:
    grid, length_m = calibration.grid, survey.length_m
    first_m, last_m = survey.alignment.chainage(np.array([0, length_m]))
    physical = np.c_[survey.alignment.from_road(extents_m[:, :4]), extents_m[:, 4:]]
    depths = from_cores(survey, calibration)[0]
    times_ns = np.array([defect.times_ns for defect in defects]).reshape(-1, 2)
    from_depths_ns = physical[:, [TOP, BOTTOM]] / depths.m_per_ns
    physical[:, [TOP, BOTTOM]] = np.where(np.isnan(times_ns), from_depths_ns, times_ns)
    left_m, right_m = grid.swath_m
    for defect, box in zip(defects, physical, strict=True):
        along_m = box[[START, STOP]]
        if np.abs(along_m - along_m.clip(0, length_m)).max() > _OVERHANG_M + np.ptp(
            along_m
        ) / 2 or (box[STOP] < 0 or box[START] > length_m):
            raise DataError(
                f"{defect.where}: it lies outside {survey.url}, which runs from {first_m:g} to "
                f"{last_m:g} m; correct it, or set start_chainage in survey.toml"
            )
        if grid.n_rows > 1 and (box[RIGHT] < left_m or box[LEFT] > right_m):
            raise DataError(
                f"{defect.where}: it lies beside {survey.url}, whose offsets run from "
                f"{left_m:.2f} to {right_m:.2f} m; correct it, or leave the offsets empty"
            )
        if box[TOP] < 0 or box[TOP] > survey.n_samples * survey.dt_ns:
            raise DataError(
                f"{defect.where}: its depth is outside the record of {survey.url}; give metres "
                "below the surface, or leave it empty"
            )
    if grid.n_rows == 1:
        physical[:, [LEFT, RIGHT]] = extents_m[:, [LEFT, RIGHT]] = np.nan
    return grid.to_cells(physical)


def _covered(bounds: np.ndarray, n_columns: int, margin: float = 0) -> np.ndarray:
    covered = np.zeros(n_columns, bool)
    for start, stop in bounds[:, [START, STOP]]:
        covered[max(0, int(start - margin)) : max(0, int(np.ceil(stop + margin)))] = True
    return covered


def _stretches(road: _Labelled, n_columns: int, *, by_survey: bool) -> list[Stretch]:
    """Cuts move to the middle of sound road where some is near, so few defects are parted."""
    sound = np.flatnonzero(~_covered(road.bounds, len(road.known), margin=n_columns / 20))
    edges = np.flatnonzero(np.diff(road.known, prepend=False, append=False)).reshape(-1, 2)
    content, stretches = fingerprint(road.survey), []
    for first, last in edges:
        cuts = np.linspace(first, last, max(1, round((last - first) / n_columns)) + 1).astype(int)
        for k in range(1, len(cuts) - 1):
            near = sound[
                slice(*np.searchsorted(sound, cuts[k] + np.array([-0.3, 0.3]) * n_columns))
            ]
            cuts[k] = near[np.abs(near - cuts[k]).argmin()] if len(near) else cuts[k]
        for start, stop in pairwise(cuts.tolist()):
            inside = (road.bounds[:, STOP] >= start) & (road.bounds[:, START] < stop)
            stretches.append(
                Stretch(
                    name=road.name,
                    labels=tuple(road.labels[inside]),
                    split=split_of(f"{road.name}/"),
                    group=road.name if by_survey else f"{road.name}:{start}",
                    mark=f"{content}:{start}:{stop}",
                    survey=road.survey,
                    calibration=road.calibration,
                    columns=range(start, stop),
                    bounds=road.bounds[inside],
                    extents_m=road.extents_m[inside],
                )
            )
    return stretches
