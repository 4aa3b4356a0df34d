"""Write a simulated road as a MALA array survey, with positions and its truth."""

import io
from collections.abc import Callable

import numpy as np
import pyarrow as pa
from pyarrow import csv

from raygpr.core.errors import RaygprError
from raygpr.core.schemas import TRUTH
from raygpr.core.storage import Url, absolute, locate, read_bytes, storage_errors, write_bytes
from raygpr.core.track import metres_per_degree
from raygpr.formats.names import DATA_SUFFIXES, HEADERS
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.road import Road

SIMULATED_MARK = "# Simulated by raygpr."
_FILES = ("road.rd3", "road.rd7", "road.rad", "road.cor", "survey.toml", "truth.csv")
_SURVEY_SUFFIXES = (*DATA_SUFFIXES, *HEADERS)
_FIX_SPACING_M = 5.0
_VAN_M_PER_S = 20.0


def write_survey(
    road: Road, out: Url, on_progress: Callable[[float], None] = lambda share: None
) -> str:
    """Write into a folder, and return its URL."""
    with storage_errors(out, RaygprError):
        url = begin_survey(out, f"simulated-{road.scene.seed}", road.pavement.permittivity)
        write_bytes(f"{url}/road.rad", _header(road))
        write_bytes(f"{url}/road.cor", _positions(road).encode())
        filesystem, path = locate(url)
        with filesystem.open(f"{path}/road.rd3", "wb") as file:
            n_written = 0
            for block in road.blocks():
                file.write(block.tobytes())
                n_written += len(block)
                on_progress(n_written / road.n_traces)
        write_truth(url, road.truth)
    return url


def begin_survey(out: Url, route: str, permittivity: float) -> str:
    """Write survey.toml, and return the folder's URL. Only an earlier simulation is replaced."""
    url = absolute(out)
    filesystem, path = locate(url)
    names = (
        [name.rpartition("/")[2].lower() for name in filesystem.ls(path, detail=False)]
        if filesystem.exists(path)
        else []
    )
    simulated = "survey.toml" in names and read_bytes(f"{url}/survey.toml").startswith(
        SIMULATED_MARK.encode()
    )
    if not simulated and any(name in _FILES or name.endswith(_SURVEY_SUFFIXES) for name in names):
        raise RaygprError(
            f"{out}: it already holds a survey that was not simulated; give a new folder"
        )
    for name in set(_FILES) & set(names) - {"survey.toml"}:
        filesystem.rm_file(f"{path}/{name}")
    site = f'{SIMULATED_MARK}\nroute = "{route}"\npermittivity = {permittivity:.2f}\n'
    write_bytes(f"{url}/survey.toml", site.encode())
    return url


def write_truth(folder: str, truth: pa.Table) -> None:
    table = io.BytesIO()
    csv.write_csv(truth, table)
    write_bytes(f"{folder}/truth.csv", table.getvalue())


def read_truth(folder: Url) -> pa.Table:
    options = csv.ConvertOptions(column_types=TRUTH)
    return csv.read_csv(io.BytesIO(read_bytes(f"{folder}/truth.csv")), convert_options=options)


def rad_header(
    n_traces: int, n_samples: int, window_ns: float, dx_m: float, more: dict[str, object]
) -> bytes:
    fields = {
        "SAMPLES": n_samples,
        "FREQUENCY": f"{1000 * n_samples / window_ns:.6f}",
        "TIMEWINDOW": f"{window_ns:.6f}",
        "DISTANCE FLAG": 1,
        "TIME FLAG": 0,
        "DISTANCE INTERVAL": f"{dx_m:.6f}",
        "TIME INTERVAL": "0.000000",
        "LAST TRACE": n_traces,
        "START POSITION": "0.000000",
        "STOP POSITION": f"{(n_traces - 1) * dx_m:.6f}",
        "UNITS": "m",
    }
    return "".join(f"{key}:{value}\r\n" for key, value in (fields | more).items()).encode()


def _header(road: Road) -> bytes:
    antenna = road.antenna
    array = {
        "ANTENNAS": f"{1000 * antenna.centre_ghz:.0f} MHz simulated array",
        "COMMENT": f"simulated {road.pavement.structure} pavement, seed {road.scene.seed}",
        "LAST TRACE": road.n_traces * antenna.n_channels,
        "NUMBER_OF_CH": antenna.n_channels,
        "CH_X_OFFSETS": " ".join(f"{offset_m:.4f}" for offset_m in antenna.offsets_m),
        "CH_Y_OFFSETS": " ".join(f"{lead * antenna.dx_m:.4f}" for lead in road.lead_traces),
    }
    return rad_header(road.n_traces, antenna.n_samples, antenna.window_ns, antenna.dx_m, array)


def _positions(road: Road) -> str:
    """A gently curving drive, somewhere at random."""
    draws, dx_m = Draws(road.scene.seed, 5), road.antenna.dx_m
    traces = np.unique(np.r_[0 : road.n_traces : round(_FIX_SPACING_M / dx_m), road.n_traces - 1])
    heading_rad = draws.even(0, 2 * np.pi) + Wander(draws, 0.4, 600, 8000)(traces * dx_m)
    steps_m = np.diff(traces, prepend=0) * dx_m
    start = draws.even(-55, 55), draws.even(-170, 170)
    latitude = start[0] + np.cumsum(steps_m * np.cos(heading_rad)) / metres_per_degree(start[0])[0]
    longitude = start[1] + np.cumsum(steps_m * np.sin(heading_rad) / metres_per_degree(latitude)[1])
    clock = np.datetime64("2025-01-01T09:00:00") + (traces * dx_m / _VAN_M_PER_S).astype(
        "timedelta64[s]"
    )
    return "".join(
        f"{trace + 1}\t{str(moment).replace('T', chr(9))}\t{abs(north):.9f}\t{'NS'[int(north < 0)]}"
        f"\t{abs(east):.9f}\t{'EW'[int(east < 0)]}\t100.000\tM\t0.020\r\n"
        for trace, moment, north, east in zip(traces, clock, latitude, longitude, strict=True)
    )
