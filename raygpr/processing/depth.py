"""From two-way time to depth: the permittivity, how well it is known, and the layer."""

from dataclasses import dataclass

import numpy as np

from raygpr.core.physics import COLUMN_M, speed_m_per_ns
from raygpr.core.structure import parse_layers
from raygpr.core.survey import Core, Survey
from raygpr.processing.calibration import Calibration
from raygpr.processing.grid import HEADROOM

# How far depths may be out, as a share, for each source of the permittivity. The default's spans
# the 4 to 9 of asphalt and concrete.
_DOUBTS = {"cores": 0.08, "given": 0.1, "header": 0.2, "default": 0.2}
# Granular layers are wetter and slower than the bound layer that a core measures.
_BELOW_CORES_DOUBT = 0.15
# A finding's top is picked to within this many periods.
_PICK_PERIODS = 0.5
_PERMITTIVITIES = np.geomspace(3.5, 12, 125)
_CORE_COLUMNS, _CORE_ASIDE_M = 5, 2.0
# Envelopes are interpolated to this many points a slice.
_FINER = 16
# An earlier echo blends with the surface's and the lifts', and does no better than the default.
_LEAST_PERIODS = 2.8
# A weaker one, as a share of the surface's, may be a multiple.
_LEAST_ECHO = 0.02
# Another permittivity with this share of the votes widens the doubt.
_RIVAL_SHARE = 0.5


@dataclass(frozen=True)
class DepthScale:
    permittivity: float
    source: str
    doubt: float
    cored_m: float = np.inf

    @staticmethod
    def stated(survey: Survey) -> DepthScale:
        header = "header" if survey.header_permittivity else "default"
        source = "given" if survey.site.permittivity else header
        return DepthScale(survey.permittivity, source, _DOUBTS[source])

    @property
    def m_per_ns(self) -> float:
        return speed_m_per_ns(self.permittivity) / 2

    def uncertainty_m(self, depth_m: np.ndarray, period_ns: float) -> np.ndarray:
        scale_m = self.doubt * depth_m + _BELOW_CORES_DOUBT * (depth_m - self.cored_m).clip(0)
        return np.hypot(scale_m, _PICK_PERIODS * period_ns * self.m_per_ns)


def layers_at(
    structure: str | None, depths_m: np.ndarray, reaches_m: np.ndarray
) -> list[str | None]:
    """What lies within its reach of a boundary is at that boundary, and has both names."""
    if not structure:
        return [None] * len(depths_m)
    layers = parse_layers(structure)
    names = [name for name, _ in layers] + [f"below {layers[-1][0]}"]
    bottoms_m = np.array([bottom_m for _, bottom_m in layers])
    gaps_m = np.abs(depths_m[:, None] - bottoms_m)
    return [
        f"{names[nearest]} / {names[nearest + 1]}" if is_near else names[inside]
        for inside, nearest, is_near in zip(
            np.searchsorted(bottoms_m, depths_m, "right"),
            gaps_m.argmin(axis=1),
            gaps_m.min(axis=1) < reaches_m,
            strict=True,
        )
    ]


def from_cores(survey: Survey, calibration: Calibration) -> tuple[DepthScale, list[str]]:
    """The permittivity that puts an echo at the bottom of every core, and any warning."""
    grid, stated = calibration.grid, DepthScale.stated(survey)
    if not survey.cores:
        return stated, []
    curves, thicknesses_m = [], []
    thinnest_m = _LEAST_PERIODS * grid.period_ns * stated.m_per_ns
    for core in survey.cores:
        if core.thickness_m < thinnest_m:
            continue
        if (envelope := _envelope(survey, calibration, core)) is None:
            continue
        expected_ns = 2 * core.thickness_m * np.sqrt(_PERMITTIVITIES) / speed_m_per_ns(1)
        fine_ns = (np.arange(len(envelope)) / _FINER - HEADROOM) * grid.slice_ns
        curve = np.interp(expected_ns, fine_ns, envelope, right=0)
        is_crest = _crests(curve) & (curve > _LEAST_ECHO)
        # The antenna's ringing and a layer's multiples come at twice the time of a stronger echo.
        early = _crests(envelope) & (fine_ns > grid.period_ns)
        is_twice = np.abs(expected_ns[:, None] - 2 * fine_ns[early]) < grid.slice_ns
        is_crest &= ~(is_twice & (envelope[early] > 2 * curve[:, None])).any(axis=1)
        if is_crest.any():
            curves.append(curve * is_crest / curve[is_crest].max())
            thicknesses_m.append(core.thickness_m)
    if not curves:
        said = f"no echo fits its cores, so depths use a permittivity of {stated.permittivity:g}"
        advice = f"check their chainages, and give layers over {thinnest_m:.2f} m for this antenna"
        return stated, [f"{survey.url}: {said}; {advice}"]
    # Each core may see several echoes. It takes the strong one that agrees with the other cores'.
    logs = np.log(_PERMITTIVITIES) / 2
    votes = np.array(curves)[:, None] * np.exp(-(((logs[:, None] - logs) / 0.06) ** 2) / 2)
    totals = votes.max(axis=2).sum(axis=0)
    picks = logs[votes[:, totals.argmax()].argmax(axis=1)]
    spread, chosen = 2 * picks.std(ddof=min(len(picks) - 1, 1)), np.median(picks)
    rivals = np.abs(logs[totals > _RIVAL_SHARE * totals.max()] - chosen).max()
    doubt = max(spread, rivals, _DOUBTS["cores"])
    scale = DepthScale(round(float(np.exp(2 * chosen)), 2), "cores", doubt, max(thicknesses_m))
    if doubt > _DOUBTS["default"]:
        return stated, [f"{survey.url}: its cores fit several permittivities, and are not used"]
    n_unused = len(survey.cores) - len(picks)
    said = (
        f"{n_unused} of its {len(survey.cores)} cores are too thin or fit no echo, and are left out"
    )
    return scale, [f"{survey.url}: {said}"] * bool(n_unused)


def _crests(values: np.ndarray) -> np.ndarray:
    return np.r_[False, (values[1:-1] > values[:-2]) & (values[1:-1] >= values[2:]), False]


def _envelope(survey: Survey, calibration: Calibration, core: Core) -> np.ndarray | None:
    """Of the mean trace around a core, layers and all. None if the radar did not pass it."""
    grid = calibration.grid
    along_m, across_m = survey.alignment.from_road(np.array([core.chainage_m, core.offset_m] * 2))[
        :2
    ]
    column = int(np.clip(round((along_m - grid.origin_m) / COLUMN_M), 0, grid.n_columns - 1))
    start, stop = max(column - _CORE_COLUMNS, 0), min(column + _CORE_COLUMNS + 1, grid.n_columns)
    values, live = calibration.resampler(survey).columns(survey, start, stop)
    aside_m = np.nan_to_num(np.abs(np.array(grid.row_offsets_m) - across_m))
    live &= aside_m <= min(aside_m.min() + 0.15, _CORE_ASIDE_M)
    if not live.any():
        return None
    n_padded = 2 * values.shape[2]
    spectrum = np.fft.rfft(values[live].mean(axis=0), n_padded)
    return np.abs(np.fft.ifft(spectrum, _FINER * n_padded))[: _FINER * values.shape[2]] * 2 * _FINER
