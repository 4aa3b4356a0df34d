"""The five kinds of distress. Each maker centres one at (`x_m`, `y_m`), no longer than `room_m`."""

from dataclasses import replace

import numpy as np

from raygpr.core.physics import LIGHT_M_PER_NS, reflection
from raygpr.simulate import bodies
from raygpr.simulate.bodies import Body, Shadow
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.scattering import Facets, Medium, Sheet

_WET_SHARE = 0.3


def _blob(draws: Draws, x_m: float, y_m: float, size_m: float) -> bodies.Outline:
    if draws.chance(0.15):  # a trench or a washout that crosses the road
        return bodies.outline(draws, x_m, y_m, size_m, 6, squareness=30, ragged=0)
    squareness = draws.pick((2, 2, 2, 3, 30))
    ragged = draws.pick((0, 0.1, 0.2, 0.3))
    width_m = float(np.clip(size_m * draws.log(0.6, 1.6), 0.2, 3))
    return bodies.outline(draws, x_m, y_m, size_m, width_m, squareness=squareness, ragged=ragged)


def _any_depth_m(
    draws: Draws, medium: Medium, x_m: float, y_m: float, shallowest_m: float
) -> float:
    """At an interface, where most damage starts, or anywhere else down to the subgrade."""
    interfaces_m = medium.pavement.interfaces_m(x_m, y_m)
    if medium.pavement.structure == "deck":
        return draws.even(shallowest_m, 0.7 * interfaces_m[-1])
    if draws.chance(0.45):
        return float(draws.pick(list(interfaces_m)))
    return draws.even(shallowest_m, interfaces_m[-1])


