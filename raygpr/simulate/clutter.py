"""The echoes of sound pavement, and what the instrument does to all echoes."""

import numpy as np
from scipy.ndimage import gaussian_filter

from raygpr.simulate import bodies
from raygpr.simulate.draws import Draws, Wander
from raygpr.simulate.scattering import SAMPLES_PER_PERIOD, SPIKES_PER_PERIOD, Facets, Medium

# Aggregate is drawn at four depths a period, which fills the antenna's band.
_GRAIN_STEP = SPIKES_PER_PERIOD // 4


class SoundRoad:
    """Layers and their multiples, aggregate, stones, antenna bounce, drift and noise."""

    def __init__(self, draws: Draws, medium: Medium, length_m: float) -> None:
        self._medium = medium
        antenna, pavement = medium.antenna, medium.pavement
        period_ns = antenna.period_ns
        # One road in ten is nearly spotless, like a laboratory slab.
        rough = draws.log(0.03, 0.3) if draws.chance(0.1) else 1.0

        self._bounce = Wander(
            draws, rough * draws.log(0.002, 0.03) * period_ns, 0.6, 15, redness=0.5
        )
        self._roll = Wander(draws, rough * draws.log(0.001, 0.02) * period_ns, 1, 15)
        self._texture = Wander(draws, rough * draws.log(0.005, 0.04), 0.3, 20, redness=0.3)
        n_bumps = draws.rng.poisson(length_m / draws.log(25, 400))
        self._bumps = [
            (
                draws.even(0, length_m),
                draws.log(0.3, 1.5),
                rough * draws.sign() * draws.log(0.01, 0.08) * period_ns,
            )
            for _ in range(n_bumps)
        ]
        # The wave straight from transmitter to receiver blends with the surface echo.
        coupling = draws.log(0.2, 5) * np.exp(1j * draws.rng.normal(0, 0.6))
        surface = 1 + coupling * medium.delay(-draws.even(0, 0.25) * period_ns)
        surface = surface * bodies.ringing(draws, medium, draws.even(0, 0.2))
        medium.direct = pavement.surface_reflection * surface
        self._surface_waveforms = medium.waveforms(medium.direct)

        layers = [*pavement.layers, pavement.beneath]
        tops_ns = np.cumsum([0] + [layer.two_way_ns for layer in pavement.layers])
        by_layer = np.array([0.1] + [layer.scattering for layer in layers])
        profile = by_layer[np.searchsorted(tops_ns, medium.spike_ns[::_GRAIN_STEP], side="right")]
        grain = rough * draws.log(0.002, 0.014) * antenna.centre_ghz**0.7
        self._grain_waveforms = (
            grain * profile[:, None] * medium.plain_waveforms[::_GRAIN_STEP]
        ).astype(np.float32)
        blur_m = draws.even(0.1, 0.35) * np.sqrt(medium.wavelength_m * 0.25)
        self._blur = (blur_m / antenna.dx_m, blur_m / antenna.pitch_m, 0)
        self._coarseness = bodies.patchy(draws, draws.even(0.03, 0.22), 3)
        self._stones_per_m2 = draws.log(0.5, 6)
        self._stone_m2 = grain * medium.wavelength_m * draws.log(0.01, 0.06)

        self._noise_waveforms = medium.pulse_train(_GRAIN_STEP) * np.float32(
            grain * draws.log(0.01, 0.25)
        )
        self._noise_by_channel = np.exp(draws.rng.normal(0, 0.2, (antenna.n_channels, 1))).astype(
            np.float32
        )
        # Each channel rings in its own way, and that drifts as the van moves.
        self._drift = [
            Wander(draws, draws.log(0.05, 0.7), 4, 200) for _ in range(antenna.n_channels)
        ]
        shape = (antenna.n_channels, len(self._grain_waveforms))
        self._stripes = (draws.rng.normal(size=shape) @ self._grain_waveforms).astype(np.float32)
        self._striping = draws.log(0.3, 6)

    def echoes(self, draws: Draws, traces: range) -> np.ndarray:
        echoes = self._layers(traces) + self._aggregate(draws, traces)
        x_m, _ = self._medium.grid_m(traces)
        stripes = self._striping + np.concatenate([drift(x_m) for drift in self._drift], axis=1)
        echoes += stripes[..., None].astype(np.float32) * self._stripes
        noise = draws.rng.standard_normal(
            (*echoes.shape[:2], len(self._noise_waveforms)), np.float32
        )
        echoes += _mix(noise * self._noise_by_channel, self._noise_waveforms)
        return echoes

    def _layers(self, traces: range) -> np.ndarray:
        medium = self._medium
        x_m, y_m = medium.grid_m(traces)
        lift_ns = self._bounce(x_m) + self._roll(x_m) * y_m / medium.antenna.half_swath_m
        for at_m, width_m, height_ns in self._bumps:
            if x_m[0, 0] - 10 < at_m < x_m[-1, 0] + 10:
                phase = (x_m - at_m) / width_m
                lift_ns = lift_ns + height_ns * np.exp(-(phase**2)) * np.cos(2 * phase)
        lift_ns = lift_ns[..., None]
        time_ns = medium.pavement.interfaces_ns(x_m, y_m)
        size = medium.pavement.echo_strengths(x_m, y_m)
        # Each echo comes once more, after turning at the underside of the surface.
        time_ns = np.concatenate([time_ns, 2 * time_ns], axis=-1)
        size = np.concatenate([size, -medium.pavement.surface_reflection * size**2], axis=-1)
        surface = (1 + self._texture(x_m, y_m))[..., None]
        echoes = medium.flat_echoes(traces, time_ns + lift_ns, size, medium.plain_waveforms)
        return echoes + medium.flat_echoes(traces, lift_ns, surface, self._surface_waveforms)

    def _aggregate(self, draws: Draws, traces: range) -> np.ndarray:
        medium = self._medium
        x_m, y_m = medium.grid_m(traces)
        grains = draws.rng.standard_normal(
            (len(traces), len(y_m), len(self._grain_waveforms)), np.float32
        )
        grains = gaussian_filter(grains, self._blur, truncate=2.5)
        grains *= (self._coarseness(x_m, y_m)[..., None] / grains.std()).astype(np.float32)

        reach_m = medium.antenna.half_swath_m + 0.2
        n_stones = draws.rng.poisson(self._stones_per_m2 * np.ptp(x_m) * 2 * reach_m) + 1
        time_ns = draws.rng.uniform(0.5, 1.2 * medium.pavement.subgrade_ns, n_stones)
        height_m = time_ns * medium.speed_m_per_ns / 2 + medium.antenna.standoff_m
        stones = Facets(
            draws.rng.uniform(x_m[0, 0], x_m[-1, 0], n_stones),
            draws.rng.uniform(-reach_m, reach_m, n_stones),
            time_ns,
            draws.rng.normal(0, self._stone_m2, n_stones) * height_m / 0.1,
        )
        return _mix(grains, self._grain_waveforms) + medium.facet_echoes(traces, stones, 1.0)


