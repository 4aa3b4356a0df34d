"""Shorten a list of diagnostics for display."""

import re
from collections import defaultdict
from collections.abc import Iterable

_MIN_GROUP_SIZE, _NAMED_SOURCE_COUNT = 4, 3
# Messages of one cause differ in their numbers and paths.
_VARIABLE_PART = re.compile(r"\S*[/\\]\S*|\d[\d.,]*")


def group_messages(messages: Iterable[str]) -> list[str]:
    """Replace four or more `SOURCE: cause` messages of one cause by the first and a count."""
    groups: dict[str, list[str]] = defaultdict(list)
    for message in dict.fromkeys(messages):
        source, _, cause = message.partition(": ")
        groups[_VARIABLE_PART.sub("#", cause) or source].append(message)
    lines = []
    for first, *others in groups.values():
        if 1 + len(others) < _MIN_GROUP_SIZE:
            lines += [first, *others]
            continue
        names = [message.partition(": ")[0].rpartition("/")[2] for message in others]
        listed = ", ".join(names[:_NAMED_SOURCE_COUNT])
        ellipsis = ", ..." if len(names) > _NAMED_SOURCE_COUNT else ""
        lines.append(f"{first} [and {len(others):,} more like it: {listed}{ellipsis}]")
    return lines
