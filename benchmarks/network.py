"""Sections, exports and the report on 2,000 km with 200,000 made-up findings."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browsers import chromium, reviewing
from inventories import Builder, thing
from runs import header, row

import raygpr
from raygpr.core.kinds import DISTRESS
from raygpr.pipeline.local import local_engine
from raygpr.simulate import Road
from raygpr.simulate.suites import standard_scene
from raygpr.stages import Models


def build(url: str, *, n_years: int, survey_km: int) -> None:
    """Forty routes. With two years, each has half the length, so the totals stay."""
    rng, built = np.random.default_rng(0), Builder(url)
    engine = local_engine(Models.load(), raygpr.Settings())
    picture = engine.inspect(Road(standard_scene(60)).survey()).pictures.to_pylist()[0]
    for route in range(40):
        for start_m in range(0, 50_000 // n_years, 1000 * survey_km):
            places_m = (
                start_m + np.arange(100 * survey_km) * 10 + rng.uniform(0, 6, 100 * survey_km)
            )
            kinds, tops_ns = (
                rng.choice(DISTRESS, len(places_m)).tolist(),
                rng.uniform(0, 12, len(places_m)),
            )
            for year in range(n_years):
                things = [
                    thing(
                        round(at_m + 2 * year, 3),
                        kind,
                        top_ns=round(top_ns, 3),
                        layer="base",
                        confidence=round(rng.random(), 4),
                    )
                    for at_m, kind, top_ns in zip(places_m, kinds, tops_ns, strict=True)
                ]
                span_m = (start_m, start_m + 1000 * survey_km)
                built.add(
                    things,
                    2025 + year,
                    span_m,
                    route=f"R{route}",
                    east=15 + route / 100,
                    pictures=picture,
                    faint=things,
                )
    built.network()


def command_s(*arguments: str) -> str:
    started_s = time.perf_counter()
    subprocess.run([sys.executable, "-m", "raygpr", *arguments], check=True, capture_output=True)
    return f"{time.perf_counter() - started_s:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=1, choices=(1, 2))
    parser.add_argument("--survey-km", type=int, default=5, choices=(1, 5, 25))
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as at:
        build(inventory := f"{at}/inventory", n_years=asked.years, survey_km=asked.survey_km)
        header("Whole command", "Seconds")
        row("Sections as CSV", command_s("export", inventory, f"{at}/s.csv", "--table", "sections"))
        for suffix in ("csv", "xlsx", "gpkg", "geojson", "kml"):
            row(f"export as {suffix}", command_s("export", inventory, f"{at}/a.{suffix}"))
        row("report", command_s("report", inventory, "--out", f"{at}/pages"))
        with chromium() as browser:
            for name in ("index.html", "road-1-1.html", "defects.html"):
                page, started_s = browser.new_page(), time.perf_counter()
                page.goto(f"file://{at}/pages/{name}")
                page.evaluate("new Promise(requestAnimationFrame)")
                row(f"Opening {name}", f"{time.perf_counter() - started_s:.2f}")
            started_s = time.perf_counter()
            with reviewing(inventory, "timer") as (url, _):
                page.goto(url)
                page.wait_for_selector("#case img")
                row("review, to its first finding", f"{time.perf_counter() - started_s:.1f}")
                started_s = time.perf_counter()
                for _ in range(100):
                    page.wait_for_selector("body[aria-busy=false]")
                    page.keyboard.press("c")
                row("One decision", f"{(time.perf_counter() - started_s) / 100:.2f}")


if __name__ == "__main__":
    main()
