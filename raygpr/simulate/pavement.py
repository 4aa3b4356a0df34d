"""Layered pavements whose thicknesses wander."""

from dataclasses import dataclass, replace

import numpy as np

from raygpr.core.physics import LIGHT_M_PER_NS, reflection, speed_m_per_ns
from raygpr.simulate.draws import Draws, Wander

# Permittivity, and how strongly the aggregate scatters.
_MATERIALS = {
    "asphalt": (4.0, 7.0, 0.7),
    "concrete": (6.0, 10.0, 0.8),
    "cemented": (6.5, 11.0, 1.0),
    "granular": (5.5, 12.0, 1.5),
    "soil": (8.0, 22.0, 1.2),
    "air": (1.0, 1.0, 0.1),
}
_SURFACING, _BINDER = ("asphalt", 0.035, 0.07), ("asphalt", 0.05, 0.12)
_BASE = ("granular", 0.12, 0.3)
# Layers from the top, with their least and greatest thickness in metres, and what lies beneath.
_STRUCTURES = {
    "flexible": ([_SURFACING, _BINDER, _BASE, ("granular", 0.1, 0.25)], "soil"),
    "thin": ([("asphalt", 0.06, 0.2), ("granular", 0.15, 0.4)], "soil"),
    "semi-rigid": (
        [_SURFACING, _BINDER, _BINDER, ("cemented", 0.15, 0.35), ("granular", 0.1, 0.2)],
        "soil",
    ),
    "jointed": ([("concrete", 0.18, 0.32), _BASE], "soil"),
    "reinforced": ([("concrete", 0.2, 0.32), ("cemented", 0.1, 0.2)], "soil"),
    "composite": ([("asphalt", 0.05, 0.15), ("concrete", 0.18, 0.28), _BASE], "soil"),
    "deck": ([("concrete", 0.18, 0.45)], "air"),
    "inverted": ([_SURFACING, _BINDER, ("granular", 0.1, 0.18), ("cemented", 0.18, 0.3)], "soil"),
    "full-depth": ([_SURFACING, _BINDER, _BINDER, ("asphalt", 0.08, 0.15)], "soil"),
}
# Each layer's thickness in metres and its permittivity. Those that end this near the top are bound.
Given = tuple[tuple[float, float], ...]
_BOUND_M = 0.35
# Kept out of training, so that tests meet pavements of a new build.
UNSEEN_STRUCTURES = ("inverted", "full-depth")
STRUCTURES = tuple(name for name in _STRUCTURES if name not in UNSEEN_STRUCTURES)


@dataclass(frozen=True)
class Layer:
    material: str
    thickness_m: float
    permittivity: float
    scattering: float

    @property
    def bound(self) -> bool:
        return self.material in ("asphalt", "concrete", "cemented")

    @property
    def two_way_ns(self) -> float:
        return 2 * self.thickness_m / speed_m_per_ns(self.permittivity)


class Pavement:
    """A stack of layers over a half space. Interface `k` is the bottom of layer `k`."""

    def __init__(self, draws: Draws, structure: str, length_m: float, given: Given = ()) -> None:
        def layer(material: str, thinnest_m: float, thickest_m: float) -> Layer:
            low, high, scattering = _MATERIALS[material]
            thickness_m = draws.even(thinnest_m, thickest_m)
            return Layer(
                material, thickness_m, draws.even(low, high), scattering * draws.log(0.6, 1.6)
            )

        stack, beneath = _STRUCTURES[structure]
        self.structure = structure
        self.layers = [layer(*row) for row in stack]
        if given:
            bottoms_m = np.cumsum([thickness_m for thickness_m, _ in given])
            stack = [_BINDER if not k or m < _BOUND_M else _BASE for k, m in enumerate(bottoms_m)]
            self.layers = [
                replace(layer(*row), thickness_m=thickness_m, permittivity=permittivity)
                for row, (thickness_m, permittivity) in zip(stack, given, strict=True)
            ]
        self.beneath = layer(beneath, 1, 1)
        # Loss: a quality factor that takes high frequencies first, and conduction.
        self.quality = draws.log(18, 90)
        self.conduction_per_ns = draws.log(0.015, 0.15)
        unevenness = draws.log(0.015, 0.08) * (0.05 if draws.chance(0.1) else 1)
        self._thickness = [Wander(draws, unevenness * draws.log(0.6, 1.4), 1.5, 150) for _ in stack]
        self._moisture = [Wander(draws, 3 * unevenness, 1.5, 80, redness=0.5) for _ in stack]
        # Where one paving contract meets the next, the lower layers change over a few metres.
        self._changes = [
            (draws.even(0, length_m), draws.log(0.5, 6), draws.rng.uniform(-0.12, 0.12, len(stack)))
            for _ in range(draws.rng.poisson(min(length_m / 400, 4)))
        ]

    @property
    def subgrade_ns(self) -> float:
        return sum(layer.two_way_ns for layer in self.layers)

    @property
    def permittivity(self) -> float:
        """The single value that a core through the whole pavement would give."""
        depth_m = sum(layer.thickness_m for layer in self.layers)
        return (LIGHT_M_PER_NS * self.subgrade_ns / (2 * depth_m)) ** 2

    def _stretch(self, x_m: np.ndarray | float, y_m: np.ndarray | float) -> np.ndarray:
        stretch = np.stack([1 + wander(x_m, y_m) for wander in self._thickness], axis=-1)
        for at_m, ramp_m, change in self._changes:
            stretch += np.tanh((np.asarray(x_m) - at_m) / ramp_m)[..., None] * change / 2
        return stretch

    def interfaces_m(self, x_m: np.ndarray | float, y_m: np.ndarray | float) -> np.ndarray:
        return np.cumsum(self._stretch(x_m, y_m) * [layer.thickness_m for layer in self.layers], -1)

    def interfaces_ns(self, x_m: np.ndarray | float, y_m: np.ndarray | float) -> np.ndarray:
        return np.cumsum(self._stretch(x_m, y_m) * [layer.two_way_ns for layer in self.layers], -1)

    @property
    def surface_reflection(self) -> float:
        return reflection(1, self.layers[0].permittivity)

    def echo_strengths(self, x_m: np.ndarray, y_m: np.ndarray) -> np.ndarray:
        """Each interface's reflection, less what the interfaces above it turn back."""
        permittivity = [layer.permittivity for layer in (*self.layers, self.beneath)]
        strengths, through = [], 1.0
        for k, moisture in enumerate(self._moisture):
            coefficient = reflection(permittivity[k], permittivity[k + 1])
            strengths.append(through * coefficient * (1 + moisture(x_m, y_m)))
            through *= 1 - coefficient**2
        return np.stack(strengths, axis=-1)

    def time_ns(self, depth_m: float, x_m: float, y_m: float) -> float:
        depths_m, times_ns = self.interfaces_m(x_m, y_m), self.interfaces_ns(x_m, y_m)
        return float(
            np.interp(
                depth_m,
                [0, *depths_m, depths_m[-1] + self.beneath.thickness_m],
                [0, *times_ns, times_ns[-1] + self.beneath.two_way_ns],
            )
        )

    def layer_at(self, depth_m: float) -> Layer:
        bottoms_m = np.cumsum([layer.thickness_m for layer in self.layers])
        return (*self.layers, self.beneath)[int(np.searchsorted(bottoms_m, depth_m))]
