"""One simulated road in two years, between which defects grow, appear and are repaired."""

from copy import copy
from dataclasses import replace

import numpy as np

from raygpr.core.kinds import DISTRESS
from raygpr.simulate.bodies import Body
from raygpr.simulate.distress import repair
from raygpr.simulate.draws import Draws
from raygpr.simulate.road import Placed, Road
from raygpr.simulate.scattering import Facets, Sheet

_FATES = {"stable": 0.55, "grown": 0.15, "new": 0.15, "no longer seen": 0.15}
# What grows was this share of its later length, and at least this much shorter.
_EARLIER_SHARE, _LEAST_GROWTH_M = (0.35, 0.65), 0.5


def two_years(
    road: Road, *, unchanged: bool = False
) -> tuple[Road, Road, list[tuple[Placed, str]]]:
    """Both years, and what became of each defect. Noise and clutter are drawn anew each year."""
    list(road.blocks())
    draws, half_swath_m = Draws(road.scene.seed, 6), road.antenna.half_swath_m
    contrasts_db = {row["chainage_start_m"]: row["contrast_db"] for row in road.truth.to_pylist()}
    before, after, fates = [], [], []
    for placed in road.placed:
        one = replace(placed, contrast_db=contrasts_db[placed.extent_m[0]])
        is_fixed = unchanged or one.body.kind not in DISTRESS
        fate = (
            "stable" if is_fixed else str(draws.rng.choice(list(_FATES), p=list(_FATES.values())))
        )
        (start_m, end_m), share, earlier = one.extent_m[:2], draws.even(*_EARLIER_SHARE), one
        if fate == "grown":
            body = _shortened(one.body, start_m, share)
            extent_m = body.extent_m(half_swath_m)
            if extent_m and end_m - start_m - (extent_m[1] - extent_m[0]) >= _LEAST_GROWTH_M:
                earlier = replace(one, body=body, extent_m=extent_m)
            else:
                fate = "stable"
        before += [earlier] * (fate != "new")
        after += [one] * (fate != "no longer seen")
        fates.append((one, fate))
        if fate == "no longer seen" and one.body.kind != "repair" and draws.chance(0.5):
            x_m, y_m = np.reshape(one.extent_m, (2, 2)).mean(axis=1)
            patch = repair(draws, road.medium, x_m, y_m, max(end_m - start_m, 0.65))
            if extent_m := patch.extent_m(half_swath_m):
                after.append(Placed(patch, extent_m))
                fates.append((after[-1], "new"))
    first, second = copy(road), copy(road)
    first.placed, second.placed = (
        sorted(one, key=lambda one: one.extent_m[0]) for one in (before, after)
    )
    second.noise_stream = 7
    return first, second, fates


def _shortened(body: Body, start_m: float, share: float) -> Body:
    def shape[Shape: Sheet | Facets](whole: Shape) -> Shape:
        return replace(whole, x_m=start_m + share * (whole.x_m - start_m))

    shadow = body.shadow and replace(body.shadow, sheet=shape(body.shadow.sheet))
    return replace(
        body, parts=[(shape(one), response) for one, response in body.parts], shadow=shadow
    )
