"""Adapt to the first kilometre of a simulated site, which holds defects, and score all of it."""

import argparse
import copy
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from pyarrow import compute
from runs import header, row

import raygpr
from raygpr.evaluation.defects import Comparison, compare
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

SEEN_M, LENGTH_M = 1000, 4000
_FIRST_SEED = 700_000_000


class FarRoad(Road):
    """Unlike any training road: the antenna rings, a wheel thumps, and a transmitter cuts in."""

    def blocks(self) -> Iterator[np.ndarray]:
        antenna, rng, first = self.antenna, np.random.default_rng(self.scene.seed), 0
        periods = (
            np.arange(antenna.n_samples)
            * antenna.window_ns
            / antenna.n_samples
            * antenna.centre_ghz
        )
        ratio = np.fft.rfftfreq(2 * antenna.n_samples, periods[1])
        ringing = 0.5 / (1 - 0.65 * np.exp(-2j * np.pi * ratio * 1.6))
        for counts in super().blocks():
            along_m = (first + np.arange(len(counts))) * antenna.dx_m
            first += len(counts)
            thump = np.exp(-(((along_m % 2.3 - 1) / 0.12) ** 2)) * (1 + 0.5 * np.sin(along_m / 7))
            lift = 0.03 * thump[:, None] * np.linspace(0.3, 1, antenna.n_channels)
            spectra = np.fft.rfft(
                counts - counts.mean(axis=2, keepdims=True), 2 * antenna.n_samples
            )
            spectra *= ringing * np.exp(-2j * np.pi * ratio * lift[..., None])
            samples = np.fft.irfft(spectra)[..., : antenna.n_samples]
            phases = rng.random((len(counts), antenna.n_channels, 1))
            is_on = rng.random((len(counts), 1, 1)) < 0.03
            samples += 60 * is_on * np.sin(2 * np.pi * (1.2 * periods + phases))
            yield np.rint(samples).clip(-32767, 32767).astype("<i2")


def site(name: str, seed: int) -> Road:
    scene = replace(standard_scene(LENGTH_M, seed), defects_per_km=50)
    if name == "familiar":
        return Road(scene)
    return FarRoad(replace(scene, structure="inverted", wavelet="berlage"))


def within(result: Comparison, start_m: float, end_m: float) -> Comparison:
    at_m = compute.field("chainage_start_m")
    kept = (at_m >= start_m) & (at_m < end_m)
    return Comparison(result.defects.filter(kept), result.false_findings.filter(kept))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", choices=("far", "familiar"))
    parser.add_argument("--validation", action="store_true", help="Another seed than the test's.")
    parser.add_argument("--effort", type=float, default=1)
    arguments = parser.parse_args()
    road = site(arguments.site, _FIRST_SEED + arguments.validation)
    with tempfile.TemporaryDirectory() as work:
        whole, start = write_survey(road, f"{work}/whole"), copy.copy(road)
        start.n_traces = round(SEEN_M / road.antenna.dx_m)
        counts = raygpr.open_survey(whole).read(0, start.n_traces).samples.astype("<i2")
        start.blocks, started_s = lambda: iter([counts]), time.monotonic()
        result = raygpr.adapt(
            write_survey(start, f"{work}/start"), f"{work}/model", effort=arguments.effort
        )
        print(*result.models[0].lines, f"It took {time.monotonic() - started_s:.0f} s.", sep="\n")
        header("Simulated", "Road", "Defects", "Missed", "False", "Right kind", "Unfamiliar, m")
        for name, models in (("Starter", ()), ("Adapted", result.url)):
            (entry,) = raygpr.score(whole, f"{work}/{name}", models=models, engine="local").entries
            compared = compare(raygpr.Inventory(f"{work}/{name}").raw_findings(), road.truth)
            for part, ends_m in (("new", (SEEN_M, LENGTH_M)), ("adapted to", (0, SEEN_M))):
                own = within(compared, *ends_m)
                errors = len(own.defects) - own.n_found, len(own.false_findings)
                row(
                    name,
                    part,
                    len(own.defects),
                    *errors,
                    own.figures(1)["right_kind"],
                    round(entry.unfamiliar_m),
                )


if __name__ == "__main__":
    main()
