"""The trace length and sample interval of a MALA or ImpulseRadar header."""

import math
from dataclasses import dataclass

import numpy as np

from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.formats.files import MAX_SAMPLES, MIN_SAMPLES
from raygpr.formats.headers import Header

_PROBE_BYTES = 2**20
# The direct wave makes consecutive traces correlate, at a lag of the true trace length only.
_MIN_CORRELATION, _CORRELATION_MARGIN = 0.5, 0.1


@dataclass(frozen=True)
class Sampling:
    n_samples: int
    dt_ns: float
    # LAST TRACE, which counts the traces of all channels. 0 if it is unknown.
    n_stated_traces: int
    warnings: tuple[str, ...] = ()


def read_sampling(header: Header, data: File, dtype: str, site: Site) -> Sampling:
    """Read the sampling. If TIMEWINDOW contradicts it, `sample_interval_ns` is required."""
    n_samples = int(header.number("SAMPLES", MIN_SAMPLES, MAX_SAMPLES))
    n_traces = int(header.number("LAST TRACE", 0, 1e12, 0))
    dt_ns = 1000 / header.number("FREQUENCY", 1, 1e7)
    window_ns, implied_ns = header.number("TIMEWINDOW", 0, 1e7, 0), n_samples * dt_ns
    if not window_ns or math.isclose(window_ns, implied_ns, rel_tol=0.01, abs_tol=1.5 * dt_ns):
        return Sampling(n_samples, dt_ns, n_traces)
    if not site.sample_interval_ns:
        raise SurveyError(
            f"{header.url}: TIMEWINDOW is {window_ns:g} ns, but SAMPLES and FREQUENCY give "
            f"{implied_ns:g} ns; set sample_interval_ns (--sample-interval-ns), or correct the "
            f"header. FREQUENCY gives {dt_ns:.6g} ns, and TIMEWINDOW {window_ns / n_samples:.6g} ns"
        )
    lengths = (n_samples, round(window_ns / dt_ns), round(window_ns / site.sample_interval_ns))
    candidates = [length for length in lengths if MIN_SAMPLES <= length <= MAX_SAMPLES]
    n_values = data.size // np.dtype(dtype).itemsize
    trace_length = _measure_trace_length(data, dtype, candidates) or next(
        (length for length in candidates if length * n_traces == n_values),
        None if n_values % n_samples else n_samples,
    )
    if trace_length is None:
        raise header.fault(
            f"SAMPLES is {n_samples}, which fits neither TIMEWINDOW nor the size of {data.name}"
        )
    if trace_length == n_samples:
        return Sampling(n_samples, site.sample_interval_ns, n_traces)
    warning = (
        f"{header.url}: SAMPLES is {n_samples}, but the data and TIMEWINDOW show traces of "
        f"{trace_length} samples, and are read so; correct the header"
    )
    # A LAST TRACE that was computed from the wrong SAMPLES shows no truncation.
    n_traces *= n_traces * n_samples != n_values
    return Sampling(trace_length, site.sample_interval_ns, n_traces, (warning,))


def _measure_trace_length(data: File, dtype: str, candidates: list[int]) -> int | None:
    """Return the shortest candidate that is a period of the data, if any is."""
    content = data.read(0, _PROBE_BYTES)
    values = np.frombuffer(content, dtype, len(content) // np.dtype(dtype).itemsize).astype(float)
    if not (lags := [lag for lag in sorted(candidates) if 2 * lag <= len(values)]):
        return None
    values -= values.mean()
    correlations = [
        values[lag:]
        @ values[:-lag]
        / (np.linalg.norm(values[lag:]) * np.linalg.norm(values[:-lag]) + 1e-9)
        for lag in lags
    ]
    threshold = max(_MIN_CORRELATION, max(correlations) - _CORRELATION_MARGIN)
    return next(
        (lag for lag, value in zip(lags, correlations, strict=True) if value >= threshold), None
    )
