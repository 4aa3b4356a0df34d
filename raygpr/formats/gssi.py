"""GSSI .DZT files, with positions from .DZG and the places of channels from .DZX."""

import re
import struct
from typing import Any

from raygpr.core.dates import FileDate
from raygpr.core.file import File
from raygpr.core.places import UNITS_M
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.channels import layout, one_channel
from raygpr.formats.files import (
    MAX_HEADER_BYTES,
    MAX_SAMPLES,
    MIN_SAMPLES,
    Folder,
    check_fields,
    damaged,
    read_head,
    spacing_m,
)
from raygpr.formats.positions import add_positions
from raygpr.formats.traces import PackedTraces

_KIND = "a GSSI DZT"
_HEADER_BYTES = 1024
# Bits a sample: the stored type and its zero level. The header's own zero field is unreliable.
_STORAGE = {8: ("u1", 128), 16: ("<u2", 32768), 32: ("<i4", 0)}


def open_dzt(file: File, folder: Folder, site: Site) -> list[Survey]:
    """Channels whose antennas or windows differ are surveys of their own."""
    header = read_head(file, _HEADER_BYTES, _KIND)
    offset_code, n_samples, bits = struct.unpack_from("<3H", header, 2)
    (traces_per_m,) = struct.unpack_from("<f", header, 14)
    n_channels = max(struct.unpack_from("<H", header, 52)[0], 1)
    if bits not in _STORAGE:
        raise damaged(file, _KIND, f"its header gives {bits} bits a sample")
    check_fields(
        file,
        _KIND,
        ("samples a trace", n_samples, MIN_SAMPLES, MAX_SAMPLES),
        ("channels", n_channels, 1, 64),
        ("as its data offset", offset_code, n_channels, 2**16),
    )
    headers = read_head(file, _HEADER_BYTES * n_channels, _KIND)
    channels = [
        _channel(file, headers[at : at + _HEADER_BYTES], header)
        for at in range(0, len(headers), _HEADER_BYTES)
    ]
    dtype, zero_level = _STORAGE[bits]
    first_byte = _HEADER_BYTES * (offset_code if offset_code < _HEADER_BYTES else n_channels)
    traces = PackedTraces(file, first_byte, dtype, n_channels, n_samples, zero_level, 2)
    places = _places(folder.get(f"{file.stem}.dzx"), n_channels) if n_channels > 1 else ((), ())
    survey = Survey(
        **traces.fields(),
        **channels[0],
        **layout(n_channels, site, *places),
        format="GSSI DZT",
        dx_m=spacing_m(1 / traces_per_m) if traces_per_m > 0 else None,
        file_dates=(FileDate(file.url, _decode_creation_date(header)),),
    )
    survey = add_positions(survey, file, folder, site)
    if len({(one["dt_ns"], one["antenna"].partition("#")[0]) for one in channels}) > 1:
        return [one_channel(survey, k, **fields) for k, fields in enumerate(channels)]
    return [survey]


def _decode_creation_date(header: bytes) -> str:
    """The upper 16 bits of the timestamp hold years since 1980, month and day, or are 0."""
    (bits,) = struct.unpack_from("<H", header, 34)
    return f"{1980 + (bits >> 9)}-{bits >> 5 & 15}-{bits & 31}" if bits else ""


def _channel(file: File, header: bytes, first: bytes) -> dict[str, Any]:
    if not any(header[4:8]):  # some programs fill in the first header alone
        header = first
    if header[4:8] != first[4:8]:
        raise damaged(file, _KIND, "its channels differ in their samples a trace")
    (n_samples,) = struct.unpack_from("<H", header, 4)
    (window_ns,) = struct.unpack_from("<f", header, 26)
    (permittivity,) = struct.unpack_from("<f", header, 54)
    check_fields(file, _KIND, ("ns of time window", window_ns, 0.01, 1e6))
    return {
        "dt_ns": window_ns / n_samples,
        "antenna": " ".join(header[98:112].split(b"\0")[0].decode("ascii", "replace").split()),
        # 0 and 1 are what an operator who set nothing leaves.
        "header_permittivity": round(permittivity, 3) if 1 < permittivity <= 81 else None,
    }


def _places(file: File | None, n_channels: int) -> tuple[list[float], ...]:
    """Offsets and leads. A .DZX may contradict its .DZT, so nothing else is taken from it."""
    text = file.read(0, MAX_HEADER_BYTES).decode(errors="replace") if file else ""
    unit = re.search(r"<horizontalUnit>\s*(\w+)", text)
    metres = UNITS_M.get(unit[1].lower() if unit else "m")

    def numbers(tag: str) -> list[float]:
        return list(map(float, re.findall(rf"<{tag}>\s*(-?\d{{1,3}}(?:\.\d*)?)\s*<", text)))

    channels = numbers("channel")
    order = sorted(
        range(n_channels), key=lambda k: channels[k] if len(channels) == n_channels else k
    )
    return tuple(
        [metres * values[k] for k in order] if metres and len(values) == n_channels else []
        for values in (numbers("crossLineOffset"), numbers("inLineOffset"))
    )
