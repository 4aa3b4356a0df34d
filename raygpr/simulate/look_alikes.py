"""Things that are built into a road and echo like distress."""

from dataclasses import dataclass, replace

import numpy as np

from raygpr.core.physics import speed_m_per_ns
from raygpr.simulate import bodies
from raygpr.simulate.bodies import Body, Shadow
from raygpr.simulate.distress import slit
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.scattering import Facets, Medium, Sheet


def _wire(medium: Medium) -> np.ndarray:
    """Thin metal returns nearly the pulse itself, inverted, where a strip returns its slope."""
    return -((1j * medium.frequency_ghz / medium.antenna.centre_ghz) ** -0.5)


def manhole(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    size_m = draws.even(0.45, min(1.0, room_m))
    top_m = 0.0 if draws.chance(0.7) else draws.even(0.02, 0.15)
    top_ns = medium.pavement.time_ns(top_m, x_m, y_m)
    shape = bodies.outline(
        draws, x_m, y_m, size_m, size_m, squareness=draws.pick((2, 2, 2, 50)), ragged=0
    )
    sheet = Sheet(*shape, bodies.constant(top_ns), bodies.constant(1.0))
    if top_m:
        response = -1 / (1 + draws.even(0.25, 0.6) * medium.delay(top_ns))
    else:
        response = (
            -bodies.ringing(draws, medium, draws.even(0.15, 0.75))
            - medium.pavement.surface_reflection
        )
    if medium.touching and not top_m:  # steel shorts the antenna
        response = medium.near.even(0, 0.3) * response - medium.near.even(0.5, 1) * medium.direct
    return Body("manhole", top_m, top_m + 0.05, [(sheet, response)], Shadow(sheet, 0, 0))


def pipe(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    pavement, half_swath_m = medium.pavement, medium.antenna.half_swath_m
    subgrade_m = float(pavement.interfaces_m(x_m, y_m)[-1])
    deepest_m = 0.7 * subgrade_m if pavement.structure == "deck" else subgrade_m + 0.1
    top_m = draws.even(min(0.15, deepest_m / 2), deepest_m)
    diameter_m = draws.log(0.04, 0.4)
    if room_m > 4 and draws.chance(0.2):
        length_m = draws.log(3, min(25, room_m))
        x, y = bodies.line(medium, x_m, y_m, length_m, draws.rng.normal(0, 0.1 / length_m))
    else:
        steepest = np.arctan(0.5 * room_m / half_swath_m)
        skew_rad = np.clip(draws.rng.normal(0, draws.pick((0.01, 0.1, 0.4))), -steepest, steepest)
        x, y = bodies.line(
            medium, x_m, 0, (2 * half_swath_m + 1.6) / np.cos(skew_rad), np.pi / 2 + skew_rad
        )
    top_ns = pavement.time_ns(top_m, x_m, y_m)
    filling = draws.pick(("metal", "metal", "air", "water"))
    response = _wire(medium)
    if filling != "metal":
        host, fill = pavement.layer_at(top_m).permittivity, 81.0 if filling == "water" else 1.0
        response = -response * bodies.bed(medium, host, fill, host, diameter_m)
    # A cylinder reflects like a strip as wide as its first Fresnel zone.
    area_m2 = (
        np.sqrt(diameter_m * speed_m_per_ns(pavement.permittivity) * medium.antenna.period_ns)
        / 2
        * medium.step_m
    )
    crown = Facets(x, y, np.full(len(x), top_ns), np.full(len(x), area_m2))
    response = bodies.with_multiple(draws, medium, response, top_ns)
    return Body("pipe", top_m, top_m + diameter_m, [(crown, response)], wet=filling == "water")


@dataclass(frozen=True)
class Mat:
    """Evenly spaced steel across the road, and perhaps along it."""

    depth_m: float
    spacing_m: float
    phase_m: float
    skew: float
    width_m: float
    cover: Wander
    # Bars along the road, relative to those across it. The antenna's polarisation sets this.
    lengthwise: float
    response: np.ndarray

    @staticmethod
    def draw(draws: Draws, medium: Medium) -> Mat:
        deepest_m = min(0.25, 0.6 * sum(layer.thickness_m for layer in medium.pavement.layers))
        depth_m = draws.log(0.035, deepest_m)
        time_ns = medium.pavement.time_ns(depth_m, 0, 0)
        spacing_m = draws.log(0.12, 0.6)
        return Mat(
            depth_m=depth_m,
            spacing_m=spacing_m,
            phase_m=draws.even(0, spacing_m),
            skew=draws.rng.normal(0, 0.04),
            width_m=medium.wavelength_m * draws.log(0.08, 0.3),
            cover=Wander(draws, draws.even(0.01, 0.1), 0.5, 30, redness=0.4),
            lengthwise=draws.pick((0, 0, 0.15, 0.5)),
            response=bodies.with_multiple(draws, medium, _wire(medium), time_ns),
        )

    def between(self, medium: Medium, start_m: float, end_m: float) -> Body:
        reach_m = medium.antenna.half_swath_m + 0.3
        first_m = start_m + (self.phase_m - start_m) % self.spacing_m
        bars_m = np.arange(first_m, max(end_m, first_m + 0.01), self.spacing_m)
        x, y = np.meshgrid(bars_m, np.arange(-reach_m, reach_m, medium.step_m))
        grids = [(x + self.skew * y + 0.3 * self.spacing_m * self.cover(7 * x), y, 1.0)]
        if self.lengthwise and len(bars_m) > 2:
            across_m = np.arange(self.phase_m - reach_m, reach_m, 1.3 * self.spacing_m)
            x, y = np.meshgrid(np.arange(bars_m[0], bars_m[-1], medium.step_m), across_m)
            grids.append((x, y, self.lengthwise))
        time_ns = medium.pavement.time_ns(self.depth_m, 0, 0)
        parts: list[tuple[Sheet | Facets, np.ndarray | complex]] = []
        for x, y, strength in grids:
            x, y = x.ravel(), y.ravel()
            area_m2 = np.full(len(x), strength * self.width_m * medium.step_m)
            parts.append((Facets(x, y, time_ns * (1 + self.cover(x, y)), area_m2), self.response))
        return Body("rebar", self.depth_m, self.depth_m + 0.02, parts)


def rebar(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    """A reinforced slab, such as the roof of a culvert."""
    length_m = draws.log(0.6, min(15, room_m))
    return Mat.draw(draws, medium).between(medium, x_m - length_m / 2, x_m + length_m / 2)


def joints(draws: Draws, medium: Medium, length_m: float) -> list[Body]:
    """Sawn joints at the even spacing of a concrete pavement's slabs, most with dowels."""
    k = next(k for k, layer in enumerate(medium.pavement.layers) if layer.material == "concrete")
    spacing_m, skew_rad = draws.even(3.5, 6), draws.pick((0, 0, 0, 0.165))
    width_m, dowelled = draws.even(0.008, 0.025), draws.chance(0.75)
    reach_m = medium.antenna.half_swath_m + 0.5
    dowels_m = np.arange(draws.even(0, 0.3) - reach_m, reach_m, 0.3)
    dowel_m2 = medium.wavelength_m * draws.log(0.03, 0.2) * medium.step_m
    made = []
    for x_m in np.arange(draws.even(0.3, spacing_m), length_m - 0.3, spacing_m):
        top_m, bottom_m = np.r_[0, medium.pavement.interfaces_m(x_m, 0.0)][k : k + 2]
        x, y = bodies.line(medium, x_m, 0, 2 * reach_m, np.pi / 2 + skew_rad)
        joint = slit(
            draws, medium, x, y, np.full(len(x), width_m * draws.log(0.7, 1.4)), top_m, bottom_m
        )
        if dowelled:
            x, y = (
                grid.ravel()
                for grid in np.meshgrid(np.arange(-0.23, 0.23, medium.step_m), dowels_m)
            )
            time_ns = np.full(len(x), medium.pavement.time_ns((top_m + bottom_m) / 2, x_m, 0))
            steel = Facets(x_m + x - y * np.tan(skew_rad), y, time_ns, np.full(len(x), dowel_m2))
            joint = replace(joint, parts=[*joint.parts, (steel, _wire(medium))])
        made.append(joint)
    return made


MAKERS = {maker.__name__: maker for maker in (manhole, pipe, rebar)}
