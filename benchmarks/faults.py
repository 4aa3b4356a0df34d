"""Break runs over S3 at random moments, run them again, and compare with an undisturbed run."""

import argparse
import random
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from disturbing import FAULTS, disturb, published, start
from recordings import export_slices
from runs import header, row
from servers import Link, Store

from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

# The last is longer than raygpr waits.
OUTAGES_S = (5, 25, 150)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, n_same = random.Random(arguments.seed), 0
    with tempfile.TemporaryDirectory() as work, Store(f"{work}/store") as store:
        for seed, length_m in enumerate([1600, 60, 60, 60, 60, 60]):
            write_survey(Road(standard_scene(length_m, seed=seed)), f"{work}/in/{seed}")
        export_slices(Road(standard_scene(60)).survey(), Path(work, "in/images"), every=4)
        bucket = store.bucket()
        store.files.put(f"{work}/in", f"{bucket}/in", recursive=True)
        with Link(store) as link:
            start(f"{bucket}/in", f"{bucket}/calm", link.environment).communicate()
        wanted, n_requests = published(store, f"{bucket}/calm"), len(link.requests)
        print(f"Undisturbed: {len(wanted['findings'])} findings, {n_requests} requests")
        header("Fault", "At request", "Exit status", "The next run", "Same rows")
        k = 0
        while k < arguments.runs:
            fault, outage_s = FAULTS[k % 3], OUTAGES_S[k // 3 % 3]
            at, out = rng.randrange(1, n_requests), f"{bucket}/{rng.getrandbits(32)}"
            status, _ = disturb(store, f"{bucket}/in", out, fault, at, outage_s=outage_s)
            if status is None:  # the workers had gone by then
                continue
            again = start(f"{bucket}/in", out, store.environment).communicate()[0]
            same = published(store, out) == wanted
            k, n_same = k + 1, n_same + same
            name = f"{fault}, {outage_s} s" if fault == "outage" else fault
            row(name, at, status, again.splitlines()[0], same)
    print(f"{n_same} of {arguments.runs} ended with exactly the undisturbed rows")
    sys.exit(n_same != arguments.runs)


if __name__ == "__main__":
    main()
