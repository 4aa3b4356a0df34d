"""A fast simulator of array surveys over roads, with the truth about what is in them."""

from raygpr.simulate.road import Road, Scene
from raygpr.simulate.writing import write_survey

__all__ = ["Road", "Scene", "write_survey"]
