"""Varied two-dimensional scenes, for training and testing the 1D-CNN."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from raygpr.core.physics import speed_m_per_ns
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.fullwave.recording import defect, write_line
from raygpr.simulate.fullwave.section import AIR, METAL, Section
from raygpr.simulate.fullwave.solver import Shots, Solver

_LENGTH_M, _DX_M = 2.8, 0.05
_KINDS = ("void", "debonding", "segregation", "pipe", "rebar")
# By a scene's number, so that more scenes never move one to another split.
_SPLITS = ("train", "train", "val", "train", "test", "train", "train")
# Cells that divide the trace spacing, each with a band that it resolves.
_GRIDS = ((0.0125, 0.5, 0.65), (0.01, 0.65, 0.85), (0.01, 0.75, 0.95), (0.00625, 1.0, 1.5))


@dataclass(frozen=True)
class _Scene:
    shots: Shots
    defects: list[dict[str, Any]]
    window_ns: float
    permittivity: float


def write_scenes(out: str, solver: Solver, n_scenes: int, seed: int) -> None:
    """Lines of 2.8 m over two or three targets, as surveys in train, val and test folders."""
    scenes = [_draw(Draws(seed, number, 6), number) for number in range(n_scenes)]
    for number, traces in enumerate(solver([scene.shots for scene in scenes])):
        draws, scene = Draws(seed, number, 7), scenes[number]
        traces = traces * draws.rng.normal(1, draws.log(0.0005, 0.005), (len(traces), 1))
        traces += draws.rng.normal(0, draws.log(1e-4, 3e-3) * np.abs(traces).max(), traces.shape)
        write_line(
            f"{out}/{_SPLITS[number % len(_SPLITS)]}/scene-{seed}-{number}",
            traces,
            scene.defects,
            route=f"simulated-scene-{seed}-{number}",
            dx_m=_DX_M,
            window_ns=scene.window_ns,
            permittivity=scene.permittivity,
        )


def _draw(draws: Draws, number: int) -> _Scene:
    cell_m, *band_ghz = draws.pick(_GRIDS)
    centre_ghz, depth_m = draws.even(*band_ghz), round(draws.even(55, 65)) * cell_m + 0.1
    section = Section(_LENGTH_M, depth_m, air_m=14 * cell_m, cell_m=cell_m, absorbing_cells=6)
    upper, interface_m = draws.even(4, 9), draws.even(0.25, 0.55) * depth_m
    lower = min(16, upper * draws.even(1.2, 2.8))
    surface, base = (section.material(one, draws.log(0.001, 0.015)) for one in (upper, lower))
    section.layer(0, surface)
    wander = Wander(draws, draws.pick((0, 0.002, 0.005)), 1.5, 8)
    edges_m = np.linspace(-section.margin_m, _LENGTH_M + section.margin_m, 40)
    for from_m, to_m in pairwise(edges_m):
        section.box(from_m, to_m, interface_m + float(wander(from_m)), depth_m, base)
    if draws.chance(0.4):
        section.layer(draws.even(0.7, 0.8) * depth_m, section.material(draws.even(7, 16), 0.01))
    if draws.chance(0.7):
        stone = section.material(upper * draws.even(1.05, 1.3) ** draws.sign(), 0.001)
        section.pockets(draws, (0, _LENGTH_M, 0, interface_m), draws.even(0.03, 0.15), stone)

    n_targets, defects = draws.pick((2, 3, 3, 3)), []
    room_m = _LENGTH_M / n_targets
    for place, k in enumerate(draws.rng.permutation(n_targets)):
        length_m = draws.even(0.2, 0.6 * room_m)
        start_m = place * room_m + draws.even(0.13, room_m - length_m - 0.13)
        kind = _KINDS[(3 * number + k) % len(_KINDS)]
        top_m = interface_m + float(wander(start_m + length_m / 2))
        box_m = _plant(draws, section, kind, start_m, start_m + length_m, top_m)
        defects.append(defect(kind, box_m))

    window_ns = 3 / centre_ghz + 2 * (
        interface_m / speed_m_per_ns(upper) + (depth_m - interface_m) / speed_m_per_ns(lower)
    )
    shots = section.shots(
        range(round(_LENGTH_M / _DX_M) + 1),
        dx_m=_DX_M,
        centre_ghz=centre_ghz,
        height_m=draws.pick((0, 0, 1, 2, 4)) * cell_m,
        apart_m=draws.pick((2, 4, 6, 8, 10)) * cell_m,
        window_ns=window_ns,
        n_samples=256,
    )
    return _Scene(shots, defects, window_ns, upper)


def _plant(
    draws: Draws, section: Section, kind: str, start_m: float, end_m: float, interface_m: float
) -> tuple[float, float, float, float]:
    """Add a target, and return its start, end, top and bottom."""
    cell_m, middle_m = section.cell_m, (start_m + end_m) / 2
    fill = section.material(draws.even(20, 30), 0.03) if draws.chance(0.15) else AIR
    if draws.chance(0.65):
        top_m = draws.even(0.04, max(0.05, interface_m - 0.08))
    else:
        top_m = draws.even(interface_m + 0.05, max(interface_m + 0.06, 0.62 * section.depth_m))
    if kind == "pipe":
        radius_m = draws.even(0.025, 0.08)
        section.disc(middle_m, top_m + radius_m, radius_m, draws.pick((METAL, METAL, fill)))
        return middle_m - radius_m, middle_m + radius_m, top_m, top_m + 2 * radius_m
    if kind == "rebar":
        top_m, radius_m = draws.even(0.035, min(0.15, 0.8 * interface_m)), max(0.008, cell_m)
        n_bars = max(2, round((end_m - start_m) / draws.even(0.1, 0.25)) + 1)
        for along_m in np.linspace(start_m + radius_m, end_m - radius_m, n_bars):
            section.disc(along_m, top_m + radius_m, radius_m, METAL)
        return start_m, end_m, top_m, top_m + 2 * radius_m
    if kind == "debonding":
        box_m = (start_m, end_m, interface_m, interface_m + draws.log(1.1 * cell_m, 0.11))
    else:
        box_m = (start_m, end_m, top_m, top_m + draws.even(0.04, 0.13))
    if kind == "segregation":
        section.pockets(draws, box_m, draws.even(0.15, 0.5), fill)
    else:
        section.box(*box_m, fill)
    return box_m
