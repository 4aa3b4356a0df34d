"""SEG-Y as radar programs write it: in either byte order, with times in picoseconds."""

import datetime
from bisect import bisect_left
from dataclasses import dataclass, replace

import numpy as np

from raygpr.core.dates import FileDate
from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.channels import side_by_side
from raygpr.formats.files import MAX_CHANNELS, Folder
from raygpr.formats.fixes import spread_traces
from raygpr.formats.segy_header import SegyLayout, read_layout
from raygpr.formats.segy_places import Heads, placed
from raygpr.formats.traces import PackedTraces, blank_non_numbers

# For each first byte of an IBM float, what its 24 bits of fraction are multiplied by.
_IBM_SCALES = (
    np.outer([1, -1], 2.0 ** (4 * np.arange(-64, 64) - 24).clip(-126, 100)).ravel().astype("f4")
)
_INLINE_AT = 188


@dataclass(frozen=True)
class _IbmTraces(PackedTraces):
    def _convert(self, records: np.ndarray, samples: np.ndarray) -> None:
        words = records[..., self.head_bytes :].view(self.dtype).astype(np.uint32)
        scales = _IBM_SCALES.take((words >> 24).astype(np.uint8), mode="wrap")
        words &= 0xFFFFFF
        samples[:] = words.view(np.int32)
        samples *= scales
        blank_non_numbers(samples)


@dataclass(frozen=True)
class _IntegerTraces(PackedTraces):
    """Integers of any width, stored as a void `dtype`. Unsigned ones are zero at mid-range."""

    is_signed: bool = True

    def _convert(self, records: np.ndarray, samples: np.ndarray) -> None:
        stored = records[..., self.head_bytes :].reshape(*samples.shape, -1)
        width = stored.shape[-1]
        # In the upper bytes of a 64-bit word, the sample's sign bit is the word's.
        words = np.zeros((*samples.shape, 8), "u1")
        words[..., 8 - width :] = stored[..., ::-1] if self.dtype[0] == ">" else stored
        if not self.is_signed:
            words[..., 7] ^= 0x80
        samples[:] = words.view("<i8")[..., 0] >> 8 * (8 - width)
        blank_non_numbers(samples)


def _create_reader(file: File, layout: SegyLayout) -> PackedTraces:
    order, kind, width = layout.byte_order, layout.sample_kind, layout.sample_bytes
    start, shape = layout.first_byte, (1, layout.n_samples, 0, 0, layout.header_bytes)
    if kind == "ibm":
        return _IbmTraces(file, start, f"{order}u4", *shape)
    if kind == "f" or (kind == "i" and width in (1, 2, 4)):
        return PackedTraces(file, start, f"{order}{kind}{width}", *shape)
    return _IntegerTraces(file, start, f"{order}V{width}", *shape, is_signed=kind == "i")


def _read_date(traces: PackedTraces) -> FileDate:
    """Read the year and the day of the year from the first trace header."""
    year, day = Heads.of(traces, np.zeros(1, int))(156, "u2", 2)[0].tolist()
    if not (year and day):
        return FileDate(traces.file.url, "")
    if year < 100:  # before revision 1, years had two digits
        year += 1900 if year >= 70 else 2000
    if year >= datetime.MAXYEAR or day > 366:
        return FileDate(traces.file.url, f"day {day} of {year}")
    date = datetime.date(year, 1, 1) + datetime.timedelta(day - 1)
    return FileDate(traces.file.url, date.isoformat())


def open_segy(file: File, folder: Folder, site: Site) -> list[Survey]:
    layout = read_layout(file)
    if not (dt_ns := site.sample_interval_ns or layout.dt_ns):
        raise SurveyError(f"{file.url}: it gives no time between samples; set sample_interval_ns")
    traces = _create_reader(file, layout)
    line = Survey(
        **traces.fields(layout.n_stated_traces, layout.stop_byte),
        format="SEG-Y",
        dt_ns=dt_ns,
        dx_m=None,
        file_dates=(_read_date(traces),),
    )
    survey, records = _as_array(line, traces, layout)
    numbers = spread_traces(survey.n_traces)
    # The first and last channels.
    sides = [
        Heads.of(traces, np.minimum(at + numbers * records.step, line.n_traces - 1))
        for at in records.firsts
    ]
    return [replace(survey, **placed(survey, sides, numbers, layout.unit_m, site))]


@dataclass(frozen=True)
class _Records:
    """Where the first and last channels begin among the file's traces, and their stride."""

    firsts: tuple[int, ...] = (0,)
    step: int = 1


def _as_array(line: Survey, traces: PackedTraces, layout: SegyLayout) -> tuple[Survey, _Records]:
    """Inline and crossline numbers tell an array: one counts channels, and the other traces."""
    n_records = line.n_traces

    def numbers(record: int) -> np.ndarray:
        return Heads.of(traces, np.array([record]))(_INLINE_AT, "i4", 2)[0]

    first = numbers(0)
    slow = numbers(min(1, n_records - 1)) == first
    if n_records < 4 or slow.sum() != 1 or numbers(n_records - 1)[slow] == first[slow]:
        return line, _Records()
    run = bisect_left(range(n_records - 1), True, 2, key=lambda k: (numbers(k) != first)[slow][0])
    n_runs = -(-n_records // run)
    if numbers(run)[~slow] == first[~slow]:
        if run <= min(n_runs, MAX_CHANNELS):
            fields = replace(traces, n_channels=run).fields(
                layout.n_stated_traces // run, layout.stop_byte
            )
            return replace(line, **fields, offsets_m=(0.0,) * run), _Records((0, run - 1), run)
        if n_runs <= MAX_CHANNELS and not n_records % run:
            starts = (traces.first_byte + k * run * traces.trace_bytes for k in range(n_runs))
            lines = [
                replace(line, reader=replace(traces, first_byte=at), n_traces=run) for at in starts
            ]
            return side_by_side(lines, offsets_m=(0.0,) * n_runs), _Records((0, n_records - run))
    raise SurveyError(
        f"{line.url}: it holds lines of unequal length, or is cut short; "
        "copy it again, or export each line as a file"
    )
