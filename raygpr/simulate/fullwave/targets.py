"""Pavements and buried targets for gprMax. Nothing here comes from the fast simulator.

A target is round or crosses the road, so one line of shots from its middle outwards gives all that
an array would record. The antenna stays put and the target moves, so shots share one background.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from raygpr.core.physics import speed_m_per_ns
from raygpr.simulate.fullwave.solver import Shots

STEP_CELLS = 4
_CELLS_PER_WAVELENGTH = 12
_DEPTH_CELLS, _AIR_CELLS, _ABSORBING_CELLS = 44, 8, 6
_N_SAMPLES = 128
# Permittivity, and siemens a metre. No permittivity stands for metal.
Material = tuple[float, float]
_AIR, _METAL = (1.0, 0.0), (0.0, 0.0)
# In cells: across from the mirror plane, down from the surface, and along from the target's middle.
Block = tuple[int, int, int, int, int, int, Material]
_EVERYWHERE = 10_000

# What each ground holds: the kind, and whether it is wet. A pit is a void at the surface.
MENU = (
    *(
        (kind, wet)
        for wet in (False, True)
        for kind in ("void", "crack", "debonding", "segregation")
    ),
    *((kind, False) for kind in ("manhole", "repair", "pipe", "pit", "rebar")),
    ("pipe", True),
)


@dataclass(frozen=True)
class Reach:
    """In cells: the shots inside and outside a target's edge, and the ground beside the antenna."""

    inside: int
    outside: int
    across: int


SOLID, FLAT = Reach(24, 28, 28), Reach(36, 44, 1)


@dataclass(frozen=True)
class Ground:
    """Flat layers under a dipole that points across the road, and its receiver further along."""

    centre_ghz: float
    concrete: bool
    # Each layer's top in cells, and its material.
    layers: tuple[tuple[int, Material], ...]
    cell_m: float
    height_cells: int
    half_apart_cells: int
    reach: Reach

    def material_at(self, depth_cells: int) -> Material:
        return next(material for top, material in reversed(self.layers) if top <= depth_cells)

    def time_ns(self, depth_cells: int) -> float:
        speeds = [speed_m_per_ns(self.material_at(k)[0]) for k in range(depth_cells)]
        return sum(2 * self.cell_m / speed for speed in speeds)

    @property
    def window_ns(self) -> float:
        return round(self.time_ns(_DEPTH_CELLS) + 3 / self.centre_ghz, 3)

    def cells(self, length_m: float) -> int:
        return max(1, round(length_m / self.cell_m))

    def shots(self, target: Target | None) -> Shots:
        """Without a target, the background."""
        cell, wall, reach = self.cell_m, _ABSORBING_CELLS, self.reach
        behind, ahead = reach.outside + wall + 4, reach.inside + 2
        floor, sky = _DEPTH_CELLS + wall, _AIR_CELLS + wall
        layers: list[Block] = [
            (0, _EVERYWHERE, top, floor, -_EVERYWHERE, _EVERYWHERE, material)
            for top, material in self.layers
        ]
        blocks = [*layers, *(target.blocks if target else ())]
        materials = list(dict.fromkeys(block[-1] for block in blocks if block[-1] != _METAL))

        def place(across: int, down: int, along: int) -> str:
            return " ".join(f"{n * cell:.6f}" for n in (across, floor - down, behind + along))

        def boxes(away: int) -> Iterator[str]:
            for left, right, top, bottom, start, end, material in blocks:
                right, bottom = min(right, reach.across), min(bottom, floor)
                start, end = max(start - away, -behind), min(end - away, ahead)
                name = "pec" if material == _METAL else f"m{materials.index(material)}"
                if left < right and top < bottom and start < end:
                    yield f"box: {place(left, bottom, start)} {place(right, top, end)} {name}"

        commands = (
            f"domain: {place(reach.across, -sky, ahead)}",
            f"dx_dy_dz: {cell:.6f} {cell:.6f} {cell:.6f}",
            f"time_window: {self.window_ns}e-9",
            # A bare wall is a mirror for a dipole that points at it, which halves the work.
            f"pml_cells: 0 {wall} {wall} {wall * (reach.across > 1)} {wall} {wall}",
            f"waveform: ricker 1 {self.centre_ghz:.4f}e9 pulse",
            f"hertzian_dipole: x {place(0, -self.height_cells, -self.half_apart_cells)} pulse",
            f"rx: {place(0, -self.height_cells, self.half_apart_cells)} receiver Ex",
            *(f"material: {e:.3f} {s:.5f} 1 0 m{k}" for k, (e, s) in enumerate(materials)),
        )
        places = target.places_cells if target else range(1)
        by_shot = tuple(tuple(boxes(away)) for away in places)
        return Shots(commands, len(places), _N_SAMPLES, by_shot)


