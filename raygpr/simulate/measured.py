"""A scene for the simulator with the pulse and the layers that a survey's calibration measured."""

from dataclasses import replace

import numpy as np
from scipy.signal import find_peaks, hilbert

from raygpr.core.physics import COLUMN_M, speed_m_per_ns
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import HEADROOM, SLICES_PER_PERIOD
from raygpr.simulate.draws import Draws
from raygpr.simulate.road import Scene

_PERIODS_OF_SURFACE, _DEEPEST_M, _MOST_LAYERS = 1.25, 1.0, 4
# With no layer to be seen, these stand in. They have no joints or steel, which are the survey's.
_PLAIN_STRUCTURES = ("flexible", "thin", "semi-rigid")


def interfaces_ns(calibration: Calibration, permittivity: float) -> np.ndarray:
    """The strongest echoes that run all along the road, and stand clear of the clutter."""
    layering = calibration.layering
    envelope = np.abs(hilbert(layering, 4 * len(layering))[: len(layering)])
    crests, about = find_peaks(envelope, prominence=1.5 * calibration.clutter)
    times_ns = (crests - HEADROOM) * calibration.grid.slice_ns
    buried = times_ns > _PERIODS_OF_SURFACE * calibration.grid.period_ns
    buried &= times_ns * speed_m_per_ns(permittivity) / 2 < _DEEPEST_M
    return np.sort(times_ns[buried][np.argsort(-about["prominences"][buried])[:_MOST_LAYERS]])


def pulse(draws: Draws, calibration: Calibration) -> np.ndarray:
    """The surface echo, by slice. Where its ringing ends and the layers begin is a guess."""
    periods = (np.arange(len(calibration.layering)) - HEADROOM) / SLICES_PER_PERIOD
    return calibration.layering * np.exp(-((periods.clip(0) / draws.log(1, 5)) ** 4))


def as_measured(draws: Draws, scene: Scene, calibration: Calibration, permittivity: float) -> Scene:
    grid, times_ns = calibration.grid, interfaces_ns(calibration, permittivity)
    antenna = {
        "centre_ghz": 1 / grid.period_ns,
        "samples": tuple(pulse(draws, calibration).tolist()),
        # A buried echo's phase against the surface's depends on the antenna's coupling.
        "phase_rad": draws.rng.normal(0, 0.3),
        "n_channels": grid.n_rows,
        "pitch_m": grid.pitch_m,
        "dx_m": COLUMN_M,
        "stagger_traces": 0,
        "time_zero_ns": HEADROOM * grid.slice_ns,
        "window_ns": (HEADROOM + grid.n_slices) * grid.slice_ns,
    }
    layers, its_own = [], permittivity
    for two_way_ns in np.diff(times_ns, prepend=0) if draws.chance(0.75) else ():
        layers.append((two_way_ns * speed_m_per_ns(its_own) / 2, its_own))
        its_own = permittivity * draws.even(1.1, 1.6) if its_own == permittivity else permittivity
    return replace(
        scene, structure=draws.pick(_PLAIN_STRUCTURES), antenna=antenna, layers=tuple(layers)
    )
