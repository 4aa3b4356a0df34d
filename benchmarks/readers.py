"""Each reader against `numpy.fromfile` with a cast to float32, and `info` on a 10 GB survey."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from makers import FORMATS, cor_text, make, northward
from runs import header, row

import raygpr
from raygpr.formats.gprmax import _loaded
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

_N_VALUES, _N_SAMPLES = 2**25, 512


def fastest_s(work: Callable[[], object], n_runs: int = 7) -> float:
    times_s = []
    for _ in range(n_runs):
        started_s = time.perf_counter()
        work()
        times_s.append(time.perf_counter() - started_s)
    return min(times_s)


def readers() -> None:
    header("Format", "Million samples a second", "Share of NumPy's speed")
    for name, (dtype, n_channels, _) in FORMATS.items():
        with tempfile.TemporaryDirectory() as scratch:
            path, _ = make(name, Path(scratch), _N_VALUES // _N_SAMPLES // n_channels, _N_SAMPLES)
            # The same samples, and nothing else.
            bare = Path(scratch, "bare")
            raygpr.open_survey(path).read().samples.astype(dtype).tofile(bare)
            plain_s = fastest_s(lambda at=bare, as_=dtype: np.fromfile(at, as_).astype(np.float32))
            own_s = fastest_s(
                lambda at=path: (_loaded.cache_clear(), raygpr.open_survey(at).read())
            )
        row(name, round(_N_VALUES / own_s / 1e6), f"{plain_s / own_s:.2f}")


def info() -> None:
    """One simulated stretch over and over, so that the checks meet real samples."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(write_survey(Road(standard_scene(100)), scratch))
        content, header_text = (folder / "road.rd3").read_bytes(), (folder / "road.rad").read_text()
        n_copies = -(-(10**10) // len(content))
        with open(folder / "road.rd3", "wb") as file:
            for _ in range(n_copies):
                file.write(content)
        os.sync()
        (folder / "road.rad").write_text(header_text.replace("LAST TRACE", "FIRST COPY"))
        traces = np.arange(0, 2000 * n_copies, 100)
        (folder / "road.cor").write_text(cor_text(traces, northward(traces)))
        command = [sys.executable, "-m", "raygpr", "info", scratch]
        whole_s = fastest_s(lambda: subprocess.run(command, check=True, capture_output=True))
        print(f"\nOn 10 GB: raygpr info {whole_s:.2f} s, ", end="")
        print(f"open_survey {fastest_s(lambda: raygpr.open_survey(scratch)):.3f} s")


if __name__ == "__main__":
    for part in sys.argv[1:] or ("readers", "info"):
        {"readers": readers, "info": info}[part]()