@dataclass(frozen=True)
class Target:
    kind: str
    wet: bool
    round: bool
    radius_cells: int
    top_cells: int
    bottom_cells: int
    blocks: tuple[Block, ...]
    # The antenna's distances from its middle.
    places_cells: range


def draw_ground(rng: np.random.Generator, centre_ghz: float, reach: Reach) -> Ground:
    concrete = bool(rng.random() < 0.35)
    surface = rng.uniform(6, 9.5) if concrete else rng.uniform(4, 7)
    cell_m = round(speed_m_per_ns(surface) / centre_ghz / _CELLS_PER_WAVELENGTH, 4)
    thickness_m = rng.uniform(0.15, 0.3) if concrete else rng.uniform(0.08, 0.25)
    first = int(np.clip(round(thickness_m / cell_m), 5, 28))
    base = min(surface * rng.uniform(1.15, 1.9), 12)
    layers = [(0, (surface, rng.uniform(0.001, 0.02 if concrete else 0.006)))]
    layers.append((first, (base, rng.uniform(0.002, 0.015))))
    if (second := first + round(rng.uniform(0.15, 0.35) / cell_m)) < _DEPTH_CELLS - 5:
        layers.append((second, (min(base * rng.uniform(1.15, 1.7), 16), rng.uniform(0.005, 0.03))))
    height, half_apart = int(rng.choice((0, 0, 1, 2, 4))), int(rng.integers(2, 6))
    return Ground(centre_ghz, concrete, tuple(layers), cell_m, height, half_apart, reach)


