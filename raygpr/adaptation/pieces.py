"""Pieces of a user's road, processed and held in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import LEFT, RIGHT, START, STOP
from raygpr.core.physics import COLUMN_M
from raygpr.core.schemas import TRUTH
from raygpr.core.site import Site
from raygpr.core.survey import Survey
from raygpr.datasets.strips import Labelled, labelled_by
from raygpr.pipeline.conclude import Naming, conclude
from raygpr.pipeline.plan import Plan, Window
from raygpr.pipeline.window import Inspector
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import Slices
from raygpr.processing.slicing import slice_survey
from raygpr.processing.tiles import count_tiles
from raygpr.simulate.draws import Draws

_PIECE_COLUMNS, _MOST_PIECES = 2000, 20
# Wide, deep arrays get fewer pieces, which bounds the memory and the time.
_MOST_CELLS = 80_000_000
# Each piece's first part trains, its second chooses between models, and its last is only charted.
_SPLITS = {"train": (0, 0.6), "val": (0.6, 0.8), "chart": (0.8, 1)}
_LEAST_LIVE = 0.5


@dataclass(frozen=True)
class Piece:
    """Its chainage starts at 0, and its rows lie evenly about offset 0."""

    road: Labelled
    permittivity: float
    source: str

    @property
    def n_columns(self) -> int:
        return self.road.slices.grid.n_columns

    def findings(self, inspector: Inspector) -> pa.Table:
        """What `score` would list here."""
        slices, site = self.road.slices, Site(permittivity=self.permittivity)
        offsets_m, nowhere = slices.grid.row_offsets_m, (0.0,) * slices.grid.n_rows
        survey = Survey(
            self.source,
            "processed",
            _no_traces,
            self.n_columns,
            0,
            0,
            COLUMN_M,
            offsets_m,
            nowhere,
            site=site,
        )
        window = Window(survey, self.road.calibration, range(count_tiles(self.n_columns)))
        inspected = [inspector.on_slices(window, slices)]
        return conclude(
            Plan(survey, (window,)), inspected, Naming(""), inspector.models, inspector.settings
        ).findings

    def split(self, name: str) -> Piece:
        return self._of_columns(
            np.arange(*(round(share * self.n_columns) for share in _SPLITS[name]))
        )

    def drawn(self, draws: Draws, n_columns: int) -> Piece:
        """Any run of it, either way. Where it is too short, it is driven there and back."""
        own = self.n_columns
        first = draws.rng.integers(own - n_columns + 1 if own >= n_columns else own)
        places = (first + own * draws.chance(0.5) + np.arange(n_columns)) % (2 * own)
        piece = self._of_columns(np.minimum(places, 2 * own - 1 - places))
        return piece._mirrored() if draws.chance(0.5) else piece

    def _of_columns(self, columns: np.ndarray) -> Piece:
        road = self.road
        under = (columns + 0.5 >= road.bounds[:, [START]]) & (
            columns + 0.5 <= road.bounds[:, [STOP]]
        )
        which, edges = np.nonzero(np.diff(under, prepend=False, append=False))
        which, bounds = which[::2], road.bounds[which[::2]]
        bounds[:, [START, STOP]] = edges.reshape(-1, 2)
        kept = {"bounds": bounds, "labels": road.labels[which], "echo_ends": road.echo_ends[which]}
        return self._with_values(road.slices.values[columns], road.slices.live[columns], **kept)

    def _mirrored(self) -> Piece:
        slices, bounds = self.road.slices, self.road.bounds.copy()
        bounds[:, [LEFT, RIGHT]] = slices.grid.n_rows - bounds[:, [RIGHT, LEFT]]
        return self._with_values(slices.values[:, ::-1], slices.live[:, ::-1], bounds=bounds)

    def _with_values(self, values: np.ndarray, live: np.ndarray, **fields: Any) -> Piece:
        grid = replace(self.road.slices.grid, n_columns=len(values))
        slices, calibration = (
            Slices(values, live, 0, grid),
            replace(self.road.calibration, grid=grid),
        )
        road = replace(self.road, slices=slices, images=slices, calibration=calibration, **fields)
        return replace(self, road=road)


def _no_traces(start: int, stop: int) -> np.ndarray:
    raise AssertionError("a piece holds slices, and no traces")


def spread_over(plans: Sequence[Plan]) -> list[tuple[Plan, range]]:
    """Up to 2 km, in pieces that lie evenly over the surveys."""
    every, most = [], _MOST_PIECES
    for plan in plans:
        grid = plan.windows[0].calibration.grid
        n_columns, n_cells = grid.n_columns, grid.n_rows * grid.n_slices
        most = min(most, max(_MOST_CELLS // (min(n_columns, _PIECE_COLUMNS) * n_cells), 1))
        edges = np.linspace(0, n_columns, -(-n_columns // _PIECE_COLUMNS) + 1).astype(int)
        every += [(plan, range(*pair)) for pair in pairwise(edges.tolist())]
    picks = np.linspace(0, len(every) - 1, min(len(every), most))
    return [every[k] for k in picks.round().astype(int)]


def read_pieces(plan: Plan, columns: range) -> list[Piece]:
    """Return a volume as one piece, and each profile as its own. Mostly faulty ones are omitted."""
    survey, calibration = plan.survey, plan.windows[0].calibration
    slices = slice_survey(survey, calibration, columns.start, columns.stop)
    parts = [(slices, calibration)]
    if calibration.profiles:
        parts = [
            (slices.select_row(row), profile) for row, profile in enumerate(calibration.profiles)
        ]
    pieces = [_build_piece(survey, *part) for part in parts]
    return [
        piece
        for piece in pieces
        if all(piece.split(name).road.slices.live.mean() > _LEAST_LIVE for name in _SPLITS)
    ]


def _build_piece(survey: Survey, slices: Slices, calibration: Calibration) -> Piece:
    grid = slices.grid
    offsets_m = (np.arange(grid.n_rows) - (grid.n_rows - 1) / 2) * grid.pitch_m
    grid = replace(grid, origin_m=0, n_columns=len(slices.values), row_offsets_m=tuple(offsets_m))
    slices = Slices(slices.values.copy(), slices.live, 0, grid)
    road = labelled_by(Draws(0), slices, replace(calibration, grid=grid), TRUTH.empty_table())
    return Piece(replace(road, images=slices), survey.permittivity, survey.url)
