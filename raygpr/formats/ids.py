"""IDS GeoRadar .dt files: records of one length, the headers first. Positions are in .gec."""

import struct
from dataclasses import dataclass

import numpy as np

from raygpr.core.dates import FileDate
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.files import (
    MAX_HEADER_BYTES,
    MAX_SAMPLES,
    Folder,
    check_fields,
    damaged,
    read_head,
    spacing_m,
)
from raygpr.formats.positions import add_positions
from raygpr.formats.traces import PackedTraces

_KIND = "an IDS .dt"
_CODE_BYTES, _REAL_BYTES = 4, 16
_WINDOW_AT, _SPACING_AT = 96, 144


@dataclass(frozen=True)
class _Records(PackedTraces):
    def _convert(self, records: np.ndarray, samples: np.ndarray) -> None:
        super()._convert(records, samples)
        is_invalid = (records[..., 1] == 1) & (records[..., 2] == 6)
        samples[is_invalid | (records[..., 0] != ord("R"))] = 0


def open_dt(file: File, folder: Folder, site: Site) -> list[Survey]:
    start = read_head(file, 6, _KIND)
    if start[:1] != b"V":
        raise damaged(file, _KIND, "it does not begin with V")
    (length,) = struct.unpack_from("<H", start, 4)
    n_samples, odd = divmod(length - _CODE_BYTES, 2)
    check_fields(
        file,
        _KIND,
        ("bytes a record", length * (not odd), _SPACING_AT + _REAL_BYTES, 2 * MAX_SAMPLES + 4),
    )
    head = file.read(0, max(MAX_HEADER_BYTES, 64 * length))
    codes = head[::length]
    n_headers = codes.find(b"R")
    if not 0 < codes.find(b"H") < n_headers:
        raise damaged(file, _KIND, "it lacks its H record or its traces")
    sizes = head[codes.find(b"H") * length :][:length]
    n_stated, own_samples = struct.unpack_from("<2i", sizes, 16)
    window_ns = 1e9 * _real(sizes, _WINDOW_AT)
    check_fields(
        file,
        _KIND,
        (f"samples a trace, in records of {n_samples}", own_samples, n_samples, n_samples),
        ("ns of time window", window_ns, 0.01, 1e6),
    )
    traces = _Records(file, n_headers * length, "<i2", 1, n_samples, head_bytes=_CODE_BYTES)
    # The C record holds MM/DD/YY and the time.
    starts = [
        index * length + _CODE_BYTES for index in range(n_headers) if codes[index] == ord("C")
    ]
    date_texts = [head[start : start + 10].strip(b"\0").decode("latin-1") for start in starts[:1]]
    survey = Survey(
        **traces.fields(n_stated),
        format="IDS dt",
        dt_ns=window_ns / n_samples,
        dx_m=spacing_m(_real(sizes, _SPACING_AT)),
        file_dates=tuple(FileDate(file.url, text, day_first=False) for text in date_texts),
    )
    return [add_positions(survey, file, folder, site)]


def _real(record: bytes, at: int) -> float:
    try:
        return float(record[at : at + _REAL_BYTES].strip(b"\0").replace(b",", b"."))
    except ValueError:
        return 0.0
