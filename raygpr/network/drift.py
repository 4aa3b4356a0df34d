"""Line a survey up with the earlier ones of its road, by what both of them found."""

from dataclasses import dataclass

import numpy as np

from raygpr.network.reviewed import same_depth
from raygpr.network.spans import overlapping, shared, sizes

MOST_DRIFT_M = 15.0
_STEP_M, _BLOCK_M = 0.25, 50.0
_SHIFTS_M = np.arange(-MOST_DRIFT_M, MOST_DRIFT_M + _STEP_M / 2, _STEP_M)
# In votes, of which a pair that looks alike has one: for each metre of shift, and of its change.
_SHIFT_COST, _CHANGE_COST = 0.1, 1.0
_CHANGES = _CHANGE_COST * np.abs(_SHIFTS_M[:, None] - _SHIFTS_M)
_AGREEMENT_M, _MOST_ASIDE_M = 0.35, 1.0
# With this many findings each and so few in common, two surveys show different pavement.
_LEAST_TO_DOUBT, _LEAST_SHARE = 10, 0.2


@dataclass(frozen=True)
class Marks:
    """Findings, as landmarks."""

    boxes: np.ndarray
    tops_ns: np.ndarray
    kinds: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> Marks:
        return Marks(self.boxes[rows], self.tops_ns[rows], self.kinds[rows])

    @property
    def centres_m(self) -> np.ndarray:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2


@dataclass(frozen=True)
class Drift:
    """What to add to a survey's chainages and offsets."""

    at_m: np.ndarray
    along_m: np.ndarray
    across_m: float = 0.0

    def moved(self, boxes: np.ndarray) -> np.ndarray:
        moved = boxes + self.across_m * np.array([0, 1, 0, 1])
        moved[:, 0::2] += np.interp(boxes[:, 0::2], self.at_m, self.along_m)
        return moved


NO_DRIFT = Drift(np.zeros(1), np.zeros(1))


def measure_drift(own: Marks, earlier: Marks, n_comparable: int) -> Drift | None:
    """None if they do not line up. `n_comparable` is the fewer of their counts on common road."""
    here_m, there_m = own.centres_m, earlier.centres_m
    mine, theirs = overlapping(here_m[:, :1] + (-MOST_DRIFT_M, MOST_DRIFT_M), there_m[:, [0, 0]])
    a, b = own[mine], earlier[theirs]
    alike = (a.kinds == b.kinds) & same_depth(a.tops_ns, b.tops_ns)
    alike &= shared(a.boxes, b.boxes)[:, 1] > -_MOST_ASIDE_M / 2
    # The middle of one that has grown, or that a survey saw only part of, has moved.
    alike &= np.abs(sizes(a.boxes) - sizes(b.boxes))[:, 0] < 2 * _AGREEMENT_M
    misfit = (sizes(a.boxes) - sizes(b.boxes)) / (0.3 + 0.3 * (sizes(a.boxes) + sizes(b.boxes)))
    votes = np.exp(-np.square(misfit).sum(axis=1) / 2)[alike]
    mine, theirs = mine[alike], theirs[alike]
    at_m, apart_m = here_m[mine, 0], there_m[theirs] - here_m[mine]
    agrees = np.abs(apart_m[:, 0] - _likeliest(at_m, apart_m[:, 0], votes)) < 1.5 * _AGREEMENT_M
    if n_comparable >= _LEAST_TO_DOUBT and len(set(mine[agrees])) < _LEAST_SHARE * n_comparable:
        return None
    if not agrees.any():
        return NO_DRIFT
    order = np.flatnonzero(agrees)[np.argsort(at_m[agrees])]
    near = np.lib.stride_tricks.sliding_window_view(np.pad(apart_m[order, 0], 2, "symmetric"), 5)
    across_m = float(np.median(apart_m[order, 1]).clip(-_MOST_ASIDE_M, _MOST_ASIDE_M))
    return Drift(at_m[order], np.median(near, axis=1), across_m)


def _likeliest(at_m: np.ndarray, apart_m: np.ndarray, votes: np.ndarray) -> np.ndarray:
    """The shift at each pair, on the path through blocks of road that most pairs vote for.

    A wheel's error grows along the road, so one shift would not do.
    """
    blocks, block_of = np.unique(at_m // _BLOCK_M, return_inverse=True)
    gains = np.zeros((len(blocks), len(_SHIFTS_M)))
    nearest = np.rint((apart_m + MOST_DRIFT_M) / _STEP_M).astype(int)
    for step in range(-3, 4):
        places = (nearest + step).clip(0, len(_SHIFTS_M) - 1)
        closeness = np.exp(-np.square((_SHIFTS_M[places] - apart_m) / _AGREEMENT_M) / 2)
        np.add.at(gains, (block_of, places), votes * closeness * (places == nearest + step))
    best, totals = -_SHIFT_COST * np.abs(_SHIFTS_M), []
    for gain in gains:
        totals.append(best := (best - _CHANGES).max(axis=1) + gain)
    path = [int(best.argmax())]
    for total in totals[-2::-1]:
        path.append(int((total - _CHANGES[path[-1]]).argmax()))
    return _SHIFTS_M[path[::-1]][block_of]
