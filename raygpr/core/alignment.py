"""How a survey lies on its route."""

from dataclasses import dataclass

import numpy as np

from raygpr.core.track import extended


@dataclass(frozen=True)
class Alignment:
    """At two or more distances from the first trace: the chainage, and the survey's offset.

    Offsets on the road are to the right, facing the way that chainage rises.
    """

    along_m: np.ndarray
    chainage_m: np.ndarray
    shift_m: np.ndarray

    @staticmethod
    def straight(start_m: float, *, backward: bool) -> Alignment:
        along_m = np.array([0.0, 1024.0])
        return Alignment(along_m, start_m + (-along_m if backward else along_m), np.zeros(2))

    @property
    def sign(self) -> int:
        return 1 if self.chainage_m[-1] > self.chainage_m[0] else -1

    def chainage(self, along_m: np.ndarray) -> np.ndarray:
        return extended(along_m, self.along_m, self.chainage_m)

    def along(self, chainage_m: np.ndarray) -> np.ndarray:
        return extended(self.sign * chainage_m, self.sign * self.chainage_m, self.along_m)

    def shift(self, along_m: np.ndarray) -> np.ndarray:
        return np.interp(np.nan_to_num(along_m), self.along_m, self.shift_m)

    def to_road(self, boxes_m: np.ndarray) -> np.ndarray:
        """(..., 4) of start, left, stop and right, from the survey's frame to the road's."""
        along_m = boxes_m[..., 0::2]
        shift_m = self.shift(along_m.mean(axis=-1, keepdims=True))
        return self._box(self.chainage(along_m), shift_m + self.sign * boxes_m[..., 1::2])

    def from_road(self, boxes_m: np.ndarray) -> np.ndarray:
        along_m = self.along(boxes_m[..., 0::2])
        shift_m = self.shift(along_m.mean(axis=-1, keepdims=True))
        return self._box(along_m, self.sign * (boxes_m[..., 1::2] - shift_m))

    def _box(self, along_m: np.ndarray, across_m: np.ndarray) -> np.ndarray:
        corners = np.stack([along_m, across_m], axis=-1)[..., :: self.sign, :]
        return corners.reshape(*corners.shape[:-2], 4)
