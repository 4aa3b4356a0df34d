"""Random numbers and random fields for the simulator."""

import math
from collections.abc import Sequence

import numpy as np


class Draws:
    """A seeded generator, with the few distributions that scenes are drawn from."""

    def __init__(self, *seed: int) -> None:
        self.rng = np.random.default_rng(seed)

    def even(self, low: float, high: float) -> float:
        return float(low + (high - low) * self.rng.random())

    def log(self, low: float, high: float) -> float:
        return math.exp(self.even(math.log(low), math.log(high)))

    def chance(self, share: float) -> bool:
        return bool(self.rng.random() < share)

    def sign(self) -> int:
        return 1 if self.chance(0.5) else -1

    def pick[T](self, options: Sequence[T]) -> T:
        return options[int(self.rng.integers(len(options)))]


class Wander:
    """A smooth random field over the road, with mean 0 and deviation `size`.

    It is a sum of plane waves, so any stretch can be evaluated without the rest.
    """

    def __init__(
        self,
        draws: Draws,
        size: float,
        shortest_m: float,
        longest_m: float,
        *,
        redness: float = 0.7,
    ) -> None:
        n_waves = 10
        steps = (np.arange(n_waves) + draws.rng.random(n_waves)) / n_waves
        wavelength_m = shortest_m * (longest_m / shortest_m) ** steps
        weight = wavelength_m**redness
        self._weight = size * weight * np.sqrt(2 / np.sum(weight**2))
        self._along = 2 * np.pi / wavelength_m
        self._across = self._along * draws.rng.normal(0, 0.8, n_waves)
        self._phase = draws.rng.uniform(0, 2 * np.pi, n_waves)

    def __call__(self, x_m: np.ndarray | float, y_m: np.ndarray | float = 0.0) -> np.ndarray:
        along = np.asarray(x_m)[..., None] * self._along + self._phase
        across = np.asarray(y_m)[..., None] * self._across
        # Split by the sine rule, a grid costs one sine for each row and each column.
        return np.einsum("...k,...k", self._weight * np.sin(along), np.cos(across)) + np.einsum(
            "...k,...k", self._weight * np.cos(along), np.sin(across)
        )
