"""The fast simulator's echoes beside gprMax's, kind by kind, on gprMax's training grounds.

Each is taken over a target's middle, against the direct wave of its own antenna. A cell gives the
median and, in brackets, the 10th and 90th percentiles.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from scipy.signal import hilbert

from raygpr.core.physics import speed_m_per_ns
from raygpr.simulate import Road, Scene
from raygpr.simulate.fullwave.responses import solved

MEASURES = ("Delay, periods", "Phase, degrees", "Strength, dB", "Tail, dB", "Multiples, dB")
N_ROADS = 40
Measured = tuple[str, list[float]]


def name(kind: str, wet: bool, top_m: float) -> str:
    return f"{kind}{', wet' * wet}, {'buried' if top_m > 0.02 else 'at the surface'}"


def measures(
    direct: np.ndarray, over: np.ndarray, aside: np.ndarray, dt: float, top: float
) -> list[float]:
    """Times are in periods. `aside` is the trace one wavelength past the target's edge."""
    fine = np.arange(0, len(direct) - 1, 0.125)
    direct, over, aside = (
        np.interp(fine, np.arange(len(one)), hilbert(one, 2 * len(one))[: len(one)])
        for one in (direct, over, aside)
    )
    zero, dt = np.abs(direct).argmax(), dt / 8
    delay = (np.arange(len(fine)) - zero) * dt - top
    crest = np.argmax(np.abs(over) * (np.abs(delay) < 0.9))
    later = np.abs(over)[delay > delay[crest] + 1.5].max(initial=1e-6)
    ratios = np.abs(
        [over[crest] / direct[zero], np.abs(aside).max() / over[crest], later / over[crest]]
    )
    return [
        delay[crest],
        np.angle(over[crest] / direct[zero], deg=True),
        *20 * np.log10(ratios + 1e-3),
    ]


def full_wave() -> Iterator[Measured]:
    for one in (one for name in ("train", "val") for ground in solved(name) for one in ground):
        past_m = one.radius_m + speed_m_per_ns(one.permittivity) / one.centre_ghz
        aside = one.scattered[
            min(round((past_m - one.first_m) / one.step_m), len(one.scattered) - 1)
        ]
        dt = one.window_ns * one.centre_ghz / len(one.background)
        found = measures(one.background, one.scattered[0], aside, dt, one.top_ns * one.centre_ghz)
        yield name(one.kind, one.wet, one.top_m), found


def fast(seed: int) -> Iterator[Measured]:
    antenna = {"centre_ghz": 0.45 * 4.4 ** (seed / N_ROADS), "pulse_length": 0.3, "dx_m": 0.025}
    antenna |= {
        "n_channels": 5,
        "pitch_m": 0.06,
        "stagger_traces": 0,
        "window_ns": 20,
        "time_zero_ns": 6,
    }
    road = Road(Scene(100, seed, 250, 100, "thin", "gaussian", antenna, physical=True))
    medium, ghz = road.medium, road.antenna.centre_ghz
    direct = medium.waveforms(medium.direct)[np.abs(medium.spike_ns).argmin()]
    for one in road.placed:
        (start_m, end_m), body = one.extent_m[:2], one.body
        top_ns = road.pavement.time_ns(body.depth_top_m, start_m, 0)
        if end_m - start_m < (0.15 if body.kind in ("crack", "pipe") else 2) and top_ns * ghz < 5.5:
            places = np.rint(
                np.array([(start_m + end_m) / 2, end_m + medium.wavelength_m]) / 0.025
            ).astype(int)
            over, aside = (body.echoes(medium, range(at, at + 1))[0, 2] for at in places)
            dt = (medium.time_ns[1] - medium.time_ns[0]) * ghz
            yield (
                name(body.kind, body.wet, body.depth_top_m),
                measures(direct, over, aside, dt, top_ns * ghz),
            )


def cell(values: np.ndarray, measure: str) -> str:
    if measure.startswith("Phase"):
        mean = np.angle(np.exp(1j * np.radians(values)).mean(), deg=True)
        values = mean + (values - mean + 180) % 360 - 180
    low, middle, high = np.quantile(values, (0.1, 0.5, 0.9))
    digits = 2 * measure.startswith("Delay")
    return f"{middle:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def main() -> None:
    rows: dict[str, dict[str, list[list[float]]]] = defaultdict(lambda: defaultdict(list))
    roads = (one for seed in range(N_ROADS) for one in fast(seed))
    for source, measured in (("gprMax", full_wave()), ("fast", roads)):
        for target, values in measured:
            rows[target][source].append(values)
    print(f"| Simulated target | By | n | {' | '.join(MEASURES)} |\n{'|---' * 8}|")
    for target, sources in sorted(rows.items()):
        for source, values in sources.items() if len(sources) == 2 else ():
            cells = map(cell, np.transpose(values), MEASURES, strict=True)
            print(f"| {target} | {source} | {len(values)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
