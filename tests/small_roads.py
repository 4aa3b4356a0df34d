"""Short simulated recordings of equal length, and uploads of them."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

import raygpr
from raygpr.review.desk import Desk
from raygpr.simulate import Road, write_survey
from raygpr.simulate.suites import standard_scene

# Each of these has distress.
SEEDS = (2, 7, 9, 11)
TRACE_BYTES = 12 * 256 * 2
CUT_BYTES = 200 * TRACE_BYTES + 1


@cache
def generate_files(road_index):
    """Return the contents of one road's files by suffix."""
    with tempfile.TemporaryDirectory() as directory:
        write_survey(Road(standard_scene(14, seed=SEEDS[road_index])), directory)
        return {path.suffix: path.read_bytes() for path in Path(directory).glob("road.*")}


def upload(directory, road_index, *, is_whole=True, has_positions=False, site=None):
    """Replace what the directory holds. `site` is the text of its survey.toml."""
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir(parents=True)
    for suffix, content in generate_files(road_index).items():
        if suffix != ".cor" or has_positions:
            size = None if is_whole or suffix != ".rd3" else CUT_BYTES
            (directory / f"road{suffix}").write_bytes(content[:size])
    if site:
        (directory / "survey.toml").write_text(site)
    return directory


def read_rows(inventory, *columns):
    table = raygpr.Inventory(inventory).findings().select(list(columns))
    return sorted((tuple(row.values()) for row in table.to_pylist()), key=str)


def add_decision(inventory, finding, verdict):
    """`finding` is a row of the inventory's findings."""
    desk = Desk(raygpr.Network(inventory), raygpr.Filter())
    case = desk.case(finding["survey_id"], finding["finding_id"])
    seen = [decision.id for decision in case.decisions]
    desk.decide(case, verdict, None, seen=seen, sampled=False, reviewer="reviewer")


def reject_all(inventory):
    for finding in raygpr.Inventory(inventory).findings().to_pylist():
        add_decision(inventory, finding, "rejected")


def list_codes(summary):
    return [failure.code for failure in summary.failure_records]
