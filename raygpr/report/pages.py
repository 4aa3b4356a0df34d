"""An index of the inventory's surveys, and a page for each."""

from collections import Counter
from typing import Any

from raygpr.core.errors import InventoryError
from raygpr.core.messages import group_messages
from raygpr.inventory import Entry, InventoryStore
from raygpr.pipeline.summary import count_kinds
from raygpr.report.cards import card
from raygpr.report.rendering import render
from raygpr.report.trace_map import trace_map_png

# Past these, a page shows the most confident findings; the inventory holds them all.
_MOST_PICTURES = {True: 600, False: 24}
_MOST_ROWS = 5000
_MOST_GAPS = 200


def get_page_path(survey_id: str) -> str:
    return f"report/{survey_id}.html"


def render_survey_page(inventory: InventoryStore, entry: Entry | None) -> tuple[bytes, float]:
    """Return the page and the assessed area in m². None is a survey that is no longer current."""
    if entry is None:
        return render("retired.html", {}).encode(), 0.0
    page = _survey_page(inventory, entry)
    return render("survey.html", page).encode(), page["assessed_area_m2"]


def render_index(
    inventory: InventoryStore,
    entries: list[Entry],
    assessed_areas_m2: dict[str, float],
    read_errors: set[str],
) -> bytes:
    """Return the index. `assessed_areas_m2` is by `survey_id`, and lacks unreadable results."""
    areas_m2 = {entry.survey_id: assessed_areas_m2.get(entry.survey_id) for entry in entries}
    page = {
        "entries": entries,
        "failures": group_messages(failure.message for failure in inventory.get_open_failures()),
        "read_errors": group_messages(sorted(read_errors)),
        "counts": count_kinds(entries),
        "notices": sorted({entry.model_notice for entry in entries if entry.model_notice}),
        "areas_m2": areas_m2,
        "assessed_area_m2": sum(filter(None, areas_m2.values())),
        "only": None,
    }
    if len(entries) == 1:
        # An inventory of one survey shows it whole.
        try:
            page["only"] = _survey_page(inventory, entries[0])
        except InventoryError as error:
            page["read_errors"] = sorted({*read_errors, str(error)})
    return render("index.html", page).encode()


def _survey_page(inventory: InventoryStore, entry: Entry) -> dict[str, Any]:
    findings, coverage, pictures = (
        inventory.table(entry, name).to_pylist() for name in ("findings", "coverage", "pictures")
    )
    by_id = {picture["finding_id"]: picture for picture in pictures}
    ranks: Counter[bool] = Counter()
    for finding in sorted(findings, key=lambda finding: -finding["confidence"]):
        ranks[finding["is_distress"]] += 1
        rank = ranks[finding["is_distress"]]
        finding["picture"] = (
            by_id.get(finding["finding_id"])
            if rank <= _MOST_PICTURES[finding["is_distress"]]
            else None
        )
        finding["card"] = finding["picture"] and card(
            finding, finding["picture"], entry.chainage_style
        )
        finding["listed"] = rank <= _MOST_ROWS
    gaps = [row for row in coverage if not row["assessed"]]
    searched = [row for row in coverage if row["assessed"]]
    page = {
        "entry": entry,
        "road": coverage[0],
        "findings": [finding for finding in findings if finding["listed"]],
        "n_unlisted": sum(not finding["listed"] for finding in findings),
        "gaps": gaps,
        "most_gaps": _MOST_GAPS,
        "searched": searched,
        "assessed_area_m2": sum(
            (row["chainage_end_m"] - row["chainage_start_m"])
            * (row["offset_max_m"] - row["offset_min_m"])
            for row in searched
            if row["chainage_end_m"] is not None
        ),
        "unfamiliar": [row for row in searched if row["unfamiliar"]],
        "model": inventory.model_card(entry.model_id),
        "is_loose": coverage[0]["chainage_start_m"] is None,
    }
    if page["is_loose"]:
        return page
    page |= {
        "start_m": min(row["chainage_start_m"] for row in coverage),
        "end_m": max(row["chainage_end_m"] or row["chainage_start_m"] for row in coverage),
        "left_m": min(row["offset_min_m"] for row in coverage),
        "right_m": max(row["offset_max_m"] for row in coverage),
    }
    runs = inventory.table(entry, "traces").to_pylist()
    return page | {
        "trace_map": entry.has_trace_map and trace_map_png(runs, page),
        "trace_kinds": sorted({run["kind"] for run in runs if run["is_distress"]}),
        "trace_notice": runs and runs[0]["model_notice"],
    }
