"""The binary file header of SEG-Y revisions 0 to 2.1. Offsets count from 0."""

import math
import struct
from dataclasses import dataclass
from typing import Any

from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.core.places import FOOT_M
from raygpr.formats.files import MAX_SAMPLES, MIN_SAMPLES, check_fields, damaged, read_head

TRACE_HEADER_BYTES = 240
# For each format code, NumPy's kind (or "ibm") and the bytes of a sample.
_SAMPLE_FORMATS = {
    1: ("ibm", 4),
    **{code: ("f", width) for code, width in ((5, 4), (6, 8))},
    **{code: ("i", width) for code, width in ((8, 1), (3, 2), (7, 3), (2, 4), (9, 8))},
    **{code: ("u", width) for code, width in ((16, 1), (11, 2), (15, 3), (10, 4), (12, 8))},
}
_FORMAT_NAME = "a SEG-Y"
_TEXT_BYTES, _FILE_HEADER_BYTES = 3200, 3600
_MAX_TEXT_RECORDS, _MAX_EXTRA_TRACE_HEADERS = 1000, 100
_BYTE_ORDERS = {b"\1\2\3\4": ">", b"\4\3\2\1": "<"}
_PAIRWISE_SWAPPED = b"\2\1\4\3"
# 0.1 ps to 10 ns.
_MIN_INTERVAL_US, _MAX_INTERVAL_US = 1e-7, 1e-2


@dataclass(frozen=True)
class SegyLayout:
    byte_order: str
    sample_kind: str
    sample_bytes: int
    n_samples: int
    # 0 if the file gives none.
    dt_ns: float
    unit_m: float
    # The half-open byte range of the traces.
    first_byte: int
    stop_byte: int
    # Of each trace, with its additional headers.
    header_bytes: int
    n_stated_traces: int


def read_layout(file: File) -> SegyLayout:
    """Read where the traces are and how they are stored. Unassigned bytes may hold anything."""
    header = read_head(file, _FILE_HEADER_BYTES, _FORMAT_NAME)
    order = _detect_byte_order(file, header)
    revision = _detect_revision(header, order)

    def unpack(code: str, offset: int, since_revision: int = 0) -> Any:
        is_assigned = revision >= since_revision
        return struct.unpack_from(order + code, header, offset)[0] if is_assigned else 0

    sample_kind, sample_bytes = _SAMPLE_FORMATS[unpack("H", 3224)]
    # Revision 2.1 shortened this count from four bytes to two.
    n_extra_headers = unpack("H", 3506, 2) or (0 if header[3501] == 1 else unpack("I", 3506, 2))
    check_fields(
        file,
        _FORMAT_NAME,
        ("additional trace headers", n_extra_headers, 0, _MAX_EXTRA_TRACE_HEADERS),
    )
    header_bytes = TRACE_HEADER_BYTES * (1 + n_extra_headers)
    n_samples, n_texts = unpack("i", 3268, 2) or unpack("H", 3220), unpack("h", 3504)
    if not revision and not _has_text_records(
        file, n_texts, header_bytes + n_samples * sample_bytes
    ):
        n_texts = 0
    first_byte = unpack("Q", 3520, 2) or _find_first_trace(file, n_texts)
    check_fields(
        file,
        _FORMAT_NAME,
        ("as the offset of its first trace", first_byte, _FILE_HEADER_BYTES, 2**40),
    )
    if file.size < first_byte + TRACE_HEADER_BYTES:
        raise SurveyError(
            f"{file.url}: the file is cut short, before the end of its first trace; copy it again"
        )

    def read_trace_sampling(start: int) -> tuple[int, ...]:
        return struct.unpack(f"{order}2H", file.read(start + 114, start + 118))

    first_n_samples, first_interval_ps = read_trace_sampling(first_byte)
    n_samples = n_samples or first_n_samples
    check_fields(file, _FORMAT_NAME, ("samples a trace", n_samples, MIN_SAMPLES, MAX_SAMPLES))
    trace_bytes, n_stated_traces = header_bytes + n_samples * sample_bytes, unpack("Q", 3512, 2)
    check_fields(file, _FORMAT_NAME, ("traces", n_stated_traces, 0, 1e12))
    stop_byte = file.size
    if n_trailers := unpack("i", 3528, 2):
        check_fields(file, _FORMAT_NAME, ("trailer records", n_trailers, -1, _MAX_TEXT_RECORDS))
        stop_byte = (
            min(first_byte + n_stated_traces * trace_bytes, file.size)
            if n_stated_traces
            else _find_trailer(file, n_trailers, first_byte, trace_bytes)
        )
    n_traces, n_spare_bytes = divmod(stop_byte - first_byte, trace_bytes)
    if n_traces > 1 and n_spare_bytes and first_n_samples:
        last_n_samples, _ = read_trace_sampling(first_byte + (n_traces - 1) * trace_bytes)
        if last_n_samples != first_n_samples:
            raise SurveyError(
                f"{file.url}: its traces vary in length, or differ from the length in its binary "
                "header; export it with fixed-length traces"
            )
    return SegyLayout(
        byte_order=order,
        sample_kind=sample_kind,
        sample_bytes=sample_bytes,
        n_samples=n_samples,
        dt_ns=_decode_interval_ns(unpack("H", 3216) or first_interval_ps, unpack("d", 3272, 2)),
        unit_m=FOOT_M if unpack("H", 3254) == 2 else 1.0,
        first_byte=first_byte,
        stop_byte=stop_byte,
        header_bytes=header_bytes,
        n_stated_traces=n_stated_traces,
    )


