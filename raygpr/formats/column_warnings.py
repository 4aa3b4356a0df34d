"""Warnings for table columns that are ignored, or whose unit is assumed."""

import re

from raygpr.formats.headings import CHAINAGES, has_regional_unit, resembles_measure
from raygpr.formats.tables import Fields, Row

_BARE_NUMBER = re.compile(r"[\d\s.,]+")


def list_unused_columns(fields: Fields, rows: list[Row]) -> list[str]:
    """Return the headings of the columns that have values and belong to no field."""
    unused: dict[str, None] = {}
    for row in rows:
        used = {name for name, _ in fields.among(tuple(row.cells)).values()}
        unused |= {name: None for name, cell in row.cells.items() if cell and name not in used}
    return list(filter(None, unused))


def describe_columns(url: str, fields: Fields, rows: list[Row], key_pattern: str) -> list[str]:
    """Warn of unused columns that resemble a measure or match `key_pattern`, and of bare units."""
    messages = []
    unused = list_unused_columns(fields, rows)
    if names := [
        name for name in unused if resembles_measure(name) or re.search(key_pattern, name)
    ]:
        messages.append(
            f"{url}: columns that resemble a key or a chainage are ignored: {', '.join(names)}; "
            "rename any that should be read"
        )
    unitless = {
        name
        for row in rows
        for field, (name, unit) in fields.among(tuple(row.cells)).items()
        if field in CHAINAGES and not unit and _BARE_NUMBER.fullmatch(row.cells[name])
    }
    if names := sorted(filter(has_regional_unit, unitless)):
        messages.append(
            f"{url}: numbers with no unit are read as metres in {', '.join(names)}; "
            "add the unit to the heading, as (m), (ft) or (km)"
        )
    return messages
