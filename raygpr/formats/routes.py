"""Which route a track follows, and its chainage and offset there."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from raygpr.core.alignment import Alignment
from raygpr.core.errors import DataError
from raygpr.core.grids import describe_datum_error
from raygpr.core.places import same_name
from raygpr.core.survey import Survey
from raygpr.core.track import metres_per_degree, smoothed, steps_m
from raygpr.formats.centrelines import Centreline

# Half of a wide motorway, and a rough centreline's error.
REACH_M = 40.0
_KNOT_M, _PIECE_M, _N_NEAREST = 2.0, 10.0, 12
# Less than this is a crossing, a junction or a jump of the GNSS, and no change of route.
_LEAST_RUN_M = 50.0
# A line that the track crosses at a wider angle than 45 degrees is not the one it follows.
_LEAST_COSINE = 0.7
_SMOOTHING_KNOTS = 2
# Where a valid and an invalid line coincide, this selects the valid one.
_INVALID_LINE_PENALTY_M = 1.0
# A greater step in chainage between knots is a discontinuity in the route's measures.
_MAX_CHAINAGE_STEP_M = 30.0
_COMPLEX = np.array([1, 1j])


@dataclass(frozen=True)
class Run:
    """Part of a survey on one route in one direction, or on none."""

    start_m: float
    end_m: float
    route: str | None = None
    alignment: Alignment | None = None
    warnings: tuple[str, ...] = ()


def _in_space(degrees: np.ndarray) -> np.ndarray:
    """On a sphere, which is enough to find neighbours."""
    north, east = np.radians(degrees).T
    radius_m = np.degrees(metres_per_degree(0.0)[1])
    return (
        radius_m * np.c_[np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
    )


class Routes:
    """A spatial index of centrelines. An invalid line raises only for a survey that needs it."""

    def __init__(self, url: str, lines: list[Centreline]) -> None:
        self._url, self._lines = url, lines
        names = {same_name(line.route): line.route for line in lines[::-1]}
        self._names, self._numbers = list(names.values()), {name: k for k, name in enumerate(names)}
        self._errors = {same_name(line.route): line.error for line in lines[::-1] if line.error}
        self._unlocated_error = next((line.error for line in lines if not len(line.degrees)), None)
        self._route_numbers = np.array([self._numbers[same_name(line.route)] for line in lines])
        self._is_invalid = np.array([bool(line.error) for line in lines])
        # The valid lines of a route share a label from 1, and its invalid lines another.
        self._labels = 1 + self._route_numbers + len(names) * self._is_invalid
        pieces = []
        for index, line in enumerate(lines):
            if not len(line.degrees):
                continue
            legs_m = np.linalg.norm(steps_m(line.degrees[:-1], line.degrees[1:]), axis=1)
            counts = np.ceil(legs_m / _PIECE_M).clip(1).astype(int)
            at = np.r_[0, np.repeat(1 / counts, counts).cumsum()]
            columns = line.degrees[:, 0], np.unwrap(line.degrees[:, 1], period=360), line.chainage_m
            points = np.stack([np.interp(at, np.arange(len(one)), one) for one in columns], axis=1)
            pieces.append(np.c_[points[:-1], points[1:], np.full(len(at) - 1, index)])
        # Rows of latitude, longitude and chainage at either end, and the line's index.
        self._pieces = np.concatenate(pieces)
        self._trees: dict[int | None, tuple[np.ndarray, Any]] = {}

    def has(self, route: str) -> bool:
        return same_name(route) in self._numbers

    def runs(self, survey: Survey) -> list[Run]:
        """Split a survey by route. One that states a known route is held to that route.

        Raises `DataError` if it follows an invalid line, or leaves the valid lines of a stated
        route that also has an invalid one.
        """
        along_m = np.linspace(0, survey.length_m, int(survey.length_m / _KNOT_M) + 2)
        here, ahead = (survey.locate(along_m + step_m, 0 * along_m) for step_m in (0, 0.5))
        known = np.isfinite(here + ahead).all(axis=1)
        if known.sum() < 2:
            return [Run(0, survey.length_m)]
        stated_route = same_name(survey.site.route or "")
        route_number = self._numbers.get(stated_route) if stated_route else None
        along_m, heading, here = along_m[known], steps_m(here[known], ahead[known]), here[known]
        label, chainage_m, shift_m, line_indices = self._nearest(here, heading, route_number)
        settled = _settled(label, along_m)
        cuts = [0, *np.flatnonzero(np.diff(settled)) + 1, len(label)]
        edges_m = [0, *along_m[cuts[1:-1]], survey.length_m]
        runs = []
        for (first, stop), ends_m in zip(pairwise(cuts), pairwise(edges_m), strict=True):
            knots = first + np.flatnonzero(label[first:stop] == settled[first])
            if not settled[first] or len(knots) < 2:
                if stated_route and stated_route in self._errors:
                    raise DataError(self._errors[stated_route])
                runs.append(Run(*ends_m, warnings=tuple(filter(None, [self._unlocated_error]))))
                continue
            lines = [self._lines[index] for index in np.unique(line_indices[knots])]
            if lines[0].error:
                raise DataError(lines[0].error)
            route, sign = self._names[abs(settled[first]) - 1], np.sign(settled[first])
            fit = _fitted(along_m[knots], chainage_m[knots], shift_m[knots], sign)
            warnings = self._describe_lines(lines, here[knots])
            if (
                np.abs(np.diff(sign * chainage_m[knots] - along_m[knots])).max()
                > _MAX_CHAINAGE_STEP_M
            ):
                warnings.append(
                    f"{self._url}: the chainage of route {route} jumps within the survey, and may "
                    "be wrong from there on; check its measures, or give each section its own route"
                )
            runs.append(Run(*ends_m, route, fit, tuple(warnings)))
        return runs

    def _describe_lines(self, lines: list[Centreline], degrees: np.ndarray) -> list[str]:
        messages = list(dict.fromkeys(message for line in lines for message in line.warnings))
        if datum_error := describe_datum_error(lines[0].layer.crs_text, degrees):
            messages.append(f"{self._url}: its CRS is {lines[0].layer.crs_name}, and {datum_error}")
        return messages

    def _nearest(
        self, degrees: np.ndarray, heading: np.ndarray, route_number: int | None
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """Return each point's label (negative against its line), chainage, offset and line."""
        from scipy.spatial import KDTree

        if route_number not in self._trees:
            is_on_route = self._route_numbers[self._pieces[:, 6].astype(int)] == route_number
            indices = np.flatnonzero(is_on_route | (route_number is None))
            tree = KDTree(_in_space(self._pieces[indices, :2]), balanced_tree=False)
            self._trees[route_number] = indices, tree
        indices, tree = self._trees[route_number]
        if not len(indices):
            zeros = np.zeros(len(degrees), int)
            return zeros, zeros, zeros, zeros
        apart_m, found = tree.query(
            _in_space(degrees), _N_NEAREST, distance_upper_bound=REACH_M + 2 * _PIECE_M
        )
        pieces = self._pieces[indices[found.clip(max=len(indices) - 1)]]
        line_indices = pieces[..., 6].astype(int)
        # As complex numbers, north + east j. Over a piece's direction, they are ahead + right j.
        leg = steps_m(pieces[..., :2], pieces[..., 3:5]) @ _COMPLEX
        length_m = np.abs(leg).clip(1e-9)
        way = leg.conj() / length_m
        place = steps_m(pieces[..., :2], degrees[:, None]) @ _COMPLEX * way
        cosine = np.cos(np.angle((heading @ _COMPLEX)[:, None] * way))
        gap_m = np.abs(place - place.real.clip(0, length_m))
        gap_m[np.isinf(apart_m) | (np.abs(cosine) < _LEAST_COSINE)] = np.inf
        gap_m += _INVALID_LINE_PENALTY_M * self._is_invalid[line_indices]
        best = np.arange(len(degrees)), gap_m.argmin(axis=1)
        piece, place = pieces[best], place[best]
        label = self._labels[line_indices[best]] * np.sign(cosine[best]) * (gap_m[best] <= REACH_M)
        # Past a line's end, or outside a corner, its last piece is carried on.
        chainage_m = piece[:, 2] + place.real / length_m[best] * (piece[:, 5] - piece[:, 2])
        return label.astype(int), chainage_m, place.imag, line_indices[best]


