"""What the benchmarks share: training as a user would, measuring, and printing tables."""

import argparse
import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import raygpr

if TYPE_CHECKING:
    from raygpr.api.training import Trained


@dataclass(frozen=True)
class Run:
    trained: Trained
    test: dict[str, Any]

    def figure(self, name: str) -> str:
        low, high = self.test["intervals"][name]
        return f"{self.test[name]:.3f} ({low:.2f} to {high:.2f})"

    @property
    def steps(self) -> int:
        return self.trained.rounds[-1].step

    @property
    def seconds(self) -> float:
        return self.trained.rounds[-1].seconds


def parser(description: str | None, data_help: str) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("data", type=Path, help=data_help)
    made.add_argument("--work", type=Path, default=Path("build/studies"), help="a rerun resumes")
    return made


def run(model: Any, data: Path, out: Path, **options: Any) -> Run:
    trained = raygpr.train(model, data, out, raygpr.Options(**options))
    return Run(trained, raygpr.evaluate(out, data))


def seconds(work: Callable[[], object]) -> float:
    started_s = time.perf_counter()
    work()
    return time.perf_counter() - started_s


def peak_mb(process: int | str = "self") -> float:
    """Linux keeps each process's peak, so none is missed between two looks."""
    with contextlib.suppress(OSError), open(f"/proc/{process}/status") as status:
        return next((1024e-6 * int(line.split()[1]) for line in status if "VmHWM" in line), 0)
    return 0


def header(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
