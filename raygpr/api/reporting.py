"""Write the report of an inventory's whole network."""

from typing import Any

from raygpr.core.errors import RaygprError
from raygpr.core.places import ChainageStyle
from raygpr.core.storage import (
    Url,
    absolute,
    locate,
    names_in,
    read_bytes,
    storage_errors,
    write_bytes,
)
from raygpr.network import Network, Weights
from raygpr.pipeline.backlog import Progress
from raygpr.report.cards import Pictures
from raygpr.report.chapters import chapters, listing
from raygpr.report.locations import ROAD_PAGE_NAME, get_network_report_url
from raygpr.report.network_page import network_page
from raygpr.report.rendering import render
from raygpr.report.road_page import road_page

_MARK = b'name="generator" content="raygpr'


def write_report(
    inventory: Url | Network,
    out: Url,
    *,
    section: float | str = 100.0,
    weights: Weights | None = None,
    chainage_style: ChainageStyle | None = None,
    progress: Progress = lambda stage, share: None,
) -> str:
    """Return the URL of its first page. In an inventory's report/, it goes to report/network/."""
    network = inventory if isinstance(inventory, Network) else Network(inventory)
    with storage_errors(out, RaygprError):
        url = get_network_report_url(absolute(out))
        before = names_in(url)
        if "index.html" in before and _MARK not in read_bytes(f"{url}/index.html", 0, 2000):
            raise RaygprError(f"{out}: it holds another index.html; give a folder of its own")
    notices = sorted({one.entry.model_notice for one in network.passes if one.entry.model_notice})

    def write(name: str, template: str, page: dict[str, Any]) -> None:
        content = render(template, page | {"notices": notices}).encode()
        with storage_errors(out, RaygprError):
            write_bytes(f"{url}/{name}", content)

    weights, pictures = weights or Weights(), Pictures(network)
    roads = chapters(network, section, weights, chainage_style)
    pages = [(road, part) for road in roads for part in road.parts]
    for k, (road, part) in enumerate(pages, start=1):
        write(part.name, "road.html", road_page(road, part, pictures))
        progress("Drawing", k / len(pages))
    write("defects.html", "defects.html", {"list": listing(pages)})
    write("index.html", "network.html", network_page(network, roads, weights))
    filesystem, path = locate(url)
    for name in set(before) - {part.name for _, part in pages}:
        if ROAD_PAGE_NAME.fullmatch(name):
            with storage_errors(out, RaygprError):
                filesystem.rm_file(f"{path}/{name}")
    return f"{url}/index.html"
