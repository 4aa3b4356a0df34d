"""Radar waves in lossless, non-magnetic materials."""

import math

LIGHT_M_PER_NS = 0.299792458
# Every survey is brought to columns this far apart along the road.
COLUMN_M = 0.05
# Between asphalt (4 to 7) and cured concrete (6 to 9).
DEFAULT_PERMITTIVITY = 6.0


def speed_m_per_ns(permittivity: float) -> float:
    return LIGHT_M_PER_NS / math.sqrt(permittivity)


def reflection(above: float, below: float) -> float:
    """Fresnel's amplitude coefficient at normal incidence, between two permittivities."""
    return (math.sqrt(above) - math.sqrt(below)) / (math.sqrt(above) + math.sqrt(below))
