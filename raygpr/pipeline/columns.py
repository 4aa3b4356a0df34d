"""The columns that put a box on the road and on the map."""

from typing import Any

import numpy as np
import pyarrow as pa

from raygpr.core.boxes import BOTTOM, LEFT, RIGHT, START, STOP, TOP
from raygpr.core.grids import to_grid
from raygpr.core.schemas import TRACK
from raygpr.pipeline.plan import Plan
from raygpr.processing.depth import layers_at

_TRACK_STEP_M = 5.0


def extent_columns(plan: Plan, physical: np.ndarray) -> dict[str, np.ndarray]:
    on_road = plan.survey.alignment.to_road(physical[..., :4])
    extent = {
        "chainage_start_m": on_road[..., START],
        "chainage_end_m": on_road[..., STOP],
        "offset_min_m": on_road[..., LEFT],
        "offset_max_m": on_road[..., RIGHT],
        "depth_top_m": physical[..., TOP] * plan.depths.m_per_ns,
        "depth_bottom_m": physical[..., BOTTOM] * plan.depths.m_per_ns,
    }
    return {name: values.round(3) + 0.0 for name, values in extent.items()}


def depth_columns(plan: Plan, physical: np.ndarray, kinds: list[str]) -> dict[str, Any]:
    top_m, period_ns = (
        physical[:, TOP] * plan.depths.m_per_ns,
        plan.windows[0].calibration.grid.period_ns,
    )
    uncertainty_m = plan.depths.uncertainty_m(top_m, period_ns)
    # Layers come apart where they meet.
    reaches_m = uncertainty_m * np.array([kind == "debonding" for kind in kinds], bool)
    return {
        "time_top_ns": physical[:, TOP].round(3),
        "time_bottom_ns": physical[:, BOTTOM].round(3),
        "depth_uncertainty_m": uncertainty_m.round(3),
        "layer": layers_at(plan.survey.site.layers, top_m, reaches_m),
    }


def map_columns(plan: Plan, physical: np.ndarray) -> dict[str, Any]:
    """Of each box's centre."""
    survey, crs = plan.survey, plan.survey.site.crs
    degrees = survey.locate(*((physical[:, [START, LEFT]] + physical[:, [STOP, RIGHT]]) / 2).T)
    on_grid = to_grid(crs, degrees) if crs else np.full_like(degrees, np.nan)
    # A grid of degrees needs more places than one of metres.
    on_grid = np.where(np.abs(on_grid) <= 360, on_grid.round(8), on_grid.round(3))
    values = np.c_[degrees.round(8), on_grid].T
    names = ("latitude", "longitude", "easting", "northing")
    return {"crs": [crs] * len(degrees)} | {
        name: pa.array(column, mask=np.isnan(column))
        for name, column in zip(names, values, strict=True)
    }


def track_table(plan: Plan) -> pa.Table | None:
    """The path of the survey's offset 0."""
    survey = plan.survey
    if not (survey.track and survey.dx_m):
        return None
    reach_m = np.abs(survey.leads_m).max()
    n_points = int(survey.length_m / _TRACK_STEP_M) + 2
    along_m = np.linspace(-reach_m, survey.length_m + reach_m, n_points)
    on_road = survey.alignment.chainage(along_m).round(3), survey.alignment.shift(along_m).round(3)
    degrees = survey.locate(along_m, 0 * along_m).round(8).T
    return pa.table(
        [along_m, *on_road, *(pa.array(one, mask=np.isnan(one)) for one in degrees)], schema=TRACK
    )
