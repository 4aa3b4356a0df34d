"""A simulated road laid on a circular bend, and drives over it whose geometry is exact."""

import json
from dataclasses import dataclass, replace

import numpy as np
from makers import ORIGIN, TO_DEGREES, cor_text
from recordings import write_mala

from raygpr.simulate import Road
from raygpr.simulate.suites import standard_scene

RADIUS_M = 120.0
# The swath's middle lies this far right of the centreline, on the outside of the bend.
LANE_M = 1.8
# The chainage at the centreline's start, and the distance from there to the simulated road.
FIRST_M, LEAD_IN_M = 12_000.0, 60.0
# The radar, from the GNSS antenna.
AHEAD_M, RIGHT_M = -3.0, 0.4
STAGGER = 50
_SCALE = 0.9996


def on_bend(along_m, right_m):
    """Easting and northing of a place on the simulated road, which turns left from north."""
    angle = (LEAD_IN_M + np.asarray(along_m)) / (RADIUS_M + LANE_M)
    radius_m = RADIUS_M + LANE_M + right_m
    return ORIGIN + _SCALE * np.stack(
        [radius_m * np.cos(angle) - RADIUS_M, radius_m * np.sin(angle)], -1
    )


def chainage_m(along_m):
    return FIRST_M + (LEAD_IN_M + along_m) * RADIUS_M / (RADIUS_M + LANE_M)


def centreline(from_m=-LEAD_IN_M, to_m=400):
    return on_bend(np.linspace(from_m, to_m, 300), -LANE_M)


