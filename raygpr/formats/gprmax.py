"""The output of the simulator gprMax: HDF5, with one trace or a merged scan for each receiver.

It is parsed in Python, since the HDF5 library can crash on a damaged file and follows links to
other files.
"""

import io
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from raygpr.core.errors import RaygprError, SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.channels import layout
from raygpr.formats.files import MAX_CHANNELS, MIN_SAMPLES, Folder, check_fields, damaged
from raygpr.formats.traces import blank_non_numbers

_KIND = "a gprMax"
MAX_BYTES = 2**30
# A fine grid takes very short steps of time.
_MAX_SAMPLES = 2**17
_READS_A_FILE = 200_000
# Values for each byte of a compressed file.
_MOST_PACKING = 4
_SAMPLE_STEP, _ARRAY_BYTES = 8, 2**20


class _Held(io.BytesIO):
    """Gives arrays with no copy, and stops a parser that a damaged file sends in circles."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._view, self._n_reads = memoryview(content), 0

    def read(self, size: int | None = -1) -> Any:
        self._n_reads += 1
        if self._n_reads > _READS_A_FILE:
            raise ValueError("its structure has no end")
        if (size or 0) < _ARRAY_BYTES:
            return super().read(size)
        return self._view[self.tell() : self.seek(size or 0, io.SEEK_CUR)]


@dataclass(frozen=True)
class _Output:
    # For each receiver, (sample, trace).
    scans: list[np.ndarray]
    dt_ns: float
    component: str


@dataclass(frozen=True)
class _Reader:
    file: File

    def __call__(self, start: int, stop: int) -> np.ndarray:
        scans = [scan[:, start:stop] for scan in _loaded(self.file).scans]
        with np.errstate(all="ignore"):
            samples = np.stack(scans, dtype=np.float32).transpose(2, 0, 1)
        blank_non_numbers(samples)
        return samples


def open_gprmax(file: File, folder: Folder, site: Site) -> list[Survey]:
    if file.size > MAX_BYTES:
        raise SurveyError(f"{file.url}: it is over 1 GiB; merge fewer runs, or one component")
    output = _loaded(file)
    (n_samples, n_traces), n_channels = output.scans[0].shape, len(output.scans)
    return [
        Survey(
            **layout(n_channels, site),
            url=file.url,
            format=f"gprMax {output.component}",
            reader=_Reader(file),
            n_traces=n_traces,
            n_samples=n_samples,
            dt_ns=output.dt_ns,
            dx_m=None,
            data_files=(file,),
        )
    ]


@lru_cache(maxsize=2)
def _loaded(file: File) -> _Output:
    """A merged scan is stored sample by sample, so no byte range holds a trace."""
    content = file.read()
    try:
        with np.errstate(all="ignore"):
            return _parsed(file, content)
    except RaygprError:
        raise
    except Exception as error:  # the parser fails in many ways
        raise damaged(file, _KIND, "it is not whole HDF5 with dt and receivers") from error


def _parsed(file: File, content: bytes) -> _Output:
    import pyfive

    root = pyfive.File(_Held(content))
    dt_ns, n_receivers = 1e9 * float(root.attrs["dt"]), len(root["rxs"])
    check_fields(
        file, _KIND, ("ns a sample", dt_ns, 1e-6, 1e3), ("receivers", n_receivers, 1, MAX_CHANNELS)
    )
    receivers = [root[f"rxs/rx{k + 1}"] for k in range(n_receivers)]

    def scans(name: str) -> list[np.ndarray]:
        stored = [receiver[name] for receiver in receivers]
        (shape,), is_real = (
            {one.shape for one in stored},
            all(one.dtype.kind == "f" for one in stored),
        )
        if not (is_real and 0 < math.prod(shape) * n_receivers <= _MOST_PACKING * len(content)):
            raise ValueError(name)
        return [one[:].reshape(shape[0], -1) for one in stored]

    # The source's polarisation is not recorded. Its component is the strongest.
    fields = {name: scans(name) for name in ("Ez", "Ex", "Ey") if name in receivers[0]}
    name = max(
        fields, key=lambda name: np.fmax.reduce(np.abs(fields[name][0][::_SAMPLE_STEP]), None)
    )
    check_fields(file, _KIND, ("samples a trace", len(fields[name][0]), MIN_SAMPLES, _MAX_SAMPLES))
    return _Output(fields[name], dt_ns, name)
