"""OpenGPR .ogpr files: a JSON header, a volume, and each channel's place at each trace."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

import numpy as np
from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from raygpr.core.file import File
from raygpr.core.grids import from_grid, parse_epsg
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.core.track import steps_m
from raygpr.formats.channels import layout
from raygpr.formats.files import (
    MAX_CHANNELS,
    MAX_HEADER_BYTES,
    MAX_OFFSET_M,
    MAX_SAMPLES,
    MIN_SAMPLES,
    Folder,
    check_fields,
    damaged,
    read_head,
    spacing_m,
)
from raygpr.formats.fixes import Positions, build_grid_track, spread_traces
from raygpr.formats.traces import PackedTraces

_KIND = "an OpenGPR"
_OPENING = re.compile(rb"ogpr\r?\n[^\r\n]{0,32}\r?\n(\d{8})\r?\n")
_Count = Annotated[int, Field(ge=0, le=2**50)]


class _Json(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )


class _Main(_Json):
    samples_count: int = Field(ge=MIN_SAMPLES, le=MAX_SAMPLES)
    channels_count: int = Field(ge=1, le=MAX_CHANNELS)
    slices_count: _Count


class _Radar(_Json):
    step_m: float = Field(0, alias="samplingStep_m")
    dt_ns: float = Field(alias="samplingTime_ns", ge=1e-4, le=1e3)
    # The format spells it so.
    nominal_mhz: float = Field(0, validation_alias=AliasChoices("fequency_MHz", "frequency_MHz"))


class _Srs(_Json):
    value: str | None = None


class _Block(_Json):
    type: str
    byte_offset: _Count
    byte_size: _Count
    value_type: str = "int16"
    radar: _Radar | None = None
    srs: _Srs | None = None


class _Header(_Json):
    main_descriptor: _Main
    data_block_descriptors: list[_Block]


def open_ogpr(file: File, folder: Folder, site: Site) -> list[Survey]:
    if not (opening := _OPENING.match(file.read(0, 64))):
        raise damaged(file, _KIND, "it does not begin with ogpr, a checksum and a length")
    check_fields(file, _KIND, ("bytes of JSON", int(opening[1]), 2, MAX_HEADER_BYTES))
    text = read_head(file, opening.end() + int(opening[1]), _KIND)[opening.end() :]
    try:
        header = _Header.model_validate_json(text.decode(errors="replace"))
    except ValidationError as error:
        fault = error.errors()[0]
        raise damaged(
            file, _KIND, ": ".join(map(str, (*fault["loc"][-1:], fault["msg"])))
        ) from error
    main, blocks = header.main_descriptor, header.data_block_descriptors
    volumes = [block for block in blocks if block.type == "Radar Volume"]
    if len(volumes) != 1 or not (radar := volumes[0].radar):
        raise damaged(file, _KIND, "it should describe one Radar Volume, with its sampling")
    volume, shape = volumes[0], (main.channels_count, main.samples_count)
    dtype = "<f4" if volume.value_type.lower().startswith("float") else "<i2"
    traces = PackedTraces(file, volume.byte_offset, dtype, *shape)
    n_bytes = main.slices_count * traces.trace_bytes
    check_fields(
        file,
        _KIND,
        (f"bytes for a volume of {n_bytes}", volume.byte_size, max(n_bytes, 1), n_bytes),
    )
    fields = traces.fields(main.slices_count, volume.byte_offset + n_bytes)
    places = next((block for block in blocks if block.type == "Sample Geolocations"), None)
    return [
        Survey(
            **fields,
            **_placed(file, places, main, site) if places else layout(shape[0], site),
            format="OpenGPR",
            dt_ns=radar.dt_ns,
            dx_m=spacing_m(radar.step_m),
            antenna=f"{radar.nominal_mhz:g} MHz" if radar.nominal_mhz else "",
        )
    ]


def _placed(file: File, block: _Block, main: _Main, site: Site) -> dict[str, Any]:
    """The track follows the middle of the array, and the channels lie where they usually did."""
    n_channels, slice_bytes = main.channels_count, 8 + 64 * main.channels_count
    n_whole = min(main.slices_count, (file.size - block.byte_offset) // slice_bytes)
    if n_whole < 2 or block.byte_size != main.slices_count * slice_bytes:
        positions = Positions(file.url, error="its positions are missing or damaged")
        return layout(n_channels, site) | positions.to_fields()
    traces = spread_traces(n_whole)
    stored = file.read_each(
        (block.byte_offset + 8 + traces * slice_bytes).tolist(), slice_bytes - 8
    )
    points = np.frombuffer(stored, "<f8").reshape(len(traces), n_channels, 8)[..., :2]
    with np.errstate(invalid="ignore"):
        sound = ((np.abs(points) < 1e9).all(axis=(1, 2))) & points.any(axis=(1, 2))
    traces, points, crs = traces[sound], points[sound], site.position_crs
    with suppress(ValueError):
        crs = crs or parse_epsg((block.srs and block.srs.value) or "")
    middles = points.mean(axis=1)
    positions = build_grid_track(file.url, np.c_[traces, middles], crs)
    found = (positions if sound.all() else replace(positions, has_rejected_fixes=True)).to_fields()
    if crs and found.get("track"):
        degrees = from_grid(crs, points)
        ahead = steps_m(degrees[:-1, 0], degrees[1:, 0])
        aside = steps_m(from_grid(crs, middles)[:, None], degrees)
    else:
        ahead, aside = np.diff(middles, axis=0)[:, ::-1], (points - middles[:, None])[..., ::-1]
    # As complex numbers, north + east j. Turned to the heading, they are ahead + right j.
    heading, place = ahead @ np.array([1, 1j]), aside @ np.array([1, 1j])
    place = (place[:-1] + place[1:]) / 2
    moving = (np.abs(heading) > 1e-6) & (np.abs(place) < MAX_OFFSET_M).all(axis=1)
    if not moving.any():
        return found | layout(n_channels, site)
    turned = place[moving] * (np.abs(heading[moving]) / heading[moving])[:, None]
    offsets_m, leads_m = (
        np.median(part, axis=0).round(3).tolist() for part in (turned.imag, turned.real)
    )
    return found | layout(n_channels, site, offsets_m, leads_m)
