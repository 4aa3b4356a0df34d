"""How buried shapes echo, in the Kirchhoff approximation.

Geometry becomes spikes in time. A matrix then turns spikes into waveforms, and carries all that
depends on frequency: the pulse, the loss on the way, and the target's own response.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from raygpr.core.physics import speed_m_per_ns
from raygpr.simulate.antenna import Antenna
from raygpr.simulate.draws import Draws
from raygpr.simulate.pavement import Pavement

SPIKES_PER_PERIOD = 16
SAMPLES_PER_PERIOD = 6
MAX_APERTURE_M = 1.0
Field = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Facets:
    """Small reflecting patches. `area_m2` is signed: each one's area times its reflection."""

    x_m: np.ndarray
    y_m: np.ndarray
    time_ns: np.ndarray
    area_m2: np.ndarray


@dataclass(frozen=True)
class Sheet:
    """A gently curved reflector, which spans `left_m` to `right_m` at each rising `x_m`."""

    x_m: np.ndarray
    left_m: np.ndarray
    right_m: np.ndarray
    time_ns: Field
    strength: Field

    def covers(self, x_m: np.ndarray, y_m: np.ndarray) -> np.ndarray:
        left_m = np.interp(x_m, self.x_m, self.left_m, left=np.inf, right=np.inf)
        return (y_m > left_m) & (y_m < np.interp(x_m, self.x_m, self.right_m))


