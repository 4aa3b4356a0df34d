"""The 1D-CNN's two inputs: a bare trace, and a trace of a survey with its neighbours.

Training and scoring both prepare them here.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from raygpr.core.physics import COLUMN_M
from raygpr.core.survey import Survey
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import HEADROOM, Slices, compress

# One trace cannot tell a pipe from a void. The traces beside it show how the echo bends away.
NEIGHBOURS = np.array([-12, -8, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 12])
REACH = int(NEIGHBOURS.max())
_N_CONSTANTS = 3
LINE_CHANNELS = len(NEIGHBOURS) + _N_CONSTANTS
LINE_SAMPLES = 128
LINE_SLICES = LINE_SAMPLES - HEADROOM


@dataclass(frozen=True)
class TraceInput:
    """For traces that come with no time base. Their strength is evidence, so no gain is applied."""

    n_recorded: int
    n_samples: int
    # The training traces' usual deviation, in recorded counts.
    scale: float
    # A second channel lifts the faint echoes beside the direct wave.
    # A third shows how the trace differs from the usual one, however slightly the traces differ.
    channels: Literal[1, 3] = 1
    usual: tuple[float, ...] = (0.0,)
    spread: float = 1.0

    def values(self, traces: np.ndarray) -> np.ndarray:
        """From (trace, sample) to (trace, channel, sample)."""
        spectra = np.fft.rfft(traces - traces.mean(axis=1, keepdims=True), norm="forward")
        traces = np.fft.irfft(spectra, self.n_samples, norm="forward") / self.scale
        if self.channels > 1:  # time zero differs from line to line
            likeness = np.fft.irfft(
                np.fft.rfft(traces) * np.fft.rfft(self.usual).conj(), self.n_samples
            )
            later = np.arange(self.n_samples) + likeness.argmax(axis=1, keepdims=True)
            traces = np.take_along_axis(traces, later % self.n_samples, axis=1)
        planes = traces, np.arcsinh(5 * traces) / 2, np.arcsinh((traces - self.usual) / self.spread)
        return np.stack(planes[: self.channels], axis=1, dtype=np.float32)

    def fitted(self, traces: np.ndarray) -> TraceInput:
        """With all three channels, for training traces like these."""
        form = self
        for _ in range(2):  # the second time they are in step
            values = form.values(traces)[:, 0].astype(float)
            usual = values.mean(axis=0).round(7)
            spread = float(f"{(values - usual).std():.3g}") or 1
            form = replace(self, channels=3, usual=tuple(usual.tolist()), spread=spread)
        return form


def usual_deviation(survey: Survey) -> float:
    """Of a trace, in recorded counts."""
    places = np.linspace(0, survey.n_traces - 1, 16).astype(int)
    return float(np.median([survey.read(k, k + 1).samples.std(axis=2) for k in places]))


def recorded_traces(
    survey: Survey, calibration: Calibration, row: int, columns: range
) -> np.ndarray:
    """The trace nearest to each column, as (column, sample)."""
    along_m = calibration.grid.origin_m - calibration.leads_m[row] + np.array(columns) * COLUMN_M
    nearest = np.rint(along_m / survey.dx_m).astype(int).clip(0, survey.n_traces - 1)
    volume = survey.read(nearest[0], nearest[-1] + 1)
    return volume.samples[nearest - nearest[0], calibration.channels[row]]


def section(slices: Slices, calibration: Calibration, row: int, columns: range) -> np.ndarray:
    """What `line_inputs` draws on: the row's traces, then the layers, the clutter and the time."""
    calibration = calibration.get_row_calibration(row)
    traces = slices.cut(columns.start - REACH, columns.stop + REACH)[:, row]
    times_ns = np.arange(traces.shape[1]) * slices.grid.slice_ns
    constants = [
        compress(calibration.layering / calibration.clutter) / 2,
        np.log10(calibration.clutter) + 2.3,
        np.log1p(times_ns) / 2,
    ]
    planes = np.concatenate([traces, constants], dtype=np.float32)[:, :LINE_SAMPLES]
    return np.pad(planes, ((0, 0), (0, LINE_SAMPLES - planes.shape[1])))


def line_inputs(planes: np.ndarray, picks: np.ndarray) -> np.ndarray:
    """(trace, channel, sample) for these of a section's columns."""
    index = np.empty((len(picks), LINE_CHANNELS), int)
    index[:, :-_N_CONSTANTS] = REACH + picks[:, None] + NEIGHBOURS
    index[:, -_N_CONSTANTS:] = np.arange(-_N_CONSTANTS, 0)
    return planes[index]
