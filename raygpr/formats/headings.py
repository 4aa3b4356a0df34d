"""Patterns of the headings that agencies and crews use for chainages and roads.

They match the output of `tables.heading`. A tuple lists patterns in order of precedence.
"""

import re


def _join_prefixes(word: str, min_length: int) -> str:
    """Match `word` and its truncations, since a Shapefile limits field names to ten letters."""
    return "|".join(word[:length] for length in range(len(word), min_length - 1, -1))


_START = "start|starting|st|from|frm|fr|begin|beginning|beg|bgn"
_END = "end|ending|to|finish|stop"
_MILES = (
    f"{_join_prefixes('milepost', 4)}|{_join_prefixes('milepoint', 7)}"
    "|mile_(post|point|marker)|miles|mp|mpt|dfo|(log|post)_?mile?"
)
_KILOMETRES = "km(_?post)?|kilomet(re|er)s?|slk|pk|kp"
_STATION = f"{_join_prefixes('station', 3)}|stationing|stn"
_MEASURE = f"{_join_prefixes('measure', 4)}|msr"
_CHAINAGE = f"{_join_prefixes('chainage', 2)}|chg|chn|{_STATION}|{_MILES}|{_KILOMETRES}|{_MEASURE}"
_DISTANCE = f"(true_)?({_join_prefixes('distance', 4)})|{_join_prefixes('odometer', 3)}"
# These often hold text, such as a junction's name, unless a unit follows.
_LOCATION = "position|pos|location|point"
_UNIT_FOLLOWS = "(?=_(in_)?(m|km|mi|ft))"


def _build_patterns(
    side: str, bare: str, chinese: str, abbreviations: str
) -> tuple[str, str, str, str]:
    return (
        f"({side})_?({_CHAINAGE})|({_CHAINAGE})_?({side})|{chinese}",
        abbreviations,
        bare,
        f"({side})_?({_DISTANCE}|({_LOCATION}){_UNIT_FOLLOWS})|({_DISTANCE})_?({side})",
    )


CHAINAGES: dict[str, tuple[str, ...]] = {
    "start": _build_patterns(
        _START, "start|from|begin", "(起点|起始|开始)(桩号|里程)|qdzh", "bmp|bpm|fmeas|f_meas"
    ),
    "end": _build_patterns(
        _END, "end|to", "(终点|止点|终止|结束)(桩号|里程)|zdzh", "emp|epm|tmeas|t_meas"
    ),
    # A bare "Ch" may be a channel, and a bare "Km" or "Distance" a length.
    "at": (f"chainage|station|sta|milepost|milepoint|mp|slk|dfo|桩号|ch{_UNIT_FOLLOWS}",),
}
# For a table whose rows are points on the road.
POINT_CHAINAGE = (
    *CHAINAGES["at"],
    f"{_CHAINAGE}|里程",
    f"{_DISTANCE}|({_LOCATION}){_UNIT_FOLLOWS}",
)
# For line features, whose measures are checked against their length.
LINE_MEASURES = {
    field: (*CHAINAGES[field], f"({side})_?({_join_prefixes('point', 3)}|pt|true)")
    for field, side in (("start", _START), ("end", _END))
}
ROAD = {
    "route": "(route|road|highway)(_(name|id|no|number))?",
    "direction": "direction|dir|carriageway",
    "lane": "lane(_(no|number))?",
}
LINE_NAMES = (
    f"{ROAD['route']}|(route|road|rte)_?(id|nm|nam|num|numb)",
    "name|ref",
    r"(\w+_)?(route|road|roa|rte|rt|hwy|highway|roadway|lrs|nlf)_?"
    r"(id|key|no|nbr|num\w*|name?|nm|code|ident\w*|unique|common)"
    "|rte|hwy|roadway|road_?classification_?number|dot_id|lxb[mh]|lxdm|路线(编码|编号|代码)",
    "(street|st|ste|full)_?name?|street|name1|sect(ion)?_?label|lxmc|路线(名称)?",
    "id",
)

_NOT_A_MEASURE = re.compile(
    r"time|date|year|node|addr|lat|lon|east|north|elev|trace|scan|len|width|name|desc"
    r"|(^|_)(x|y|z|id|no|yr|add|left|right)($|_)"
)


def _has_word(heading: str, words: str) -> bool:
    return bool(re.search(f"(^|_)({_START}|{_END})?({words})({_START}|{_END})?($|_)", heading))


def get_implied_unit(heading: str) -> str | None:
    """Return the unit that a chainage heading implies, as "Start MP" implies miles."""
    if _has_word(heading, f"{_MILES}|[be](mp|pm)"):
        return "mi"
    return "km" if _has_word(heading, _KILOMETRES) else None


def is_station(heading: str) -> bool:
    return _has_word(heading, _STATION)


def has_regional_unit(heading: str) -> bool:
    """Whether bare numbers under this heading are commonly in another unit than metres."""
    return bool(
        _has_word(heading, f"{_STATION}|{_MEASURE}|[ft]meas|{_join_prefixes('point', 3)}|pt|true")
        or re.search("桩号|里程|[qz]dzh", heading)
    )


def resembles_measure(heading: str) -> bool:
    """Whether a column that no pattern matches may still hold a chainage."""
    words = f"{_START}|{_END}|{_CHAINAGE}|{_DISTANCE}|[be](mp|pm|odometer)|[ft]meas|[qz]dzh|rp|trm"
    return bool(
        (_has_word(heading, words) or re.search("chainage|桩号|里程", heading))
        and not _NOT_A_MEASURE.search(heading)
    )
