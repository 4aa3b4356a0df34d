"""Write surveys as images for labelling."""

from raygpr.core.errors import RaygprError
from raygpr.core.site import Site
from raygpr.core.storage import Url, absolute
from raygpr.datasets.exporting import Cutting, export_images
from raygpr.formats import RoadFiles, open_surveys
from raygpr.pipeline.backlog import Progress


def write_slices(
    source: Url,
    out: Url,
    cutting: Cutting | None = None,
    *,
    site: Site | None = None,
    road_files: RoadFiles | None = None,
    progress: Progress = lambda stage, share: None,
) -> int:
    """Returns the number of images."""
    surveys, n_images = open_surveys(source, site, road_files), 0
    for k, survey in enumerate(surveys):

        def advance(share: float, n_done: int = k) -> None:
            progress("Slicing", (n_done + share) / len(surveys))

        n_images += export_images(survey, absolute(out), cutting or Cutting(), advance)
    if not n_images:
        raise RaygprError(
            f"{source}: there is nothing to draw; check the range of chainage, "
            "and note that a single line has only vertical sections"
        )
    return n_images
