"""What defects and look-alikes are made of: outlines, lines and beds."""

from dataclasses import dataclass, field

import numpy as np
from scipy.ndimage import gaussian_filter

from raygpr.core.physics import reflection, speed_m_per_ns
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.scattering import Facets, Field, Medium, Sheet

Outline = tuple[np.ndarray, np.ndarray, np.ndarray]


@dataclass(frozen=True)
class Shadow:
    """What a body does to the echoes from beneath it."""

    sheet: Sheet
    delay_ns: float
    transmission: float


@dataclass(frozen=True)
class Body:
    """One object in the road. The first of its parts sets its extent in plan."""

    kind: str
    depth_top_m: float
    depth_bottom_m: float
    # Shapes, each with its response by frequency.
    parts: list[tuple[Sheet | Facets, np.ndarray | complex]] = field(repr=False)
    shadow: Shadow | None = None
    wet: bool = False

    def extent_m(self, half_swath_m: float) -> tuple[float, float, float, float] | None:
        """Start, end, left and right of the part that lies under the array, if any does."""
        shape = self.parts[0][0]
        left_m, right_m = (
            (shape.left_m, shape.right_m) if isinstance(shape, Sheet) else (shape.y_m,) * 2
        )
        under = (right_m >= -half_swath_m) & (left_m <= half_swath_m)
        if not under.any():
            return None
        x_m = shape.x_m[under]
        return (
            x_m.min(),
            x_m.max(),
            max(left_m.min(), -half_swath_m),
            min(right_m.max(), half_swath_m),
        )

    def echoes(self, medium: Medium, traces: range) -> np.ndarray:
        echoes = np.zeros((len(traces), medium.antenna.n_channels, len(medium.time_ns)), np.float32)
        for shape, response in self.parts:
            if isinstance(shape, Sheet):
                echoes += medium.sheet_echoes(traces, shape, response)
            else:
                echoes += medium.facet_echoes(traces, shape, response)
        if self.shadow:
            echoes += self._shaded(medium, traces, self.shadow)
        return echoes

    def _shaded(self, medium: Medium, traces: range, shadow: Shadow) -> np.ndarray:
        """Take away the deeper interfaces' echoes, and put them back later and weaker."""
        x_m, y_m = medium.grid_m(traces)
        deeper = medium.pavement.interfaces_m(x_m.mean(), 0.0) > self.depth_bottom_m + 0.01
        blur_m = medium.wavelength_m / 2
        cover = gaussian_filter(
            shadow.sheet.covers(x_m, y_m).astype(np.float32),
            (blur_m / medium.antenna.dx_m, blur_m / medium.antenna.pitch_m),
            mode="nearest",
        )
        size = medium.pavement.echo_strengths(x_m, y_m)[..., deeper] * cover[..., None]
        waveforms = medium.waveforms(shadow.transmission * medium.delay(shadow.delay_ns) - 1)
        return medium.flat_echoes(
            traces, medium.pavement.interfaces_ns(x_m, y_m)[..., deeper], size, waveforms
        )


def outline(
    draws: Draws,
    x_m: float,
    y_m: float,
    length_m: float,
    width_m: float,
    *,
    squareness: float,
    ragged: float,
) -> Outline:
    """A superellipse: `squareness` 2 is an ellipse, and 50 a rectangle."""
    u = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 25 + int(length_m * 10)))
    along_m = x_m + u * length_m / 2
    half_m = width_m / 2 * (1 - np.abs(u) ** squareness) ** (1 / squareness)
    size_m = min(length_m, 2 * width_m)
    left, right = (np.exp(Wander(draws, ragged, size_m / 3, 3 * size_m)(along_m)) for _ in range(2))
    return along_m, y_m - half_m * left, y_m + half_m * right


def constant(value: float) -> Field:
    return lambda x_m, y_m: np.full(np.broadcast(x_m, y_m).shape, value)


def patchy(draws: Draws, size: float, scale_m: float) -> Field:
    """A positive field around 1."""
    wander = Wander(draws, size, scale_m, 10 * scale_m, redness=0.3)
    return lambda x_m, y_m: np.exp(wander(x_m, y_m))


def line(
    medium: Medium, x_m: float, y_m: float, length_m: float, angle_rad: float
) -> tuple[np.ndarray, np.ndarray]:
    """Points of a straight line around its centre. At angle 0 it runs along the road."""
    run_m = np.arange(-length_m / 2, length_m / 2, medium.step_m)
    return x_m + run_m * np.cos(angle_rad), y_m + run_m * np.sin(angle_rad)


def bed(medium: Medium, above: float, fill: float, below: float, thickness_m: float) -> np.ndarray:
    """The response of a layer of permittivity `fill`, with all its inner multiples."""
    top, bottom = reflection(above, fill), reflection(fill, below)
    two_way_ns = 2 * thickness_m / speed_m_per_ns(fill)
    loss = np.exp(
        -two_way_ns * medium.frequency_ghz * (0.5 if fill > 20 else 0.05)
    )  # water absorbs
    bounce = bottom * loss * medium.delay(two_way_ns)
    return (top + bounce) / (1 + top * bounce)


def extra_delay_ns(host: float, fill: float, thickness_m: float) -> float:
    return 2 * thickness_m * (1 / speed_m_per_ns(fill) - 1 / speed_m_per_ns(host))


def with_multiple(draws: Draws, medium: Medium, response: np.ndarray, time_ns: float) -> np.ndarray:
    """Add the echo's second trip from the surface, and the phase that a near field lends it."""
    again = draws.even(0.1, 0.6) * -medium.pavement.surface_reflection * np.exp(-0.12 * time_ns)
    second_trip = again * response * medium.delay(time_ns)
    return response * (1 + second_trip) * np.exp(1j * draws.rng.normal(0, 0.25))


def ringing(draws: Draws, medium: Medium, strength: float) -> np.ndarray:
    """A train of repeats, as between an antenna and something close under it."""
    return 1 / (
        1 - draws.sign() * strength * medium.delay(draws.even(0.6, 2) * medium.antenna.period_ns)
    )


def underfoot(medium: Medium, host: float, fill: float, thickness_m: float) -> np.ndarray:
    """What a patch of surface adds to the direct wave of an antenna that touches it.

    As in gprMax: over lighter fill the wave is stronger and sooner, and over denser the reverse.
    """
    reached = -np.expm1(-thickness_m / (0.08 * medium.wavelength_m))
    lighter = np.log(host / min(fill, 25)) * reached * medium.near.even(0.4, 1.2)
    sooner_ns = 0.08 * lighter * medium.antenna.period_ns
    return medium.direct * (np.exp(0.3 * lighter) * medium.delay(-sooner_ns) - 1)
