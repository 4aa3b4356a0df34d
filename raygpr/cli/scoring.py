"""`raygpr score`: run it, and sum it up."""

import json
import sys
from contextlib import redirect_stdout
from typing import Any

from raygpr.api.scoring import score
from raygpr.cli.console import complain, progress_bars, say
from raygpr.pipeline.summary import Summary
from raygpr.report import complaints, summary_lines


def run_scoring(sources: list[str], out: str, *, as_json: bool = False, **options: Any) -> Summary:
    # Ray prints its news of dead workers to standard output.
    with redirect_stdout(sys.stderr), progress_bars() as progress:
        summary = score(sources, out, progress=progress, **options)
    for level, line in complaints(summary):
        complain(level, line)
    if as_json:
        print(json.dumps(summary.as_dict(), indent=2))
    else:
        for line in summary_lines(summary):
            say(line)
    return summary
