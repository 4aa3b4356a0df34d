"""What a model finds of the simulated defects that were planted in a user's own recordings."""

from pydantic import BaseModel

SIZES = ("up to 0.5 m", "0.5 to 1.5 m", "over 1.5 m")
DEPTHS = ("up to 0.05 m", "0.05 to 0.2 m", "0.2 to 0.4 m", "over 0.4 m")
SIZE_EDGES_M, DEPTH_EDGES_M = (0.5, 1.5), (0.05, 0.2, 0.4)


class Cell(BaseModel):
    kind: str
    # Of the longer side under the antennas, and of the top.
    size: str
    depth: str
    n_planted: int
    n_found: int


class Detectability(BaseModel):
    # The surveys, and how much of them was kept out of the fine-tuning to be planted in.
    sources: list[str]
    kept_out_m: float
    cells: list[Cell]

    def count(self, **wanted: str) -> tuple[int, int]:
        """How many were found, and how many planted, of this kind, size or depth."""
        cells = [one for one in self.cells if wanted.items() <= vars(one).items()]
        return sum(one.n_found for one in cells), sum(one.n_planted for one in cells)
