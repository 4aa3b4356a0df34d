"""`raygpr info` on several surveys: one row each, so that a crew knows what to drive again."""

from typing import Any

from raygpr.report.wording import counted, distance

# Below this fraction of usable cells, a survey needs attention.
_MIN_USABLE_FRACTION = 0.95
_HEADINGS = ("Survey", "Date", "Route", "Length", "Channels", "MHz", "GNSS", "Usable", "Quality")


def format_survey_table(
    descriptions: list[dict[str, Any]], failures: list[dict[str, str]], root_url: str
) -> list[str]:
    """`descriptions` are those of `info --json`, and each failure has a `source` and a `cause`."""

    def shorten_url(url: str) -> str:
        return url.removeprefix(f"{root_url}/")

    rows = [(shorten_url(survey["url"]), *_format_cells(survey)) for survey in descriptions]
    rows += [
        (shorten_url(failure["source"]), *["-"] * 7, f"not read: {failure['cause']}")
        for failure in failures
    ]
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=True)]
    lines = [
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in (_HEADINGS, *rows)
    ]
    length_m = sum(survey["length_m"] or 0 for survey in descriptions)
    problem_count = len(failures) + sum(map(_needs_attention, descriptions))
    verdict = (
        f"{problem_count:,} to correct or drive again" if problem_count else "none to drive again"
    )
    lines += ["", f"{counted(len(rows), 'survey')}, {distance(length_m)}: {verdict}."]
    if any(map(is_sampled, descriptions)):
        lines.append("Long surveys were sampled. --full checks every trace, as scoring does.")
    return lines


def is_sampled(survey: dict[str, Any]) -> bool:
    return "checked_m" in survey and survey["checked_m"] < 0.9 * survey["length_m"] - 10


def _needs_attention(survey: dict[str, Any]) -> bool:
    is_usable = survey["assessable"] and survey.get("usable_fraction", 1) >= _MIN_USABLE_FRACTION
    return not is_usable or bool(survey["cut_short"])


def _format_cells(survey: dict[str, Any]) -> tuple[str, ...]:
    length_m, gaps_m = survey["length_m"], survey.get("gnss_gaps_m")
    usable_fraction = survey.get("usable_fraction", float(survey["assessable"]))
    problems = [
        f"{issue['reason']} ({issue['length_m']:g} m)" for issue in survey.get("quality", [])
    ]
    if survey["cut_short"]:
        problems.insert(0, "the file is cut short")
    if not survey["assessable"]:
        problems = [f"not assessable: {survey['not_assessed']}"]
    return (
        survey["date"] or "-",
        survey["route"] or "-",
        distance(length_m) if length_m else "-",
        str(survey.get("n_channels", "-")),
        str(survey.get("centre_mhz") or "-"),
        "none" if gaps_m is None else f"{gaps_m:g} m missing" if gaps_m else "whole",
        f"{int(100 * usable_fraction)} %",
        "; ".join(problems) or "no faults",
    )
