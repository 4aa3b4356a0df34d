"""The whole job on the standard kilometre, beside the three baselines on the same cores."""

import argparse
import json
import os
import statistics
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

from peer_training import exported
from peers import PeerInspector, Tuned, Usual, score_with
from runs import header, peak_mb, row, seconds
from stage_times import print_stages

import raygpr
from raygpr.assessment.cascade import findings_at
from raygpr.evaluation.defects import compare
from raygpr.pipeline.local import LocalEngine, usable_cores
from raygpr.pipeline.plan import plan
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

OURS, TUNED, USUAL, PAPER = "raygpr", "Tuned peer", "Usual peer", "Paper"
_VALIDATION_SEED, _THRESHOLDS = 77, (0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8)
# A precision keeps the peer's accuracy if it loses less F1 than this.
_SLACK = 0.05


def best_of_peer(folders: dict[str, Path], work: Path) -> dict:
    """Its form, precision and threshold, chosen on another kilometre."""
    if not (path := work / "chosen.json").exists():
        road, trials = Road(standard_scene(seed=_VALIDATION_SEED)), []
        survey = raygpr.open_survey(write_survey(road, str(work / "validation")))
        for form, precision in (("int8", "f32"), ("int8", "bf16"), ("float", "bf16")):
            engine = LocalEngine(PeerInspector(Tuned(folders[form], precision), _THRESHOLDS[0]))
            planned = plan(survey, engine.models, engine.settings, n_workers=engine.n_workers)
            inspected = engine.inspected(planned.windows)
            at = partial(findings_at, planned, inspected, engine.models, engine.settings)
            f1, threshold = max((compare(at(one), road.truth).f1, one) for one in _THRESHOLDS)
            time_s = min(seconds(partial(engine.inspected, planned.windows)) for _ in range(3))
            trials.append((time_s, f1, {"form": form, "precision": precision, "least": threshold}))
            print(f"On validation road: {trials[-1][2]} has F1 {f1:.3f}, in {time_s:.2f} s")
        best = max(f1 for _, f1, _ in trials)
        path.write_text(json.dumps(min(one for one in trials if one[1] >= best - _SLACK)[2]))
    chosen = json.loads(path.read_text())
    return chosen | {"strips": folders[chosen["form"]], "square": folders["square"]}


@cache
def _scorer(name: str, runtime: str, peer: tuple) -> Callable[[str, str], object]:
    if name == OURS:
        return partial(raygpr.score, engine="local", settings=raygpr.Settings(runtime=runtime))
    own = dict(peer)
    finder = Usual(own["square"]) if name == USUAL else Tuned(own["strips"], own["precision"])
    return partial(score_with, PeerInspector(finder, own["least"]))


@cache
def _paper(survey: str, runtime: str) -> Callable[[], float]:
    import torch
    from paper_baseline import PaperBaseline

    torch.set_num_threads(usable_cores())
    n_defects = round(standard_scene().defects_per_km)
    return PaperBaseline(survey, n_defects, "cuda" if runtime == "cuda" else "cpu").kilometre_s


def _once(name: str, runtime: str, peer: tuple, survey: str, out: str) -> tuple[float, float]:
    """Seconds and peak memory, in a process that runs nothing else."""
    if name == PAPER:
        return _paper(survey, runtime)(), peak_mb()
    return seconds(partial(_scorer(name, runtime, peer), survey, out)), peak_mb()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="The two slowest run in every third.")
    parser.add_argument("--runtime", default="openvino", choices=["openvino", "cuda"])
    parser.add_argument("--peer-minutes", type=float, default=12, help="How long it trains.")
    parser.add_argument("--work", type=Path, default=Path("build/peer"), help="keeps the peer")
    arguments = parser.parse_args()
    os.environ["NNCF_CI"] = "1"  # or it reports its use to its maker
    kept = arguments.work.resolve()
    peer = tuple(best_of_peer(exported(kept, arguments.peer_minutes), kept).items())
    names, road = (OURS, TUNED, USUAL, PAPER), Road(standard_scene())
    pools = {name: ProcessPoolExecutor(1, get_context("spawn")) for name in names}
    with tempfile.TemporaryDirectory() as work:
        survey = write_survey(road, f"{work}/survey")
        short = write_survey(Road(standard_scene(200)), f"{work}/short")

        def once(name: str, source: str, out: object) -> tuple[float, float]:
            job = name, arguments.runtime, peer, source, f"{work}/{name}-{out}"
            return pools[name].submit(_once, *job).result()

        for name in names:
            once(name, short if name == USUAL else survey, "first")
        runs = {name: [] for name in names}
        for k in range(arguments.rounds):
            for name in names[: 2 if k % 3 else 4]:
                runs[name].append(once(name, survey, k))

        print(f"\nSimulated standard kilometre, {usable_cores()} cores, {arguments.runtime}")
        header("", "Seconds", "Range", "Ratio", "Peak, MB", "F1", "Recall", "False findings")
        medians_s = {name: statistics.median(s for s, _ in own) for name, own in runs.items()}
        for name, own in runs.items():
            figures: tuple[object, ...] = ("", "", "")
            if name != PAPER:
                found = compare(raygpr.Inventory(f"{work}/{name}-0").raw_findings(), road.truth)
                figures = f"{found.f1:.2f}", found.figures(1)["recall"], len(found.false_findings)
            spread, ratio = (
                f"{min(own)[0]:.2f} to {max(own)[0]:.2f}",
                medians_s[name] / medians_s[OURS],
            )
            row(name, f"{medians_s[name]:.2f}", spread, f"{ratio:.2f}", round(own[-1][1]), *figures)
            pools[name].shutdown()
        print_stages(survey, work)


if __name__ == "__main__":
    main()