def draw_target(rng: np.random.Generator, ground: Ground, kind: str, wet: bool) -> Target:
    def size(low_m: float, high_m: float) -> int:
        return ground.cells(np.exp(rng.uniform(np.log(low_m), np.log(high_m))))

    def buried() -> int:
        """At an interface, or anywhere."""
        tops = [top for top, _ in ground.layers[1:] if top < 32]
        return int(rng.choice(tops) if rng.random() < 0.4 else rng.integers(ground.cells(0.05), 32))

    def thinned(gap_m: float, host: Material) -> Material:
        """A gap narrower than a cell, mixed with its host as a field along it sees them."""
        share = min(1, gap_m / ground.cell_m)
        return host[0] + share * (fill[0] - host[0]), host[1] + share * (fill[1] - host[1])

    fill: Material = (rng.uniform(40, 81), rng.uniform(0.05, 0.5)) if wet else _AIR
    surface, interface = ground.layers[0][1], ground.layers[1][0]
    is_round, to_middle = bool(rng.random() < 0.8), kind in ("segregation", "rebar")
    more: list[Block] = []
    if kind == "void":
        radius, top = size(0.1, 0.7), buried()
        bottom = top + max(2, size(0.03, 0.25))
    elif kind == "pit":
        kind, is_round, radius, top, bottom = "void", True, size(0.1, 0.35), 0, size(0.015, 0.07)
    elif kind == "debonding":
        within = rng.random() < 0.3
        radius, top = (
            size(0.25, 1),
            round(interface * rng.uniform(0.35, 0.7)) if within else interface,
        )
        gap_m = rng.uniform(0.001, 0.005) if wet else rng.uniform(0.003, 0.015)
        bottom, fill = top + ground.cells(gap_m), thinned(gap_m, ground.material_at(top))
    elif kind == "repair":
        radius, top = size(0.2, 0.9), 0
        bottom = max(3, min(size(0.04, 0.25), interface + 2))
        fill = surface[0] * rng.uniform(1.2, 1.7) ** rng.choice((-1, 1)), surface[1]
    elif kind == "manhole":
        top = 0 if rng.random() < 0.6 else size(0.02, 0.12)
        is_round, radius, bottom, fill = True, size(0.25, 0.45), top + size(0.03, 0.05), _METAL
    elif kind == "segregation":
        radius, top = min(size(0.15, 0.6), 48), 0 if rng.random() < 0.2 else buried()
        bottom = top + max(4, min(size(0.05, 0.25), 14))
        pocket = (rng.uniform(20, 40), 0.05) if wet else _AIR
        more = list(_pockets(rng, ground, (radius, top, bottom), pocket, is_round=is_round))
    elif kind == "pipe":
        is_round, radius, top = False, max(2, size(0.025, 0.15)), max(buried(), ground.cells(0.12))
        bottom, fill = top + 2 * radius, _METAL if not wet and rng.random() < 0.7 else fill
        more = [
            (0, _EVERYWHERE, top + radius - half, top + radius + half, k, k + 1, fill)
            for k, half in _chords(radius, -radius)
        ]
    elif kind == "rebar":
        n_gaps, half_gap = int(rng.integers(2, 5)), max(2, size(0.05, 0.1))
        is_round, radius, top = False, n_gaps * half_gap, min(size(0.04, 0.15), interface - 1)
        bottom = top + size(0.012, 0.02)
        more = [
            (0, _EVERYWHERE, top, bottom, k, k + bottom - top, _METAL)
            for k in range(-radius, radius + 1, 2 * half_gap)
        ]
    else:
        top = 0 if kind == "joint" or rng.random() < 0.65 else int(rng.integers(3, interface + 1))
        bottom = interface if kind == "joint" else max(interface, top + size(0.06, 0.3))
        gap_m = rng.uniform(0.008 if kind == "joint" else 0.003, 0.02)
        is_round, radius, width = False, 0, ground.cells(gap_m)
        more = [
            (
                0,
                _EVERYWHERE,
                k,
                k + 1,
                -width // 2,
                width // 2,
                thinned(gap_m, ground.material_at(k)),
            )
            for k in range(top, bottom)
        ]
    rows = _chords(radius, 0) if is_round else [(0, radius)]
    across = 1 if is_round else _EVERYWHERE
    blocks = more or [(k, k + across, top, bottom, -half, half, fill) for k, half in rows]
    first = 0 if to_middle else max(0, radius - ground.reach.inside)
    places = range(first, radius + ground.reach.outside + 1, STEP_CELLS)
    return Target(kind, wet, is_round, radius, top, bottom, tuple(blocks), places)


def _chords(radius: int, first: int) -> list[tuple[int, int]]:
    """Each row of a disc, and half its length."""
    return [(k, round(np.sqrt(radius**2 - (k + 0.5) ** 2))) for k in range(first, radius)]


def _pockets(
    rng: np.random.Generator,
    ground: Ground,
    lens: tuple[int, int, int],
    fill: Material,
    *,
    is_round: bool,
) -> Iterator[Block]:
    radius, top, bottom = lens
    n_across = ground.reach.across
    volume = 2 * radius * (bottom - top) * n_across
    for _ in range(round(rng.uniform(0.1, 0.3) * volume / (4 * min(n_across, 2)))):
        across, down, along = rng.integers((0, top, -radius), (n_across, bottom, radius)).tolist()
        wide, high, long = rng.integers(1, 4, 3).tolist()
        if not is_round or np.hypot(across, along) < radius:
            yield across, across + wide, down, min(down + high, bottom), along, along + long, fill
