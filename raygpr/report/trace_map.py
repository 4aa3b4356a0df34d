"""The 1D-CNN's class for each trace, seen from above."""

import io
from typing import Any

import numpy as np
from PIL import Image

from raygpr.core.kinds import COLOURS, OTHER_COLOUR

_WIDTH_PX, _HEIGHT_PX = 2000, 120
_LOOK_ALIKE = "#c3cad1"


def trace_map_png(runs: list[dict[str, Any]], page: dict[str, Any]) -> bytes:
    """Distress is drawn last, and is at least a pixel long, so a long road hides none of it."""
    image = Image.new("RGBA", (_WIDTH_PX, _HEIGHT_PX))
    origin = np.array([page["start_m"], page["left_m"]] * 2)
    scale = np.array(image.size * 2) / (np.array([page["end_m"], page["right_m"]] * 2) - origin)
    names = ("chainage_start_m", "offset_min_m", "chainage_end_m", "offset_max_m")
    for run in sorted(runs, key=lambda run: run["is_distress"]):
        left, top, right, bottom = (
            (np.array([run[name] for name in names]) - origin) * scale
        ).round()
        colour = COLOURS.get(run["kind"], OTHER_COLOUR) if run["is_distress"] else _LOOK_ALIKE
        image.paste(colour, (int(left), int(top), int(max(right, left + 1)), int(bottom)))
    content = io.BytesIO()
    image.save(content, "PNG")
    return content.getvalue()
