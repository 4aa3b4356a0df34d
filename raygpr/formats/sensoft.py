"""Sensors & Software .DT1 files with their .HD header, and positions from .GPS or .GP2."""

import re
import struct

from raygpr.core.dates import FileDate
from raygpr.core.file import File
from raygpr.core.places import UNITS_M
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.files import MAX_SAMPLES, MIN_SAMPLES, Folder, read_head, spacing_m
from raygpr.formats.headers import Header
from raygpr.formats.positions import add_positions
from raygpr.formats.traces import PackedTraces

_HEAD_BYTES = 128
_TIME_UNITS = ("s", "sec", "secs", "seconds")
# The date is the last of up to three free lines that precede the keys.
_N_FREE_LINES = 3
_DATE = re.compile(r"\d{1,4}[-/. ]\w{1,9}[-/. ]\d{1,4}\b")


def open_dt1(file: File, folder: Folder, site: Site) -> list[Survey]:
    header = Header(file, folder, ".hd", "=")
    n_samples = int(header.number("NUMBER OF PTS/TRC", MIN_SAMPLES, MAX_SAMPLES))
    n_stated = int(header.number("NUMBER OF TRACES", 0, 1e12, 0))
    own_samples, _, _, width = struct.unpack_from("<4f", read_head(file, _HEAD_BYTES, "a DT1"), 8)
    if own_samples and own_samples != n_samples:
        raise header.fault(
            f"NUMBER OF PTS/TRC is {n_samples}, but the traces of {file.name} have {own_samples:g}"
        )
    is_float = width == 4 or (width != 2 and file.size == n_stated * (_HEAD_BYTES + 4 * n_samples))
    traces = PackedTraces(file, 0, "<f4" if is_float else "<i2", 1, n_samples, 0, 0, _HEAD_BYTES)
    unit = header.values.get("POSITION UNITS", "").lower() or "m"
    if unit not in (*UNITS_M, *_TIME_UNITS):
        raise header.fault(f"POSITION UNITS is {unit[:60]!r}, and should be m or ft")
    step_m = header.number("STEP SIZE USED", -1e3, 1e3, 0) * UNITS_M.get(unit, 0)
    nominal_mhz = header.values.get("NOMINAL FREQUENCY")
    date_lines = [line for line in header.lines[:_N_FREE_LINES] if _DATE.match(line)]
    survey = Survey(
        **traces.fields(n_stated),
        format="Sensors & Software DT1",
        dt_ns=header.number("TOTAL TIME WINDOW", 0.01, 1e6) / n_samples,
        dx_m=None if header.is_time_triggered("TRIGGER MODE") else spacing_m(step_m),
        antenna=f"{nominal_mhz} MHz" if nominal_mhz else "",
        file_dates=(FileDate(header.url, date_lines[-1]) if date_lines else header.get_date(),),
    )
    is_reversed = any("PROFILE REVERSED" in remark for remark in header.values)
    error = "the line was reversed after these positions were recorded" if is_reversed else ""
    return [add_positions(survey, file, folder, site, error=error)]
