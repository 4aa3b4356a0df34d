"""MALA .rd3 and .rd7 files with their .rad header: single lines, and arrays in one file."""

from dataclasses import replace

from raygpr.core.file import File
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.formats.channels import layout
from raygpr.formats.files import MAX_CHANNELS, MAX_OFFSET_M, Folder, spacing_m
from raygpr.formats.headers import Header
from raygpr.formats.positions import add_positions
from raygpr.formats.sampling import read_sampling
from raygpr.formats.traces import PackedTraces

_STORAGE = {".rd3": "<i2", ".rd7": "<i4"}


def open_mala(file: File, folder: Folder, site: Site) -> list[Survey]:
    header = Header(file, folder, ".rad")
    sampling = read_sampling(header, file, _STORAGE[file.suffix], site)
    if (units := header.values.get("UNITS", "").lower()) in ("ft", "feet", "in", "cm", "mm"):
        raise header.fault(f"UNITS is {units}, and only metres are read")
    n_channels = int(header.number("NUMBER_OF_CH", 1, MAX_CHANNELS, 1))
    offsets_m, leads_m = (
        header.numbers(f"CH_{axis}_OFFSETS", n_channels, -MAX_OFFSET_M, MAX_OFFSET_M, 0.0)
        for axis in "XY"
    )
    dx_m = spacing_m(header.number("DISTANCE INTERVAL", 0, 1000, 0))
    # A survey triggered by time can keep a nominal DISTANCE INTERVAL.
    has_wheel = header.number("DISTANCE FLAG", 0, 9, 1) and not header.number("TIME FLAG", 0, 9, 0)
    traces = PackedTraces(file, 0, _STORAGE[file.suffix], n_channels, sampling.n_samples)
    survey = Survey(
        **traces.fields(sampling.n_stated_traces // n_channels),
        **layout(n_channels, site, offsets_m, leads_m),
        format=f"MALA {file.suffix[1:]}",
        dt_ns=sampling.dt_ns,
        dx_m=dx_m if has_wheel else None,
        antenna=header.values.get("ANTENNAS", ""),
        file_dates=(header.get_date(),),
        warnings=sampling.warnings,
    )
    survey = add_positions(survey, file, folder, site)
    track, n_stated = survey.track, survey.n_traces + survey.n_missing_traces
    if track and track.trace[-1] > 0.75 * n_channels * n_stated:  # it counts every channel too
        survey = replace(survey, track=replace(track, trace=track.trace / n_channels))
    return [survey]
