"""A survey's raw traces as a figure, and as an xarray."""

from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from xarray import DataArray

    from raygpr.core.survey import Survey, Volume


def _chainages_m(survey: Survey, volume: Volume) -> np.ndarray | None:
    traces = volume.first_trace + np.arange(len(volume.samples))
    return survey.alignment.chainage(survey.along_m(traces)) if survey.dx_m else None


def as_xarray(survey: Survey, volume: Volume) -> DataArray:
    from xarray import DataArray

    traces = volume.first_trace + np.arange(len(volume.samples))
    coordinates = {
        "trace": ("trace", traces),
        "offset_m": ("channel", list(survey.offsets_m)),
        "lead_m": ("channel", list(survey.leads_m)),
        "time_ns": ("sample", np.arange(survey.n_samples) * survey.dt_ns),
    }
    if (chainages_m := _chainages_m(survey, volume)) is not None:
        assert survey.dx_m
        coordinates["chainage_m"] = ("trace", chainages_m)
        if survey.track:
            latitude, longitude = survey.locate(traces * survey.dx_m, 0 * traces).T
            coordinates |= {"latitude": ("trace", latitude), "longitude": ("trace", longitude)}
    about = {"source": survey.url, "format": survey.format, "antenna": survey.antenna}
    about |= survey.site.model_dump(mode="json", exclude_none=True)
    return DataArray(volume.samples, coordinates, ("trace", "channel", "sample"), "counts", about)


def as_figure(survey: Survey, volume: Volume) -> Figure:
    """The middle channel's section and, for an array, the slice in which most changes."""
    from matplotlib.figure import Figure

    values = volume.samples - np.median(volume.samples, axis=0) * (len(volume.samples) > 2)
    spread = values.std(axis=(0, 1))
    scaled = values / (spread + 0.05 * spread.max() + 1e-30)
    chainages_m, first = _chainages_m(survey, volume), volume.first_trace
    ends = (first, first + len(values)) if chainages_m is None else chainages_m[[0, -1]] + (0, 1e-6)
    figure = Figure((10, 3.5 + 1.5 * (survey.n_channels > 1)), layout="constrained")
    heights = (2, 1)[: 1 + (survey.n_channels > 1)]
    axes = figure.subplots(len(heights), sharex=True, height_ratios=heights, squeeze=False)[:, 0]
    style = {"cmap": "gray", "aspect": "auto", "vmin": -4, "vmax": 4}
    order = np.argsort(survey.offsets_m, kind="stable")
    middle, window_ns = order[len(order) // 2], survey.n_samples * survey.dt_ns
    axes[0].imshow(scaled[:, middle].T, extent=(*ends, window_ns, 0), **style)
    title = f"{survey.url.rpartition('/')[2]}, channel {middle + 1}, less its median trace"
    axes[0].set_title(title, loc="left", fontsize=10, parse_math=False)
    axes[0].set_ylabel("Two-way time, ns")
    if survey.n_channels > 1:
        sample = int(spread.argmax())
        axes[1].imshow(scaled[:, order, sample].T, extent=(*ends, len(order) + 0.5, 0.5), **style)
        axes[1].set_title(f"Slice at {sample * survey.dt_ns:.1f} ns", loc="left", fontsize=10)
        axes[1].set_ylabel("From the left")
    axes[-1].set_xlabel("Trace" if chainages_m is None else "Chainage, m")
    return figure