class Recorder:
    """Turns echoes into 16-bit counts, with each channel's own delay, gain, offset and wow."""

    def __init__(self, draws: Draws, medium: Medium) -> None:
        antenna = medium.antenna
        n_channels, period_ns = antenna.n_channels, antenna.period_ns
        time_ns = (
            np.arange(antenna.n_samples) * antenna.window_ns / antenna.n_samples
            - antenna.time_zero_ns
        )
        delays_ns = draws.rng.normal(0, draws.log(0.01, 0.25) * period_ns, (n_channels, 1, 1))
        lag = (time_ns - delays_ns - medium.time_ns[:, None]) * SAMPLES_PER_PERIOD / period_ns
        # Some instruments store a gain that rises with time.
        range_gain = (1 + time_ns.clip(0) / (4 * period_ns)) ** draws.pick(
            (0, 0, draws.even(0.3, 1.2))
        )
        gains = np.exp(draws.rng.normal(0, draws.even(0.02, 0.25), (n_channels, 1, 1)))
        counts = draws.even(4000, 9000) * gains * range_gain
        self._matrices = (np.sinc(lag) * np.exp(-((lag / 5) ** 2)) * counts).astype(np.float32)
        wow = (
            draws.even(-600, 600)
            * np.exp(-time_ns.clip(0) / (6 * period_ns))
            * (time_ns > 0)
            * np.tanh(time_ns / period_ns)
        )
        self._offsets = (wow + draws.rng.normal(0, 150, (n_channels, 1))).astype(np.float32)

    def counts(self, echoes: np.ndarray) -> np.ndarray:
        recorded = np.matmul(echoes.transpose(1, 0, 2), self._matrices).transpose(1, 0, 2)
        recorded += self._offsets
        return (
            np.rint(recorded, out=recorded)
            .clip(-32767, 32767, out=recorded)
            .astype("<i2", order="C")
        )


def _mix(weights: np.ndarray, waveforms: np.ndarray) -> np.ndarray:
    return (weights.reshape(-1, len(waveforms)) @ waveforms).reshape(*weights.shape[:2], -1)