class Medium:
    """One antenna over one pavement. Echoes are (trace, channel, sample) on `time_ns`."""

    def __init__(self, draws: Draws, antenna: Antenna, pavement: Pavement, near: Draws) -> None:
        """`near` draws what the antenna's near field does."""
        self.antenna, self.pavement, self.near = antenna, pavement, near
        # On the ground, the direct wave runs through the surface, and changes with it.
        self.touching = near.chance(0.4)
        self._beam_power = antenna.beam_power * near.log(0.15, 1)
        # The direct wave and the surface echo together, by frequency. `SoundRoad` draws it.
        self.direct = np.zeros(1, complex)
        period_ns = antenna.period_ns
        self.speed_m_per_ns = speed_m_per_ns(pavement.layers[0].permittivity)
        self.wavelength_m = self.speed_m_per_ns * period_ns
        # Facets and edges are cut finely enough to add up as continuous lines.
        self.step_m = float(np.clip(self.wavelength_m / 5, 0.012, 0.04))
        # Lines that were pushed one by one never start quite level.
        self.slips_m = draws.rng.normal(
            0, draws.pick((0.001, 0.001, 0.004, 0.015)), antenna.n_channels
        )

        end_ns = antenna.window_ns - antenna.time_zero_ns + period_ns
        self.time_ns = np.arange(
            -antenna.time_zero_ns - period_ns, end_ns, period_ns / SAMPLES_PER_PERIOD
        )
        self.spike_ns = np.arange(-period_ns, end_ns, period_ns / SPIKES_PER_PERIOD)
        # The spectrum repeats in time; this span keeps late ringing from wrapping round.
        step_ghz = 1 / (2.2 * (end_ns + antenna.time_zero_ns))
        self.frequency_ghz = np.arange(step_ghz, 3 * antenna.centre_ghz, step_ghz)

        travel_ns = self.spike_ns.clip(0)[:, None]
        loss = np.exp(
            -travel_ns
            * (np.pi * self.frequency_ghz / pavement.quality + pavement.conduction_per_ns)
        )
        spreading = 1 + travel_ns / (draws.even(2, 6) * period_ns)
        pulse = antenna.spectrum(self.frequency_ghz)
        self._outward = (pulse * loss / spreading * self.delay(self.spike_ns[:, None])).astype(
            np.complex64
        )
        self._to_time = self.delay(-self.time_ns[:, None]).T.astype(np.complex64)
        self.plain_waveforms = self.waveforms(1.0)

    def delay(self, time_ns: np.ndarray | float) -> np.ndarray:
        return np.exp(-2j * np.pi * self.frequency_ghz * time_ns)

    def waveforms(self, response: np.ndarray | complex) -> np.ndarray:
        """The (spike, sample) matrix for a target with this frequency response."""
        weighted = self._outward * np.asarray(response, np.complex64)
        return np.ascontiguousarray((weighted @ self._to_time).real)

    def pulse_train(self, step: int) -> np.ndarray:
        """Undamped pulses at every `step`th spike: what noise in the antenna's band is made of."""
        pulses = self.antenna.spectrum(self.frequency_ghz) * self.delay(self.spike_ns[::step, None])
        return (pulses @ self._to_time).real.astype(np.float32)

    def grid_m(self, traces: range) -> tuple[np.ndarray, np.ndarray]:
        """The traces' places, shaped to broadcast to (trace, channel)."""
        return np.array(traces)[:, None] * self.antenna.dx_m, self.antenna.offsets_m

    def echoes(
        self,
        traces: range,
        cells: np.ndarray,
        time_ns: np.ndarray,
        size: np.ndarray,
        waveforms: np.ndarray,
    ) -> np.ndarray:
        """Add up arrivals. `cells` numbers the (trace, channel) pairs of `traces` row by row."""
        shape = (len(traces), self.antenna.n_channels)
        place = (time_ns - self.spike_ns[0]) * (SPIKES_PER_PERIOD * self.antenna.centre_ghz)
        heard = (place >= 0) & (place < len(self.spike_ns) - 1)
        if not heard.any():
            return np.zeros((*shape, len(self.time_ns)), np.float32)
        place, size = place[heard], size[heard].astype(np.float32)
        early = place.astype(np.int64)
        late_part = size * (place - early).astype(np.float32)
        first, n_spikes = early.min(), np.ptp(early) + 2
        index = cells[heard] * n_spikes + (early - first)
        spikes = np.zeros(shape[0] * shape[1] * n_spikes, np.float32)
        np.add.at(spikes, index, size - late_part)
        np.add.at(spikes, index + 1, late_part)
        return (spikes.reshape(-1, n_spikes) @ waveforms[first : first + n_spikes]).reshape(
            *shape, -1
        )

    def flat_echoes(
        self, traces: range, time_ns: np.ndarray, size: np.ndarray, waveforms: np.ndarray
    ) -> np.ndarray:
        """Echoes from straight below. `time_ns` and `size` are (trace, channel, arrival)."""
        time_ns, size = np.broadcast_arrays(time_ns, size)
        cells = np.repeat(np.arange(len(traces) * self.antenna.n_channels), size.shape[-1])
        return self.echoes(traces, cells, time_ns.ravel(), size.ravel(), waveforms)

    def facet_echoes(
        self, traces: range, facets: Facets, response: np.ndarray | complex
    ) -> np.ndarray:
        """A facet returns the pulse's derivative, weakened by its range."""
        rays = self._rays(traces, facets.x_m, facets.y_m, facets.time_ns)
        size = (
            facets.area_m2[rays.source] * rays.beam / (np.pi * self.speed_m_per_ns * rays.range_m)
        )
        waveforms = self.waveforms(2j * np.pi * self.frequency_ghz * response)
        return self.echoes(traces, rays.cells, rays.time_ns, size, waveforms)

    def sheet_echoes(
        self, traces: range, sheet: Sheet, response: np.ndarray | complex
    ) -> np.ndarray:
        """A sheet returns a mirror echo above itself, less a wave from each piece of its edge.

        Each piece counts by the angle that it spans, seen from the antenna. That is the surface
        integral turned into one along the boundary, and it gives the diffraction tails.
        """
        corners = np.r_[sheet.x_m, sheet.x_m[::-1]] + 1j * np.r_[sheet.left_m, sheet.right_m[::-1]]
        corners = np.r_[corners, corners[0]]
        n_pieces = np.r_[0, np.cumsum(np.ceil(np.abs(np.diff(corners)) / self.step_m + 1e-6))]
        edge = np.interp(np.arange(n_pieces[-1] + 1), n_pieces, corners)
        middle, half = (edge[1:] + edge[:-1]) / 2, (np.diff(edge) / 2).astype(np.complex64)
        rays = self._rays(traces, middle.real, middle.imag, sheet.time_ns(middle.real, middle.imag))
        turn = np.angle(
            (rays.towards + half[rays.source]) * np.conj(rays.towards - half[rays.source])
        )
        size = (
            -sheet.strength(middle.real, middle.imag)[rays.source] * rays.beam * turn / (2 * np.pi)
        )

        x_m, y_m = self.grid_m(traces)
        inside = sheet.covers(x_m + self.slips_m, y_m)
        return self.echoes(
            traces,
            np.r_[rays.cells, np.flatnonzero(inside)],
            np.r_[rays.time_ns, sheet.time_ns(x_m, y_m)[inside]],
            np.r_[size, sheet.strength(x_m, y_m)[inside]],
            self.waveforms(response),
        )

    def _rays(self, traces: range, x_m: np.ndarray, y_m: np.ndarray, time_ns: np.ndarray) -> _Rays:
        """Every pair of a point and a trace whose beam reaches it."""
        antenna = self.antenna
        height_m = (time_ns.clip(0) * self.speed_m_per_ns / 2 + antenna.standoff_m).astype(
            np.float32
        )
        aperture_m = np.minimum(1.8 * height_m + self.wavelength_m, MAX_APERTURE_M)
        reach_m = aperture_m.max(initial=0)
        n_along = int(reach_m / antenna.dx_m) + 1
        trace = np.rint(x_m / antenna.dx_m).astype(np.int64)[:, None] + np.arange(
            -n_along, n_along + 1
        )
        n_across = min(int(2 * reach_m / antenna.pitch_m) + 2, antenna.n_channels)
        first = np.searchsorted(antenna.offsets_m, y_m - reach_m).clip(
            max=antenna.n_channels - n_across
        )
        channel = first[:, None] + np.arange(n_across)

        along_m = (x_m[:, None] - trace * antenna.dx_m).astype(np.float32)
        along_m[(trace < traces.start) | (trace >= traces.stop)] = 2 * MAX_APERTURE_M
        towards = np.empty((len(x_m), trace.shape[1], n_across), np.complex64)
        towards.real = along_m[:, :, None] - self.slips_m[channel][:, None, :].astype(np.float32)
        towards.imag = (y_m[:, None] - antenna.offsets_m[channel])[:, None, :]
        squared_m2 = towards.real**2 + towards.imag**2
        reached = squared_m2 < aperture_m[:, None, None] ** 2
        source = np.repeat(np.arange(len(x_m)), reached.sum(axis=(1, 2)))
        cells = (trace - traces.start)[:, :, None] * antenna.n_channels + channel[:, None, :]

        squared_m2, height_m = squared_m2[reached], height_m[source]
        range_m = np.sqrt(height_m**2 + squared_m2)
        taper = 1 - np.square(squared_m2 / aperture_m[source] ** 2)
        return _Rays(
            source=source,
            cells=cells[reached],
            towards=towards[reached],
            range_m=range_m,
            time_ns=time_ns.astype(np.float32)[source]
            + (range_m - height_m) * (2 / self.speed_m_per_ns),
            beam=(height_m / range_m) ** self._beam_power * taper**2,
        )


@dataclass(frozen=True)
class _Rays:
    source: np.ndarray
    cells: np.ndarray
    # From the antenna to the point, in plan: along + 1j * across, in metres.
    towards: np.ndarray
    range_m: np.ndarray
    time_ns: np.ndarray
    beam: np.ndarray