def _settled(label: np.ndarray, along_m: np.ndarray) -> np.ndarray:
    """Short runs take the label of the nearest long one."""
    starts = np.r_[0, np.flatnonzero(np.diff(label)) + 1]
    counts = np.diff(np.r_[starts, len(label)])
    is_long = np.repeat(counts >= min(_LEAST_RUN_M / _KNOT_M, counts.max()), counts)
    kept = np.flatnonzero(is_long)
    return label[kept[np.interp(along_m, along_m[kept], np.arange(len(kept))).round().astype(int)]]


def _fitted(
    along_m: np.ndarray, chainage_m: np.ndarray, shift_m: np.ndarray, sign: int
) -> Alignment:
    """The wheel gives the detail and the GNSS the drift, so jitter stretches no finding."""
    rising_m = along_m + smoothed(sign * chainage_m - along_m, _SMOOTHING_KNOTS)
    rising_m = np.maximum.accumulate(rising_m - 0.1 * along_m) + 0.1 * along_m
    # Beyond the ends, chainage follows the wheel.
    outer = np.array([-1.0, 1.0])
    along_m, rising_m = (
        np.insert(one, [0, len(one)], one[[0, -1]] + outer) for one in (along_m, rising_m)
    )
    return Alignment(
        along_m, sign * rising_m, np.pad(smoothed(shift_m, _SMOOTHING_KNOTS), 1, "edge")
    )