def void(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    if draws.chance(0.35 if medium.pavement.layers[0].material == "concrete" else 0.2):
        return _pit(draws, medium, x_m, y_m, room_m)
    size_m = draws.log(0.2, min(3, room_m))
    top_m = _any_depth_m(draws, medium, x_m, y_m, 0.05)
    height_m = draws.log(0.03, min(0.35, size_m))
    wet = draws.chance(_WET_SHARE)
    fill = draws.even(30, 81) if wet else 1.0
    host = medium.pavement.layer_at(top_m - 0.01).permittivity
    top_ns = medium.pavement.time_ns(top_m, x_m, y_m)
    shape = _blob(draws, x_m, y_m, size_m)
    half_width_m = (shape[2] - shape[1]).max() / 2
    # The roof is flat, or domed and rough.
    sag_ns = (
        draws.pick((0, 1)) * draws.even(0, min(height_m, 0.12 * size_m)) * 2 / medium.speed_m_per_ns
    )
    roughness = Wander(draws, min(sag_ns / 4, medium.antenna.period_ns / 10), size_m / 3, size_m)

    def roof_ns(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        radius = np.minimum((2 * (x - x_m) / size_m) ** 2 + ((y - y_m) / half_width_m) ** 2, 1.5)
        return top_ns + sag_ns * radius + roughness(x, y)

    sheet = Sheet(*shape, roof_ns, bodies.patchy(draws, draws.even(0, 0.2), size_m / 3))
    response = bodies.with_multiple(
        draws, medium, bodies.bed(medium, host, fill, host, height_m), top_ns
    )
    shadow = Shadow(sheet, bodies.extra_delay_ns(host, fill, height_m), 0.2 if wet else 0.7)
    return Body("void", top_m, top_m + height_m, [(sheet, response)], shadow, wet)


def _pit(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    """A spall or a pothole: the surface echo moves to its floor, and the antenna detunes."""
    size_m, depth_m = draws.log(0.2, min(1.0, room_m)), draws.log(0.012, 0.08)
    wet = draws.chance(0.15)
    host, fill = medium.pavement.layers[0].permittivity, 81.0 if wet else 1.0
    width_m = max(0.15, size_m * draws.log(0.5, 1.3))
    shape = bodies.outline(
        draws, x_m, y_m, size_m, width_m, squareness=2, ragged=draws.even(0, 0.3)
    )
    floor = Wander(draws, draws.even(0.01, 0.08) * medium.antenna.period_ns, size_m / 3, size_m)
    sheet = Sheet(*shape, floor, bodies.patchy(draws, draws.even(0.1, 0.45), size_m / 3))
    surface = medium.pavement.surface_reflection
    response = draws.even(0.2, 1) * (bodies.bed(medium, 1, fill, host, depth_m) - surface)
    if not wet:
        # With air beneath it, the wave from transmitter to receiver comes sooner.
        sooner_ns = min(
            2 * depth_m / LIGHT_M_PER_NS, draws.even(0.03, 0.25) * medium.antenna.period_ns
        )
        response = response + draws.even(0, 2) * surface * (
            draws.even(0.6, 1.1) * medium.delay(-sooner_ns) - 1
        )
    response = response * bodies.ringing(draws, medium, draws.even(0, 0.4))
    if medium.touching:
        response = 0.2 * response + bodies.underfoot(medium, host, fill, depth_m)
    shadow = Shadow(sheet, bodies.extra_delay_ns(host, fill, depth_m), 0.4 if wet else 0.8)
    return Body("void", 0.0, depth_m, [(sheet, response)], shadow, wet)


def debonding(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    pavement = medium.pavement
    layers = [*pavement.layers, pavement.beneath]
    k = draws.pick([k for k, layer in enumerate(pavement.layers) if layer.bound])
    # Concrete also splits within itself, most often at its steel.
    splits = layers[k].material == "concrete" and (
        k + 1 == len(pavement.layers) or draws.chance(0.6)
    )
    share = 1.0
    if splits:
        bottom_m = sum(layer.thickness_m for layer in layers[: k + 1])
        share -= draws.even(0.3, 0.8) * layers[k].thickness_m / bottom_m
    above, below = layers[k].permittivity, layers[k if splits else k + 1].permittivity
    wet = draws.chance(_WET_SHARE)
    gap_m = draws.log(0.0005, 0.003) if wet else draws.log(0.002, 0.015)
    length_m, width_m = draws.log(0.5, min(30, room_m)), draws.log(0.4, 4)
    ragged = draws.pick((0, 0.1, 0.2, 0.3))
    shape = bodies.outline(
        draws, x_m, y_m, length_m, width_m, squareness=draws.pick((2, 4, 8, 50)), ragged=ragged
    )
    sheet = Sheet(
        *shape,
        lambda x, y: share * pavement.interfaces_ns(x, y)[..., k],
        bodies.patchy(draws, ragged * draws.even(0.3, 1.2), 0.5),
    )
    top_m = share * float(pavement.interfaces_m(x_m, y_m)[k])
    response = bodies.bed(medium, above, 70 if wet else 1, below, gap_m) - reflection(above, below)
    response = bodies.with_multiple(draws, medium, response, pavement.time_ns(top_m, x_m, y_m))
    return Body("debonding", top_m, top_m + gap_m, [(sheet, response)], Shadow(sheet, 0, 0.9), wet)


def repair(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    """A cut-out filled with another mix, at the surface or under a later overlay."""
    pavement = medium.pavement
    buried = len(pavement.layers) > 2 and draws.chance(0.25)
    top_m = float(pavement.interfaces_m(x_m, y_m)[0]) if buried else 0.0
    thickness_m = draws.log(0.04, 0.25)
    above = pavement.layers[0].permittivity if buried else 1.0
    host = pavement.layer_at(top_m + 0.02).permittivity
    fill = host * draws.even(1.15, 1.6) ** draws.sign()
    length_m, width_m = draws.log(0.4, min(6, room_m)), draws.log(0.4, 4)
    shape = bodies.outline(
        draws, x_m, y_m, length_m, width_m, squareness=draws.pick((60, 60, 60, 60, 2)), ragged=0
    )
    top_ns = pavement.time_ns(top_m, x_m, y_m)
    sheet = Sheet(*shape, bodies.constant(top_ns), bodies.patchy(draws, draws.even(0, 0.12), 0.5))
    below = pavement.layer_at(top_m + thickness_m).permittivity
    response = bodies.bed(medium, above, fill, below, thickness_m) - reflection(above, host)
    if medium.touching and not buried:
        response = response + bodies.underfoot(medium, host, fill, thickness_m)
    shadow = Shadow(sheet, bodies.extra_delay_ns(host, fill, thickness_m), 0.95)
    return Body("repair", top_m, top_m + thickness_m, [(sheet, response)], shadow)


def segregation(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    """Coarse or loose material: a porous lens full of pockets."""
    pavement = medium.pavement
    size_m, thickness_m = draws.log(0.3, min(3, room_m)), draws.log(0.05, 0.3)
    top_m = 0.0 if draws.chance(0.2) else _any_depth_m(draws, medium, x_m, y_m, 0.02)
    top_ns = pavement.time_ns(top_m, x_m, y_m)
    bottom_ns = pavement.time_ns(top_m + thickness_m, x_m, y_m)
    wet = draws.chance(_WET_SHARE)
    host = pavement.layer_at(top_m + 0.02).permittivity
    fill = host * (draws.even(1.05, 1.35) if wet else draws.even(0.75, 0.97))
    along_m, left_m, right_m = _blob(draws, x_m, y_m, size_m)
    roof = Wander(draws, 0.1 * (bottom_ns - top_ns), 0.15, 0.6, redness=0)
    sheet = Sheet(
        along_m, left_m, right_m, lambda x, y: top_ns + roof(x, y), bodies.patchy(draws, 0.4, 0.15)
    )

    width_m = right_m.max() - left_m.min()
    pockets_per_m2 = draws.log(80, 300)
    n_pockets = int(pockets_per_m2 * size_m * width_m) + 8
    x = draws.rng.uniform(along_m[0], along_m[-1], n_pockets)
    y = draws.rng.uniform(left_m.min(), right_m.max(), n_pockets)
    area_m2 = draws.rng.normal(0, draws.log(0.004, 0.015) / np.sqrt(pockets_per_m2), n_pockets)
    inside = sheet.covers(x, y)
    time_ns = draws.rng.uniform(top_ns, bottom_ns, n_pockets)
    pockets = Facets(x[inside], y[inside], time_ns[inside], area_m2[inside])
    lens = bodies.bed(medium, host, fill, host, thickness_m)
    shadow = Shadow(sheet, bodies.extra_delay_ns(host, fill, thickness_m), 0.8)
    return Body(
        "segregation", top_m, top_m + thickness_m, [(sheet, lens), (pockets, 1.0)], shadow, wet
    )


def crack(draws: Draws, medium: Medium, x_m: float, y_m: float, room_m: float) -> Body:
    half_swath_m = medium.antenna.half_swath_m
    if draws.chance(0.3):
        length_m = draws.log(min(1, room_m), min(15, room_m))
        angle_rad = draws.rng.normal(0, 0.1 * min(1, half_swath_m) / length_m)
        wiggle_m = draws.pick((0.003, 0.02, 0.03, 0.05))
    else:
        skew = draws.pick((0.01, 0.08, 0.15, 0.5))
        steepest = np.arctan(0.5 * room_m / half_swath_m)
        angle_rad = np.pi / 2 + np.clip(draws.rng.normal(0, skew), -steepest, steepest)
        length_m = 4 * half_swath_m + 2 if draws.chance(0.7) else draws.even(0.6, 2.5)
        wiggle_m = 0.001 if skew == 0.01 else draws.even(0.01, 0.05)
    x, y = bodies.line(medium, x_m, y_m, length_m, angle_rad)
    near = np.abs(y) < half_swath_m + 0.6
    x, y = x[near], y[near]
    aside_m = Wander(draws, wiggle_m, 0.25, 3)(np.hypot(x - x[0], y - y[0]))
    x, y = x - aside_m * np.sin(angle_rad), y + aside_m * np.cos(angle_rad)

    top_m = 0.0 if draws.chance(0.55) else _any_depth_m(draws, medium, x_m, y_m, 0.03)
    opening = bodies.patchy(draws, min(0.4, 10 * wiggle_m), 0.3)(x, y)
    body = slit(
        draws, medium, x, y, draws.log(0.002, 0.02) * opening, top_m, top_m + draws.log(0.06, 0.4)
    )
    return replace(body, kind="crack")


def slit(
    draws: Draws,
    medium: Medium,
    x_m: np.ndarray,
    y_m: np.ndarray,
    width_m: np.ndarray,
    top_m: float,
    bottom_m: float,
) -> Body:
    """An upright gap, as a joint. Its walls return nothing: its tips and its kinks diffract."""
    wet = draws.chance(_WET_SHARE)
    pavement, centre = medium.pavement, (float(x_m.mean()), float(y_m.mean()))
    top_ns, bottom_ns = pavement.time_ns(top_m, *centre), pavement.time_ns(bottom_m, *centre)
    area_m2 = (-0.75 if wet else 0.25) * width_m * medium.step_m
    response = 1 - draws.even(0.2, 1) * np.exp(-0.15 * (bottom_ns - top_ns)) * medium.delay(
        bottom_ns - top_ns
    )
    for _ in range(3):
        response = response + draws.rng.normal(0, 0.15) * medium.delay(
            draws.even(0, bottom_ns - top_ns)
        )
    response = response * np.exp(1j * draws.rng.normal(0, 0.4))
    if medium.touching and not top_m:
        # A strip returns a slope, and this change is the direct wave's own.
        change = bodies.underfoot(medium, pavement.layers[0].permittivity, 81 if wet else 1, 1)
        slope = 1j * medium.frequency_ghz / medium.antenna.centre_ghz
        response = 0.5 * response + change / slope / (-0.75 if wet else 0.25)
    tip = Facets(x_m, y_m, np.full(len(x_m), top_ns), area_m2)
    return Body("joint", top_m, bottom_m, [(tip, response)], wet=wet)


MAKERS = {maker.__name__: maker for maker in (crack, repair, void, debonding, segregation)}
