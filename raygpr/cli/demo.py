"""`raygpr simulate` and `gprmax`, and `demo`, which goes on to score the road."""

from functools import partial

from raygpr.cli.console import progress_bars, say
from raygpr.core.errors import RaygprError
from raygpr.core.kinds import DISTRESS
from raygpr.core.storage import storage_errors
from raygpr.report.wording import counted, distance
from raygpr.simulate import Road, Scene, write_survey


def run_simulation(out: str, length_m: float, seed: int) -> Road:
    with progress_bars() as progress:
        progress("Simulating", 0.0)
        road = Road(Scene(length_m, seed))
        url = write_survey(road, out, lambda share: progress("Simulating", share))
    kinds = road.truth["kind"].to_pylist()
    n_defects = sum(kind in DISTRESS for kind in kinds)
    say(
        f"Simulated {distance(length_m)} of {road.pavement.structure} pavement under "
        f"{road.antenna.n_channels} channels "
        f"at {1000 * road.antenna.centre_ghz:.0f} MHz, with {counted(n_defects, 'defect')} and "
        f"{counted(len(kinds) - n_defects, 'look-alike')}: {url}"
    )
    return road


def run_gprmax(what: str, out: str, n_scenes: int, seed: int) -> None:
    from raygpr.pipeline.local import usable_cores
    from raygpr.simulate import fullwave

    with progress_bars() as progress, storage_errors(out, RaygprError):
        solver = fullwave.Solver(f"{out}/.shots", usable_cores(), partial(progress, "gprMax"))
        if what == "scenes":
            fullwave.write_scenes(out, solver, n_scenes, seed)
        elif what == "targets":
            fullwave.write_responses(out, solver)
        else:
            getattr(fullwave, f"write_paper_{what}")(out, solver)
    say(f"Simulated the {what} with gprMax: {out}")


def run_demo(out: str, length_m: float, seed: int, engine: str) -> bool:
    """Returns whether anything failed."""
    from raygpr.cli.scoring import run_scoring
    from raygpr.evaluation.defects import compare
    from raygpr.inventory import InventoryStore

    name = f"{out}/{length_m:g}m-seed-{seed}"
    road = run_simulation(f"{name}/survey", length_m, seed)
    summary = run_scoring([f"{name}/survey"], f"{name}/inventory", engine=engine)
    if summary.failures:
        return True
    findings = InventoryStore(f"{name}/inventory").table(summary.entries[0], "findings")
    result = compare(findings, road.truth)
    say(
        f"Against the simulated truth: {result.n_found} of "
        f"{counted(len(result.defects), 'defect')} found, "
        f"{result.n_right_kind} with the right kind, "
        f"and {counted(len(result.false_findings), 'false finding')}."
    )
    return False