def _detect_byte_order(file: File, header: bytes) -> str:
    """A format code is under 256, so only one byte order gives a valid one."""
    if header[3296:3300] == _PAIRWISE_SWAPPED:
        raise SurveyError(
            f"{file.url}: its bytes are swapped in pairs; export it as big-endian or little-endian"
        )
    for order in "><":
        if struct.unpack_from(f"{order}H", header, 3224)[0] in _SAMPLE_FORMATS:
            return order
    raise damaged(file, _FORMAT_NAME, "its samples are of no known type")


def _detect_revision(header: bytes, order: str) -> int:
    major, minor, byte_order_constant = header[3500], header[3501], header[3296:3300]
    if _BYTE_ORDERS.get(byte_order_constant) == order:
        return 2
    if order == "<" and not major:  # written as one 16-bit number, as revision 1 defined it
        major, minor = minor, 0
    if (major, minor) in ((2, 0), (2, 1)):
        return 1 if any(byte_order_constant) else 2
    return int((major, minor) == (1, 0))


def _has_text_records(file: File, n_texts: int, trace_bytes: int) -> bool:
    """Test a count of extended textual headers in a file that states no revision."""
    n_bytes = file.size - _FILE_HEADER_BYTES
    if not 0 < n_texts * _TEXT_BYTES < n_bytes:
        return False
    # A trace header always holds zeros, and text holds none.
    is_text = 0 not in file.read(_FILE_HEADER_BYTES, _FILE_HEADER_BYTES + TRACE_HEADER_BYTES)
    fits_only_with_texts = (
        n_bytes % trace_bytes and not (n_bytes - n_texts * _TEXT_BYTES) % trace_bytes
    )
    return is_text or bool(fits_only_with_texts)


def _find_first_trace(file: File, n_texts: int) -> int:
    """With `n_texts` of -1, an EndText stanza marks the last extended textual header."""
    check_fields(file, _FORMAT_NAME, ("extended textual headers", n_texts, -1, _MAX_TEXT_RECORDS))
    if n_texts >= 0:
        return _FILE_HEADER_BYTES + n_texts * _TEXT_BYTES
    limit = min(file.size, _FILE_HEADER_BYTES + _MAX_TEXT_RECORDS * _TEXT_BYTES)
    for start in range(_FILE_HEADER_BYTES, limit, _TEXT_BYTES):
        if any("((seg:endtext))" in text for text in _decode_record(file, start)):
            return start + _TEXT_BYTES
    raise damaged(file, _FORMAT_NAME, "its extended textual headers have no EndText stanza")


def _find_trailer(file: File, n_trailers: int, first_byte: int, trace_bytes: int) -> int:
    """With `n_trailers` of -1, the trailer is the first stanza that lies on a trace boundary."""
    if n_trailers > 0:
        return max(file.size - n_trailers * _TEXT_BYTES, first_byte)
    for start in range(file.size - _MAX_TEXT_RECORDS * _TEXT_BYTES, file.size, _TEXT_BYTES):
        is_boundary = start > first_byte and not (start - first_byte) % trace_bytes
        if is_boundary and any(text.startswith("((") for text in _decode_record(file, start)):
            return start
    return file.size


def _decode_record(file: File, start: int) -> list[str]:
    """Return a text record as ASCII and as EBCDIC, in lower case and without spaces."""
    record = file.read(start, start + _TEXT_BYTES)
    return [record.decode(codec).lower().replace(" ", "") for codec in ("latin-1", "cp037")]


def _decode_interval_ns(interval_ps: int, extended_interval: float) -> float:
    """The extended interval is in microseconds, unless it repeats the 16-bit field's value."""
    for dt_ns in (extended_interval / 1000, extended_interval):
        if interval_ps > 1 and math.isclose(1000 * dt_ns, interval_ps, abs_tol=1):
            return dt_ns
    if _MIN_INTERVAL_US <= extended_interval <= _MAX_INTERVAL_US:
        return 1000 * extended_interval
    return interval_ps / 1000
