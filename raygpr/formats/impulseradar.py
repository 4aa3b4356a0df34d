"""ImpulseRadar .iprb files with their .iprh headers. An array has a pair for each channel."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from raygpr.core.errors import SurveyError
from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.channels import layout, side_by_side
from raygpr.formats.files import MAX_OFFSET_M, Folder, spacing_m
from raygpr.formats.headers import Header
from raygpr.formats.names import array_channel
from raygpr.formats.positions import add_positions
from raygpr.formats.sampling import read_sampling
from raygpr.formats.traces import PackedTraces


def open_iprb(file: File, folder: Folder, site: Site) -> list[Survey]:
    return [add_positions(_channel(file, folder, site), file, folder, site)]


def open_array(files: Sequence[File], folder: Folder, site: Site) -> Survey:
    """A channel whose files are missing is blank, so that its strip reads as not assessed."""
    lines = {array_channel(file) or 0: _channel(file, folder, site) for file in files}
    numbers = sorted(lines)
    wanted = range(numbers[0], numbers[-1] + 1)
    offsets_m, leads_m = (
        np.interp(wanted, numbers, [getattr(lines[k], name)[0] for k in numbers]).tolist()
        for name in ("offsets_m", "leads_m")
    )
    survey = side_by_side(
        [lines.get(number) for number in wanted],
        **layout(len(wanted), site, offsets_m, leads_m),
        format="ImpulseRadar array",
    )
    if missing := [number for number in wanted if number not in lines]:
        fault = f"{survey.url}: the files of channel {missing[0]} are missing; copy them here"
        survey = replace(survey, cut_short=fault)
    stated = Header(files[0], folder, ".iprh").values.get("CHANNELS", "")
    if stated.isdecimal() and len(stated) < 4 and int(stated) > len(wanted):
        warning = f"{survey.url}: the array has {stated} channels, and {len(lines)} are here"
        survey = replace(survey, warnings=(*survey.warnings, warning))
    return add_positions(survey, files[0], folder, site)


def _channel(file: File, folder: Folder, site: Site) -> Survey:
    if file.suffix != ".iprb":
        raise SurveyError(f"{file.url}: its .iprb data file is missing; put it in the same folder")
    header = Header(file, folder, ".iprh")
    if (bits := header.number("DATA VERSION", 16, 32)) not in (16, 32):
        raise header.fault(f"DATA VERSION is {bits:g}, and should be 16 or 32")
    dtype = f"<i{int(bits) // 8}"
    sampling = read_sampling(header, file, dtype, site)
    traces = PackedTraces(file, 0, dtype, 1, sampling.n_samples)
    # USER DISTANCE INTERVAL is only what was asked for, and may be a tenth out.
    dx_m = spacing_m(header.number("DISTANCE INTERVAL", 0, 1000, 0))
    return Survey(
        **traces.fields(sampling.n_stated_traces),
        format="ImpulseRadar",
        dt_ns=sampling.dt_ns,
        dx_m=None if header.is_time_triggered("TRIG SOURCE") else dx_m,
        offsets_m=header.numbers("CH_X_OFFSET", 1, -MAX_OFFSET_M, MAX_OFFSET_M, 0.0),
        leads_m=header.numbers("CH_Y_OFFSET", 1, -MAX_OFFSET_M, MAX_OFFSET_M, 0.0),
        antenna=header.values.get("ANTENNA", ""),
        file_dates=(header.get_date(),),
        warnings=sampling.warnings,
    )
