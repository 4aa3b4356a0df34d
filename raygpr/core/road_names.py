"""Canonical spellings of a road's route, direction and lane."""

import re

from raygpr.core.places import same_name

# Directions of one system can be told apart. Those of different systems cannot.
_DIRECTION_SYSTEMS = (
    {"north": "n|north", "south": "s|south"},
    {"east": "e|east", "west": "w|west"},
    {
        "increasing": r"inc|incr|increasing|ascending|\+",
        "decreasing": "dec|decr|decreasing|descending",
    },
    {"up": "up|上行", "down": "down|下行"},
    {"left": "l|left|左幅", "right": "r|right|右幅"},
    {"inbound": "i|in", "outbound": "o|out"},
    {"clockwise": "cw|clockwise", "anticlockwise": "acw|ccw|(anti|counter)clockwise"},
)
_LANE_NUMBER = re.compile(r"(?:lane|ln|l|车道|第)?(?:no|#)?0*(\d+)(?:st|nd|rd|th)?(?:lane|车道)?")
_LANE_SYSTEMS = ({"left", "middle", "right"}, {"inner", "middle", "outer"}, {"slow", "fast"})
_LANE_SYNONYMS = {
    "l": "left",
    "r": "right",
    "inside": "inner",
    "outside": "outer",
    "centre": "middle",
    "center": "middle",
}


def normalize_road_name(key: str, name: str) -> str:
    """Return one spelling for `NB` and `north`, or for `Lane 01` and `1`. `key` is the column."""
    name = same_name(name)
    if key == "route":
        return name
    text = re.sub(r"[./]", "", name)
    if key == "lane":
        if match := _LANE_NUMBER.fullmatch(text):
            return match[1]
        text = text.removesuffix("lane") or text
        return _LANE_SYNONYMS.get(text, text)
    for system in _DIRECTION_SYSTEMS:
        for canonical, pattern in system.items():
            if re.fullmatch(f"({pattern})(b|bd|bound|wards?)?", text):
                return canonical
    return name


def are_comparable(key: str, first: str, second: str) -> bool:
    """Return whether two normalized names are certainly the same, or certainly different."""
    if first == second or key == "route":
        return True
    if key == "lane":
        return (first + second).isdecimal() or any(
            {first, second} <= names for names in _LANE_SYSTEMS
        )
    return any({first, second} <= system.keys() for system in _DIRECTION_SYSTEMS)
