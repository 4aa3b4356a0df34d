"""Store a computed line as a survey with its truth."""

from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.storage import write_bytes
from raygpr.simulate.writing import begin_survey, rad_header, write_truth

_FULL_SCALE = 2**30


def defect(kind: str, box_m: tuple[float, float, float, float]) -> dict[str, Any]:
    names = ("chainage_start_m", "chainage_end_m", "depth_top_m", "depth_bottom_m")
    return {"kind": kind} | {name: round(one, 4) for name, one in zip(names, box_m, strict=True)}


def in_counts(traces: np.ndarray) -> np.ndarray:
    """Scaled by a power of two, which rounds nothing."""
    return np.ldexp(traces, int(np.log2(_FULL_SCALE / np.abs(traces).max())))


def write_line(
    out: str,
    traces: np.ndarray,
    defects: list[dict[str, Any]],
    *,
    route: str,
    dx_m: float,
    window_ns: float,
    permittivity: float,
) -> None:
    url = begin_survey(out, route, permittivity)
    n_traces, n_samples = traces.shape
    header = rad_header(n_traces, n_samples, window_ns, dx_m, {"COMMENT": "simulated with gprMax"})
    write_bytes(f"{url}/road.rad", header)
    counts = np.rint(in_counts(traces)).astype("<i4")
    write_bytes(f"{url}/road.rd7", counts.tobytes())
    write_truth(url, pa.Table.from_pylist(defects))
