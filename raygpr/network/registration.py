"""Decide from GNSS tracks which surveys of a road are compared, and with what chainage shift."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from raygpr.network.drift import MOST_DRIFT_M
from raygpr.network.passes import Pass

_EARTH_RADIUS_M = 6_371_000.0
# Tracks this close are on one road. It allows for a plain GNSS receiver and sparse track points.
_MAX_DISTANCE_M = 15.0
_MIN_AGREEING_FRACTION = 0.9


@dataclass(frozen=True)
class Registration:
    # For each survey: the index of the survey whose chainage frame it shares, or -1 for its road's.
    frames: np.ndarray
    # For each survey: what to add to its chainages in that frame.
    shifts_m: np.ndarray
    notes: list[str]


def register_tracks(passes: list[Pass]) -> Registration:
    result = Registration(np.full(len(passes), -1), np.zeros(len(passes)), [])
    by_road = defaultdict(list)
    for index, survey in enumerate(passes):
        by_road[survey.road.key].append(index)
    for indices in by_road.values():
        if len(indices) > 1:
            indices.sort(
                key=lambda index: (not passes[index].has_chainage, str(passes[index].date))
            )
            _register_road(passes, indices, result)
    return result


def _register_road(passes: list[Pass], indices: list[int], result: Registration) -> None:
    tracks: dict[int, np.ndarray] = {}
    spans_m = np.full((len(passes), 2), np.nan)
    for index in indices:
        survey, track = passes[index], _convert_track(passes[index].located_track)
        if len(track) < 2:
            result.frames[index] = -1 if survey.has_chainage else index
            continue
        low_m, high_m = track[:, 0].min(), track[:, 0].max()
        overlaps_m = np.minimum(spans_m[:, 1], high_m) - np.maximum(spans_m[:, 0], low_m)
        others = [
            other
            for other in reversed(tracks)
            if not survey.has_chainage or overlaps_m[other] > MOST_DRIFT_M
        ]
        for other in others:
            if (shift_m := _measure_shift_m(track, tracks[other])) is not None:
                result.frames[index] = result.frames[other]
                # Findings measure a small drift more exactly than a GNSS does.
                is_small = abs(shift_m) < MOST_DRIFT_M / 2
                result.shifts_m[index] = result.shifts_m[other] + (0 if is_small else shift_m)
                break
        else:
            if others or not survey.has_chainage:
                result.frames[index] = index
            if others and survey.has_chainage:
                result.notes.append(
                    f"{survey.entry.source}: its track contradicts that of "
                    f"{passes[others[0]].entry.source} at the same chainages, so the two are not "
                    "compared; check their routes and chainages"
                )
        tracks[index], spans_m[index] = track, (low_m, high_m)


def _convert_track(track: np.ndarray) -> np.ndarray:
    """Convert rows of chainage, latitude and longitude to chainage and geocentric x, y, z."""
    latitude, longitude = np.radians(track[:, 1:]).T
    axes = np.cos(latitude) * np.cos(longitude), np.cos(latitude) * np.sin(longitude)
    return np.c_[track[:, 0], _EARTH_RADIUS_M * np.c_[*axes, np.sin(latitude)]]


def _measure_shift_m(track: np.ndarray, reference: np.ndarray) -> float | None:
    """Return the chainage shift under which both tracks agree wherever they overlap, if any."""
    distances_m, nearest = KDTree(reference[:, 1:]).query(
        track[:, 1:], distance_upper_bound=_MAX_DISTANCE_M
    )
    if not (is_near := np.isfinite(distances_m)).any():
        return None
    shift_m = float(np.median(reference[nearest[is_near], 0] - track[is_near, 0]))
    shifted_m = track[:, 0] + shift_m
    ordered = reference[np.argsort(reference[:, 0])]
    after = np.searchsorted(ordered[:, 0], shifted_m).clip(max=len(ordered) - 1)
    is_shared = np.abs(ordered[after, 0] - shifted_m) < _MAX_DISTANCE_M / 2
    errors_m = np.linalg.norm(ordered[after, 1:] - track[:, 1:], axis=1)[is_shared]
    agrees = errors_m < _MAX_DISTANCE_M + MOST_DRIFT_M
    return shift_m if len(agrees) and agrees.mean() >= _MIN_AGREEING_FRACTION else None
