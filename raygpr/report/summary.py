"""A run's summary as text."""

from raygpr.core.messages import group_messages
from raygpr.inventory import Entry
from raygpr.pipeline.summary import Summary
from raygpr.report.wording import counted, distance


def summary_text(summary: Summary) -> str:
    lines = summary_lines(summary) + [f"{level}: {line}" for level, line in complaints(summary)]
    return "".join(" ".join(line.splitlines()) + "\n" for line in lines)


def complaints(summary: Summary) -> list[tuple[str, str]]:
    levels = {
        "warning": summary.warnings,
        "not assessed": summary.not_assessed,
        "error": summary.failures,
    }
    return [(level, line) for level, lines in levels.items() for line in group_messages(lines)]


def summary_lines(summary: Summary) -> list[str]:
    facts = summary.as_dict()
    asides = {
        "already done": summary.n_reused,
        "not assessed": len(facts["not_assessed"]),
        "failed": len(summary.failures),
        "withdrawn": summary.n_withdrawn,
    }
    aside = "".join(f"; {number:,} {label}" for label, number in asides.items() if number)
    where = "through Ray Data" if summary.engine == "ray" else "in process"
    if summary.dry_run:
        due_m = distance(sum(due.length_m for due in summary.due))
        return [
            *(f"{due.source}: {distance(due.length_m)}, {due.reason}" for due in summary.due),
            f"Would score {counted(len(summary.due), 'survey')} ({due_m}) {where}{aside}. "
            "Nothing was written.",
        ]
    n_scored = sum(not entry.not_assessed for entry in summary.scored)
    rows = {"Road": _road(summary.entries)}
    if summary.n_reused and summary.scored:
        n_new = sum(facts["scored"]["distress"].values())
        rows["This run"] = f"{_road(summary.scored)}, {counted(n_new, 'distress finding')}"
    if any(not entry.not_assessed for entry in summary.entries):
        for title, name in (("Distress", "distress"), ("Look-alikes", "look_alikes")):
            counts = facts["all"][name]
            kinds = ", ".join(f"{number:,} {kind}" for kind, number in counts.items())
            rows[title] = f"{sum(counts.values()):,}" + f" ({kinds})" * bool(kinds)
    rates = {"km an hour": facts["km_per_hour"], "images a second": facts["images_per_second"]}
    rows["Speed"] = ", ".join(f"{rate:,g} {unit}" for unit, rate in rates.items() if rate)
    if summary.earlier_failures:
        rows["Unresolved"] = f"{counted(len(summary.earlier_failures), 'failure')} of earlier runs"
    rows |= {"Inventory": summary.inventory_url, "Report": str(summary.report_url)}
    return [
        f"Scored {counted(n_scored, 'survey')} {where} in {summary.seconds:.1f} s{aside}.",
        *(f"{title + ':':<13}{text}" for title, text in rows.items() if text),
        *facts["model_notices"],
    ]


def _road(entries: list[Entry]) -> str:
    assessed_m = sum(entry.assessed_m for entry in entries)
    not_assessed_m = sum(entry.not_assessed_m for entry in entries)
    lacking_m = sum(entry.lacking_depths_m for entry in entries)
    unfamiliar_m = sum(entry.unfamiliar_m for entry in entries)
    n_loose = sum(entry.n_loose_images for entry in entries)
    return (
        f"{distance(assessed_m)} assessed"
        + f" ({distance(lacking_m)} of it at only some depths)" * bool(lacking_m)
        + f" ({distance(unfamiliar_m)} of it unfamiliar to the model)" * bool(unfamiliar_m)
        + f", {distance(not_assessed_m)} not assessed"
        + f", and {counted(n_loose, 'image')} with no chainage" * bool(n_loose)
    )
