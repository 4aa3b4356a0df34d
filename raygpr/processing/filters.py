"""Time zero, dewow, band-pass, phase, balance and resampling, folded into one matrix a channel."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from raygpr.core.errors import NotAssessedError

# The pass band, as multiples of the centre frequency. The slices' Nyquist frequency is 2.
_LOW_CUT, _HIGH_CUT = 0.3, 1.85
# In periods.
_LAGS = np.linspace(-5, 5, 1281)


@dataclass(frozen=True)
class SurfaceEcho:
    """The first strong arrival of each channel, which all later echoes are measured against."""

    centre_ghz: float
    time_ns: np.ndarray
    # Complex: its size balances the channels, and its angle is the polarity.
    amplitude: np.ndarray


def measure_surface_echo(traces: np.ndarray, dt_ns: float) -> SurfaceEcho:
    """Measure each channel's median trace, given as (channel, sample).

    An all-zero channel gets a time and an amplitude of 0.
    """
    has_signal = traces.any(axis=1)
    if has_signal.any() and not has_signal.all():
        echo = measure_surface_echo(traces[has_signal], dt_ns)
        arrival_ns, amplitude = np.zeros(len(traces)), np.zeros(len(traces), complex)
        arrival_ns[has_signal], amplitude[has_signal] = echo.time_ns, echo.amplitude
        return SurfaceEcho(echo.centre_ghz, arrival_ns, amplitude)
    n_samples = traces.shape[1]
    traces = traces - np.median(traces, axis=1, keepdims=True)
    time_ns = np.arange(n_samples) * dt_ns
    frequency_ghz = np.fft.rfftfreq(4 * n_samples, dt_ns)
    spectra = np.fft.rfft(traces, 4 * n_samples)
    # A first guess from the whole trace. The weight keeps wow from winning.
    power = np.median(np.abs(spectra), axis=0) ** 2 * frequency_ghz
    if not power.any():
        raise NotAssessedError("the traces are blank; check that the antenna was connected")
    centre_ghz = _centroid(frequency_ghz, power)

    for _ in range(2):
        passed = spectra * _band(frequency_ghz / centre_ghz)
        envelope = np.abs(np.fft.ifft(passed, 4 * n_samples)[:, :n_samples])
        arrival_ns = np.array([_first_peak(one) for one in envelope]) * dt_ns
        near = np.exp(-(((time_ns - arrival_ns[:, None]) * centre_ghz / 1.6) ** 4))
        level = (traces * near).sum(axis=1, keepdims=True) / near.sum(axis=1, keepdims=True)
        pulse = np.abs(np.fft.rfft((traces - level) * near, 4 * n_samples))
        centre_ghz = _centroid(frequency_ghz, np.median(pulse, axis=0) ** 2)

    passed = spectra * _band(frequency_ghz / centre_ghz)
    amplitude = (passed * np.exp(2j * np.pi * np.outer(arrival_ns, frequency_ghz))).sum(axis=1)
    return SurfaceEcho(centre_ghz, arrival_ns, amplitude / (2 * n_samples))


def time_filters(
    echo: SurfaceEcho, n_samples: int, dt_ns: float, slice_times_ns: np.ndarray
) -> np.ndarray:
    """Matrices (channel, sample, slice) that put each channel's surface echo at 0 ns, as +1.

    Turning the phase, where a sign would do for a symmetric pulse, gives the same slices for
    either polarity and for pulses whose two main lobes are nearly equal. An echo's polarity
    against the surface is kept.
    """
    period_ns = 1 / echo.centre_ghz
    lag_ns, kernel = _LAGS * period_ns, _kernel(dt_ns / period_ns)

    # The record is continued by its end values, so that its offset makes no step.
    margin = int(6 * period_ns / dt_ns)
    sample_ns = np.arange(-margin, n_samples + margin) * dt_ns
    matrices = np.empty((len(echo.time_ns), n_samples, len(slice_times_ns)), np.float32)
    for matrix, zero_ns, amplitude in zip(matrices, echo.time_ns, echo.amplitude, strict=True):
        turned = (kernel / amplitude).real if amplitude else np.zeros(len(kernel))
        wide = np.interp(
            slice_times_ns + zero_ns - sample_ns[:, None], lag_ns, turned, left=0, right=0
        )
        inner = wide[margin:-margin].copy()
        n_end = max(1, min(int(period_ns / dt_ns), n_samples // 8))
        inner[:n_end] += wide[:margin].sum(axis=0) / n_end
        inner[-n_end:] += wide[-margin:].sum(axis=0) / n_end
        matrix[:] = inner - inner.mean(axis=0)
    return matrices


@lru_cache(maxsize=16)
def _kernel(periods_a_sample: float) -> np.ndarray:
    """The band-pass as an analytic signal, at `_LAGS`."""
    ratio = np.linspace(0, min(3, 1 / (2 * periods_a_sample)), 200)
    weight = _band(ratio) * 2 * periods_a_sample * ratio[1]
    kernel = np.polyval(weight[::-1], np.exp(2j * np.pi * _LAGS * ratio[1]))
    return kernel * (1 - (_LAGS / _LAGS[-1]) ** 4)


def _band(ratio: np.ndarray) -> np.ndarray:
    return -np.expm1(-((ratio / _LOW_CUT) ** 3)) * np.exp(
        -((np.minimum(ratio, 4) / _HIGH_CUT) ** 8)
    )


def _centroid(frequency_ghz: np.ndarray, power: np.ndarray) -> float:
    """The mean frequency of the main lobe. White noise and clipping lie below the cut."""
    lobe = (power - 0.1 * power.max()).clip(0)
    return max(float(frequency_ghz @ lobe / max(lobe.sum(), 1e-30)), float(frequency_ghz[1]))


def _first_peak(envelope: np.ndarray) -> float:
    """The first crest of at least half the greatest height, to a fraction of a sample."""
    middle = envelope[1:-1]
    crests = (middle >= envelope[:-2]) & (middle > envelope[2:]) & (middle >= envelope.max() / 2)
    if not crests.any():
        return float(envelope.argmax())
    at = int(crests.argmax()) + 1
    before, top, after = envelope[at - 1 : at + 2]
    return float(at + (before - after) / (2 * (before - 2 * top + after)))
