"""What gprMax gives over each target, as tables that roads are laid from."""

import io
from dataclasses import dataclass, fields
from functools import cache
from importlib.resources import files
from itertools import groupby

import numpy as np
import pyarrow as pa
from pyarrow import parquet

from raygpr.core.errors import DataError
from raygpr.core.storage import storage_errors, write_bytes
from raygpr.simulate.fullwave import targets
from raygpr.simulate.fullwave.solver import Solver
from raygpr.simulate.fullwave.targets import FLAT, MENU, SOLID, STEP_CELLS, Ground, Target

# Each set's seed, its grounds, the targets in each, and whether it has three dimensions or two.
SETS = {
    "val": (1, 3, len(MENU), SOLID),
    "train-flat": (2, 42, 6, FLAT),
    "train": (3, 12, 7, SOLID),
    "test": (4, 6, len(MENU), SOLID),
}
_BAND_GHZ = (0.45, 2.0)


@dataclass(frozen=True)
class Response:
    """One target. `scattered` (shot, sample) is what it adds to `background`, whose peak is 1."""

    ground: int
    centre_ghz: float
    window_ns: float
    permittivity: float
    interface_ns: float
    background: np.ndarray
    kind: str
    wet: bool
    round: bool
    radius_m: float
    top_m: float
    bottom_m: float
    top_ns: float
    bottom_ns: float
    # The shots' distances from its middle.
    first_m: float
    step_m: float
    scattered: np.ndarray


def drawn(name: str) -> list[tuple[Ground, list[Target]]]:
    """The grounds' frequencies are spread evenly over the band. Concrete also has a joint."""
    seed, n_grounds, n_targets, reach = SETS[name]
    scenes = []
    for number in range(n_grounds):
        rng = np.random.default_rng((8, seed, number))
        share = (number + rng.random()) / n_grounds
        centre_ghz = round(_BAND_GHZ[0] * (_BAND_GHZ[1] / _BAND_GHZ[0]) ** share, 3)
        ground = targets.draw_ground(rng, centre_ghz, reach)
        menu = [MENU[(number * n_targets + k) % len(MENU)] for k in range(n_targets)]
        menu += [("joint", False)] * ground.concrete
        scenes.append((ground, [targets.draw_target(rng, ground, *one) for one in menu]))
    return scenes


def write_responses(out: str, solver: Solver) -> None:
    """The tables that `solved` reads."""
    for name in SETS:
        scenes, rows = drawn(name), []
        runs = solver([ground.shots(one) for ground, own in scenes for one in (None, *own)])
        for number, (ground, own) in enumerate(scenes):
            (background,) = next(runs)
            rows += [vars(response(number, ground, one, background, next(runs))) for one in own]
        flat = [row | {"scattered": row["scattered"].ravel()} for row in rows]
        content = io.BytesIO()
        parquet.write_table(
            pa.Table.from_pylist(flat), content, compression="zstd", use_dictionary=False
        )
        with storage_errors(out, DataError):
            write_bytes(f"{out}/{name}.parquet", content.getvalue())


def response(
    number: int, ground: Ground, target: Target, background: np.ndarray, shots: np.ndarray
) -> Response:
    peak, cell_m = np.abs(background).max(), ground.cell_m
    # Rounded to 11 bits, so that the table compresses.
    mantissa, exponent = np.frexp((shots - background) / peak)
    return Response(
        ground=number,
        centre_ghz=ground.centre_ghz,
        window_ns=ground.window_ns,
        permittivity=ground.layers[0][1][0],
        interface_ns=ground.time_ns(ground.layers[1][0]),
        background=background / peak,
        kind=target.kind,
        wet=target.wet,
        round=target.round,
        radius_m=target.radius_cells * cell_m,
        top_m=target.top_cells * cell_m,
        bottom_m=target.bottom_cells * cell_m,
        top_ns=ground.time_ns(target.top_cells),
        bottom_ns=ground.time_ns(target.bottom_cells),
        first_m=target.places_cells.start * cell_m,
        step_m=STEP_CELLS * cell_m,
        scattered=np.ldexp(mantissa.astype(np.float16).astype(np.float32), exponent),
    )


@cache
def solved(name: str) -> list[list[Response]]:
    """A set that ships with raygpr, ground by ground."""
    content = (files(__package__) / "solved" / f"{name}.parquet").read_bytes()
    table = parquet.ParquetFile(io.BytesIO(content)).read(use_threads=False)
    responses = []
    for row in table.select([field.name for field in fields(Response)]).to_pylist():
        background = np.array(row["background"], np.float32)
        scattered = np.array(row["scattered"], np.float32).reshape(-1, len(background))
        responses.append(Response(**row | {"background": background, "scattered": scattered}))
    return [list(own) for _, own in groupby(responses, lambda one: one.ground)]


def training_grounds() -> list[list[Response]]:
    """Those of three dimensions are fewer and truer, so each comes three times."""
    return 3 * solved("train") + solved("train-flat")
