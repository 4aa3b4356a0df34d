"""Add simulated defects to processed road, in the voice of the radar that recorded it."""

from dataclasses import replace

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import LEFT, RIGHT, START, STOP, TOP, plan_area, shared_area
from raygpr.core.physics import COLUMN_M
from raygpr.core.schemas import TRUTH
from raygpr.datasets.strips import Labelled, labelled_by
from raygpr.processing.calibration import Calibration
from raygpr.processing.filters import measure_surface_echo, time_filters
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD, compress, expand
from raygpr.simulate import Road, Scene
from raygpr.simulate.draws import Draws
from raygpr.simulate.fullwave import laying, varying
from raygpr.simulate.fullwave.responses import Response, training_grounds
from raygpr.simulate.measured import as_measured, pulse
from raygpr.simulate.road import CLEAR_DB, FAINT_DB
from raygpr.simulate.scattering import SAMPLES_PER_PERIOD

# The echoes to add (column, row, slice) as shares of the surface echo, and their truth.
Planting = tuple[np.ndarray, pa.Table]
_CLEAR_COLUMNS = 8


def from_simulator(
    draws: Draws, road: Labelled, permittivity: float, scene: Scene, *, physical: bool = False
) -> Planting:
    """With `physical`, each echo is as strong as physics makes it, even if clutter hides it."""
    calibration, grid = road.calibration, road.slices.grid
    scene = replace(scene, length_m=grid.n_columns * COLUMN_M, physical=physical)
    simulated = Road(as_measured(draws, scene, calibration, permittivity))
    simulated.placed = [
        one
        for one in simulated.placed
        if _has_room(road, one.extent_m, simulated.pavement.time_ns(one.body.depth_top_m, 0, 0))
    ]
    medium, times_ns = simulated.medium, _times_ns(calibration)
    # How much stronger than the surface's reflection the direct wave is, is the simulator's draw.
    surface = -np.interp(1 / grid.period_ns, medium.frequency_ghz, np.abs(medium.direct))
    lag = (times_ns - medium.time_ns[:, None]) * SAMPLES_PER_PERIOD / grid.period_ns
    to_slices = (np.sinc(lag) * np.exp(-((lag / 5) ** 2)) / surface).astype(np.float32)
    clutter = abs(surface) * np.interp(medium.time_ns, times_ns, calibration.clutter)
    echoes = np.zeros(road.slices.values.shape, np.float32)
    for one in simulated.placed:
        columns, patch = simulated.patch(draws, one, clutter, grid.n_columns)
        echoes[columns.start : columns.stop] += patch @ to_slices
    return echoes, simulated.truth


def from_full_wave(draws: Draws, road: Labelled, gap_m: float) -> Planting:
    """The targets of one of gprMax's training grounds, scaled to the survey's frequency."""
    grid, clutter = road.slices.grid, road.calibration.clutter
    grounds = sorted(
        training_grounds(), key=lambda own: abs(np.log(own[0].centre_ghz * grid.period_ns))
    )
    ground = _in_slices(draws, draws.pick(grounds[: len(grounds) // 3]), road.calibration)
    array = laying.Array(grid.n_rows, grid.pitch_m, COLUMN_M, 0, 0, 0)
    length_m, laid = grid.n_columns * COLUMN_M, []
    targets = [one for one in ground if one.kind != "joint"]
    for one in varying.laid_at_random(draws, targets, array, length_m, gap_m):
        if _has_room(road, one.extent_m, one.response.top_ns):
            natural = np.abs(one.response.scattered / clutter).max()
            wanted = 10 ** (draws.even(FAINT_DB[0] + 3, CLEAR_DB[1]) / 20)
            laid.append(replace(one, strength=max(draws.log(0.3, 1), wanted / natural)))
    return laying.traces(ground[0], laid, array, length_m), laying.truth(laid, array)


def planted(draws: Draws, road: Labelled, planting: Planting) -> Labelled:
    """It keeps its own labels, after those of what was planted."""
    (echoes, truth), slices = planting, road.slices
    over_clutter = expand(slices.values) + echoes / road.calibration.clutter
    slices = replace(slices, values=compress(over_clutter) * slices.live[..., None])
    new = labelled_by(draws, slices, road.calibration, truth.cast(TRUTH))
    own = ("bounds", "labels", "echo_ends")
    return replace(new, **{name: np.r_[getattr(new, name), getattr(road, name)] for name in own})


def _times_ns(calibration: Calibration) -> np.ndarray:
    return np.arange(-HEADROOM, calibration.grid.n_slices) * calibration.grid.slice_ns


def _has_room(road: Labelled, extent_m: tuple[float, ...], top_ns: float) -> bool:
    """On road that was recorded, within the depths searched, and clear of what may be there."""
    slices, (start_m, end_m, left_m, right_m) = road.slices, extent_m
    (box,) = slices.grid.to_cells(np.array([[start_m, left_m, end_m, right_m, top_ns, top_ns]]))
    under = slices.live[int(box[START]) : int(box[STOP]) + 1, int(box[LEFT]) : int(box[RIGHT]) + 1]
    box[:4] += (-_CLEAR_COLUMNS, -1, _CLEAR_COLUMNS, 1)
    # A mat of steel, or a suspect that fills the road, would leave no room at all.
    taken = road.bounds[road.bounds[:, STOP] - road.bounds[:, START] < slices.grid.n_columns / 2]
    return bool(
        box[TOP] < slices.grid.n_slices - 1.5 * SLICES_PER_PERIOD
        and under.sum() > under.size / 2
        and shared_area(box, taken).sum() < plan_area(box) / 8
    )


def _in_slices(draws: Draws, ground: list[Response], calibration: Calibration) -> list[Response]:
    """Each target's echo against its own direct wave, played with the survey's pulse."""
    first, times_ns = ground[0], _times_ns(calibration)
    n_samples, n_padded = len(first.background), 4 * len(times_ns)
    echo = measure_surface_echo(first.background[None].astype(float), first.window_ns / n_samples)
    scale = calibration.grid.period_ns * echo.centre_ghz
    (matrix,) = time_filters(echo, n_samples, first.window_ns / n_samples, times_ns / scale)
    direct = first.background @ matrix * np.exp(-((times_ns / calibration.grid.period_ns) ** 4))
    own, wanted = np.fft.rfft([direct, pulse(draws, calibration)], n_padded)
    turn = wanted * own.conj() / (np.abs(own) ** 2 + 0.01 * np.abs(own).max() ** 2)
    matrix = np.fft.irfft(np.fft.rfft(matrix, n_padded) * turn)[:, : len(times_ns)]
    nothing = np.zeros(len(times_ns), np.float32)
    return [
        replace(
            varying.rescaled(one, scale),
            background=nothing,
            scattered=one.scattered @ matrix,
            window_ns=len(times_ns) * calibration.grid.slice_ns,
        )
        for one in ground
    ]
