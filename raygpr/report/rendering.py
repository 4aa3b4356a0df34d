"""The templates, and the filters that they share."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from raygpr import __version__
from raygpr.core.detectability import DEPTHS, SIZES
from raygpr.core.kinds import COLOURS, DISTRESS, LOOK_ALIKES, OTHER_COLOUR
from raygpr.core.places import format_chainage
from raygpr.report.cards import data_url
from raygpr.report.wording import counted, distance

TEMPLATES = Environment(
    loader=PackageLoader("raygpr.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.globals |= {"colours": COLOURS, "other_colour": OTHER_COLOUR, "version": __version__}
TEMPLATES.globals |= {"distress": DISTRESS, "sizes": SIZES, "depths": DEPTHS}
TEMPLATES.filters |= {
    "chainage": format_chainage,
    "counted": counted,
    "distance": distance,
    "png": data_url,
    "distress": lambda counts: {
        kind: n for kind, n in sorted(counts.items()) if kind not in LOOK_ALIKES
    },
    "name": lambda source: "/".join(source.split("/")[-2:]),
}


def render(template: str, page: dict[str, Any]) -> str:
    return TEMPLATES.get_template(template).render(page=page).encode(errors="replace").decode()