def write_geojson(path, *features):
    """Each is a line's eastings and northings, and its properties."""
    lines = [
        {
            "type": "Feature",
            "properties": properties,
            "geometry": {
                "type": "LineString",
                "coordinates": np.transpose(TO_DEGREES.transform(*points.T))[:, ::-1].tolist(),
            },
        }
        for points, properties in features
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": lines}))
    return path


@dataclass(frozen=True)
class Ground:
    """What an array with no stagger records, and the truth."""

    road: Road
    counts: np.ndarray

    @staticmethod
    def of(length_m=200, seed=11, **changes):
        road = Road(replace(standard_scene(length_m, seed), **changes))
        return Ground(road, np.concatenate(list(road.blocks())))

    def write(self, folder, counts, **fields):
        folder.mkdir(parents=True, exist_ok=True)
        sampling = {"FREQUENCY": 10_240, "TIMEWINDOW": 25}
        return write_mala(
            folder / "pass.rd3", counts, offsets_m=self.road.antenna.offsets_m, **sampling | fields
        )

    def drive(self, folder, *, backward=False, jitter_m=0.02, drift_m=0.0):
        """With a staggered array, and a fix every 20 m: one a second at 72 km/h."""
        way = -1 if backward else 1
        seen = self.counts[::way, ::way]
        counts = seen[:-STAGGER].copy()
        counts[:, 1::2] = seen[STAGGER:, 1::2]
        leads_m = 0.05 * STAGGER * (np.arange(counts.shape[1]) % 2)
        path = self.write(folder, counts, leads_m=leads_m)
        traces = np.unique(np.r_[0 : len(counts) : 400, len(counts) - 1])
        along_m = 0.05 * (len(seen) - 1) * backward + way * (0.05 * traces - AHEAD_M) + drift_m
        points = on_bend(along_m, -way * RIGHT_M) + np.random.default_rng(0).normal(
            0, jitter_m, (len(traces), 2)
        )
        path.with_suffix(".cor").write_text(cor_text(traces, points))
        (folder / "survey.toml").write_text(
            f"antenna_ahead_m = {AHEAD_M}\nantenna_right_m = {RIGHT_M}\ncrs = 32633\n"
            f"permittivity = {self.road.pavement.permittivity}\n"
        )
        return folder


def centres(table):
    def middle(low, high):
        return (table[low].to_numpy() + table[high].to_numpy()) / 2

    return middle("chainage_start_m", "chainage_end_m"), middle("offset_min_m", "offset_max_m")


def misses_m(findings, truth):
    """For each true thing with a finding of its kind near: its row, and how far out that is.

    That is on the map, and in chainage and offset.
    """
    along_m, right_m = centres(truth)
    on_map = np.c_[findings["easting"].to_numpy(), findings["northing"].to_numpy()]
    on_road = np.c_[centres(findings)]
    apart_m = np.linalg.norm(on_bend(along_m, right_m)[:, None] - on_map, axis=2)
    apart_m[truth["kind"].to_numpy(False)[:, None] != findings["kind"].to_numpy(False)] = np.inf
    rows = np.flatnonzero(apart_m.min(axis=1) < 2)
    true_road = np.c_[chainage_m(along_m), LANE_M + right_m][rows]
    by_road_m = np.linalg.norm(true_road - on_road[apart_m[rows].argmin(axis=1)], axis=1)
    return rows, apart_m[rows].min(axis=1), by_road_m


def build_path(*segments):
    """Return complex metres at every 0.05 m of segments, each a length and a total turn in degrees.

    A negative length is driven in reverse.
    """
    counts = [round(abs(length_m) / 0.05) for length_m, _ in segments]
    turns_rad = np.repeat(np.radians([turn for _, turn in segments]) / counts, counts)
    steps_m = np.repeat([0.05 * np.sign(length_m) for length_m, _ in segments], counts)
    return np.r_[0, (steps_m * np.exp(1j * turns_rad.cumsum())).cumsum()][:-1]


def to_grid(points_m):
    """Return the eastings and northings of complex metres, north + 1j * east."""
    return ORIGIN + _SCALE * np.c_[points_m.imag, points_m.real]


def draw_road(rng):
    """Return a random path that never reverses: a short line, or a road with tight turns."""
    if rng.random() < 0.2:
        return build_path((rng.uniform(2, 40), 0))
    segments = [(rng.uniform(20, 300), rng.normal(0, 15))]
    for _ in range(rng.integers(1, 6)):
        radius_m, sign = rng.uniform(6, 25), rng.choice([-1, 1])
        # A corner, a hairpin or U-turn, or a roundabout with its entry and exit.
        turns = [[90], [180], [-45, rng.choice([90, 180, 270, 450]), -45]][rng.integers(3)]
        segments += [(radius_m * np.radians(abs(turn)), sign * turn) for turn in turns]
        segments.append((rng.uniform(20, 300), rng.normal(0, 15)))
    return build_path(*segments)


def draw_fixes(rng, path_m):
    """Return trace indices and points from a receiver with jitter, drift, multipath and gaps."""
    traces = np.arange(0, len(path_m), rng.choice([4, 20, 100, 400, 1000]))
    along_m = 0.05 * traces

    def draw_vectors(count):
        return rng.normal(size=count) + 1j * rng.normal(size=count)

    errors_m = rng.choice([0.02, 0.5, 1, 3]) * draw_vectors(len(traces))
    knots_m = np.arange(0, along_m[-1] + 200, rng.uniform(20, 100))
    errors_m += rng.choice([0, 1, 2]) * np.interp(along_m, knots_m, draw_vectors(len(knots_m)))
    for _ in range(rng.integers(3) * (len(traces) > 12)):
        start = rng.integers(2, len(traces) - 4)
        stop = min(np.searchsorted(along_m, along_m[start] + rng.uniform(1, 80)), len(traces) - 3)
        errors_m[start:stop] += rng.uniform(3, 30) * np.exp(2j * np.pi * rng.random())
    gap_start_m = rng.uniform(0, 2 * along_m[-1])
    is_kept = (along_m <= gap_start_m) | (along_m > gap_start_m + rng.uniform(10, 300))
    return traces[is_kept], (path_m[traces] + errors_m)[is_kept]
