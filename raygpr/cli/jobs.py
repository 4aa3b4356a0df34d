"""What the scripts in jobs/ run: a command, with the defaults that suit `ray job submit`."""

import sys
from pathlib import Path

from raygpr.cli import main


def train_job(model: str) -> None:
    """`raygpr train MODEL` on Ray. A later flag replaces an earlier one."""
    out = Path.home() / "raygpr-models" / model
    main(["train", model, "--engine", "ray", "--out", str(out), *sys.argv[1:]])


def score_job() -> None:
    """`raygpr score` on Ray, where a file that crashes its worker fails alone."""
    main(["score", "--engine", "ray", *sys.argv[1:]])
