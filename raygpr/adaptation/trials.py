"""Plant defects in a user's road, and count how many a model finds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from raygpr.adaptation.pieces import Piece
from raygpr.core import detectability
from raygpr.core.detectability import Cell
from raygpr.core.physics import COLUMN_M, speed_m_per_ns
from raygpr.datasets.planting import from_full_wave, from_simulator, planted
from raygpr.evaluation.defects import Comparison, compare
from raygpr.pipeline.window import Inspector
from raygpr.processing.grid import compress, expand
from raygpr.simulate import Scene
from raygpr.simulate.draws import Draws

TRIAL_COLUMNS = 900
_SHORTEST_COLUMNS = 32
_DEFECTS_PER_KM, _LOOK_ALIKES_PER_KM = 280, 60
_FULL_WAVE_SHARE = 0.3
# No other set of scenes has these seeds.
_FIRST_SEED = 600_000_000


def sown(
    draws: Draws, pieces: Sequence[Piece], *, to_learn: bool, physical: bool = False
) -> tuple[Piece, pa.Table]:
    """A run of one of the pieces with things planted in it, and their truth."""
    lengths = np.array([piece.n_columns for piece in pieces])
    piece, n_columns = (
        pieces[draws.rng.choice(len(pieces), p=lengths / lengths.sum())],
        TRIAL_COLUMNS,
    )
    if to_learn and piece.n_columns < TRIAL_COLUMNS / 4 and draws.chance(0.5):
        # The ends of a short survey are much of it.
        n_columns = max(_SHORTEST_COLUMNS, round(piece.n_columns * draws.even(1, 3)))
    piece = piece.drawn(draws, n_columns)
    if to_learn:  # the next stretch's clutter may be stronger or fainter
        piece.road.slices.values[:] = compress(
            expand(piece.road.slices.values) * draws.log(0.7, 1.4)
        )
    if to_learn and draws.chance(_FULL_WAVE_SHARE):
        echoes, truth = from_full_wave(draws, piece.road, gap_m=2)
    else:
        at_least_one = 1000 / (n_columns * COLUMN_M)
        seed = _FIRST_SEED + int(draws.rng.integers(10**8))
        scene = Scene(0, seed, max(_DEFECTS_PER_KM, at_least_one), _LOOK_ALIKES_PER_KM)
        echoes, truth = from_simulator(
            draws, piece.road, piece.permittivity, scene, physical=physical
        )
    return replace(piece, road=planted(draws, piece.road, (echoes, truth))), truth


def trial(piece: Piece, truth: pa.Table, inspector: Inspector) -> Comparison:
    return compare(piece.findings(inspector), at_depths(truth, piece.permittivity))


def at_depths(truth: pa.Table, permittivity: float) -> pa.Table:
    """With the depths that one permittivity gives, as findings have them."""
    top_m = truth["time_top_ns"].to_numpy() * speed_m_per_ns(permittivity) / 2
    return truth.set_column(truth.schema.get_field_index("depth_top_m"), "depth_top_m", [top_m])


def cells(result: Comparison) -> list[Cell]:
    defects = result.defects
    sides_m = [
        defects[high].to_numpy() - defects[low].to_numpy()
        for low, high in (("chainage_start_m", "chainage_end_m"), ("offset_min_m", "offset_max_m"))
    ]
    sizes = np.take(
        detectability.SIZES, np.digitize(np.maximum(*sides_m), detectability.SIZE_EDGES_M)
    )
    depths = np.take(
        detectability.DEPTHS, np.digitize(defects["depth_top_m"], detectability.DEPTH_EDGES_M)
    )
    keys = list(zip(defects["kind"].to_pylist(), sizes.tolist(), depths.tolist(), strict=True))
    found = Counter(
        key for key, kind in zip(keys, defects["found_as"].to_pylist(), strict=True) if kind
    )
    return [
        Cell(kind=kind, size=size, depth=depth, n_planted=n, n_found=found[kind, size, depth])
        for (kind, size, depth), n in sorted(Counter(keys).items())
    ]
