"""Simulated antenna arrays and their wavelets."""

from dataclasses import dataclass

import numpy as np

from raygpr.simulate.draws import Draws

WAVELETS = ("gaussian", "resonant", "stepped")
# Kept out of training, so that tests meet an antenna of a new family.
UNSEEN_WAVELETS = ("berlage",)


@dataclass(frozen=True)
class Antenna:
    centre_ghz: float
    wavelet: str
    # 0 is the family's shortest pulse and 1 its longest.
    pulse_length: float
    # Any angle, so both polarities and all shapes between them occur.
    phase_rad: float
    n_channels: int
    pitch_m: float
    dx_m: float
    # Every second channel rides this many traces ahead.
    stagger_traces: int
    n_samples: int
    window_ns: float
    time_zero_ns: float
    # The aperture and the air gap make the array see a shallow target as if from this height.
    standoff_m: float
    # The two-way beam falls as this power of the cosine.
    beam_power: float
    # A measured pulse, which takes the family's place: four samples a period, from one before.
    samples: tuple[float, ...] = ()

    @property
    def period_ns(self) -> float:
        return 1 / self.centre_ghz

    @property
    def offsets_m(self) -> np.ndarray:
        return (np.arange(self.n_channels) - (self.n_channels - 1) / 2) * self.pitch_m

    @property
    def half_swath_m(self) -> float:
        return self.n_channels * self.pitch_m / 2

    def spectrum(self, frequency_ghz: np.ndarray) -> np.ndarray:
        """The pulse at frequencies above zero, with its envelope's peak of 1 at time zero."""
        u = frequency_ghz / self.centre_ghz
        if self.samples:
            periods = np.arange(len(self.samples)) / 4 - 1
            pulse = np.exp(-2j * np.pi * np.outer(u, periods)) @ self.samples * (u < 2)
        elif self.wavelet == "gaussian":  # derivatives of a Gaussian; order 2 is Ricker's
            order = 1.2 + 2.8 * self.pulse_length
            pulse = u**order * np.exp(-order * u**2 / 2)
        elif self.wavelet == "resonant":  # a damped dipole, once out and once back
            pulse = (1 + 1j * (0.6 + 0.7 * self.pulse_length) * (u - 1 / u)) ** -2
        elif self.wavelet == "stepped":  # a swept band under a window
            pulse = (
                np.exp(-(((u - 1) / (0.75 - 0.25 * self.pulse_length)) ** 4)) * np.tanh(4 * u) ** 2
            )
        else:  # Berlage's: a cosine under t^2 exp(-at)
            decay = 0.75 - 0.25 * self.pulse_length
            pulse = ((decay + 1j * (u - 1)) ** -3 + (decay + 1j * (u + 1)) ** -3) * np.tanh(
                3 * u
            ) ** 2
        pulse = pulse * np.exp(-((u / 2.6) ** 8) + 1j * self.phase_rad)
        shifts = np.exp(2j * np.pi * np.outer(np.linspace(-1, 2, 121), u))
        envelope = np.abs(shifts @ pulse)
        return pulse * shifts[envelope.argmax()] / envelope.max()


def draw_antenna(draws: Draws, *, wavelet: str, subgrade_ns: float, length_m: float) -> Antenna:
    """An array whose record reaches past the subgrade."""
    centre_ghz = draws.log(0.4, 2.5)
    period_ns = 1 / centre_ghz
    n_channels = round(draws.log(4, 40) if draws.chance(0.5) else draws.log(8, 20))
    spacings_m = (0.05, 0.05, 0.05, 0.05, 0.04, 0.06, 0.075, 0.1)
    dx_m = draws.pick(spacings_m if length_m > 20 else (0.01, 0.02, 0.025, 0.04, 0.05, 0.05, 0.075))
    time_zero_ns = draws.even(1.5, 3.5) * period_ns
    window_ns = time_zero_ns + subgrade_ns * draws.even(1.15, 1.5) + draws.even(4, 8) * period_ns
    staggered = length_m > 20 and draws.chance(0.3)
    return Antenna(
        centre_ghz=centre_ghz,
        wavelet=wavelet,
        pulse_length=draws.even(0, 1),
        phase_rad=draws.even(-np.pi, np.pi),
        n_channels=n_channels,
        pitch_m=round(draws.log(0.04, min(0.2, 4 / n_channels)), 3),
        dx_m=dx_m,
        stagger_traces=round(draws.even(0.2, 2.6) / dx_m) if staggered else 0,
        n_samples=128 * int(np.ceil(6.5 * window_ns * centre_ghz / 128)),
        window_ns=window_ns,
        time_zero_ns=time_zero_ns,
        standoff_m=draws.log(0.015, 0.08) + draws.even(0.01, 0.04) * period_ns,
        beam_power=draws.even(0.7, 4),
    )
