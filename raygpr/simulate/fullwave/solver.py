"""Run gprMax, one process a core, and keep what each run gives."""

import hashlib
import io
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyfive
from scipy.signal import resample

from raygpr.core.errors import RaygprError
from raygpr.core.storage import exists, read_bytes, storage_errors, write_bytes

# gprMax needs an older Python than raygpr does, so it has an environment of its own.
PYTHON_VARIABLE = "RAYGPR_GPRMAX_PYTHON"


@dataclass(frozen=True)
class Shots:
    """A gprMax input whose one receiver steps along a line, and how to resample its record."""

    commands: tuple[str, ...]
    n_shots: int
    n_samples: int
    # More commands for each shot, where the ground moves and the antenna does not.
    by_shot: tuple[tuple[str, ...], ...] = ()

    @property
    def text(self) -> str:
        lines = [f"#{line}" for line in self.commands]
        if self.by_shot:
            loop = f"for line in {self.by_shot}[current_model_run - 1]: print('#' + line)"
            lines += ["#python:", loop, "#end_python:"]
        return "\n".join([*lines, ""])


@dataclass(frozen=True)
class Solver:
    """Finished runs are kept under `cache_url`, so an interrupted command resumes."""

    cache_url: str
    n_processes: int
    on_progress: Callable[[float], None] = lambda share: None

    def __call__(self, runs: Sequence[Shots]) -> Iterator[np.ndarray]:
        """Each run's traces (shot, sample), in order."""
        pool = ThreadPoolExecutor(self.n_processes)
        try:
            for done, stored in enumerate(pool.map(self._cached, runs), start=1):
                self.on_progress(done / len(runs))
                yield np.load(io.BytesIO(stored))
        finally:
            pool.shutdown(cancel_futures=True)

    def _cached(self, shots: Shots) -> bytes:
        url = f"{self.cache_url}/{hashlib.sha256(repr(shots).encode()).hexdigest()[:24]}.npy"
        with storage_errors(url, RaygprError):
            if not exists(url):
                write_bytes(url, npy_bytes(_solve(shots)))
            return read_bytes(url)


def npy_bytes(array: np.ndarray) -> bytes:
    content = io.BytesIO()
    np.save(content, array)
    return content.getvalue()


def _solve(shots: Shots) -> np.ndarray:
    if not (python := shutil.which(os.environ.get(PYTHON_VARIABLE, ""))):
        raise RaygprError(
            f"{PYTHON_VARIABLE} names no program; install gprMax under Python 3.13, "
            "and set it to that Python's path"
        )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "shot.in").write_text(shots.text)
        flags = f"-n {shots.n_shots} --allow-underresolved --log-level 40"
        flags += "" if shots.by_shot else " --geometry-fixed"
        done = subprocess.run(
            [os.path.abspath(python), "-m", "gprMax", "shot.in", *flags.split()],
            cwd=folder,
            env=os.environ | {"OMP_NUM_THREADS": "1"},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            cause = (done.stdout + done.stderr).strip().rpartition("\n")[2]
            raise RaygprError(f"gprMax failed ({cause}); run the command again to resume")
        traces = []
        for path in sorted(Path(folder).glob("*.h5"), key=lambda path: int(path.stem[4:] or 0)):
            with pyfive.File(str(path)) as file:
                traces.append(file["rxs/rx1/Ex"][:])
    return resample(np.array(traces), shots.n_samples, axis=1).astype(np.float32)
