"""Keep the network's report apart from the pages that each run writes."""

import os
import re

from raygpr.core.errors import InventoryError
from raygpr.core.storage import exists, is_remote, locate, storage_errors
from raygpr.inventory import InventoryStore
from raygpr.report.manifest import read_published_file

ROAD_PAGE_NAME = re.compile(r"road-\d+-\d+\.html")


def get_network_report_url(url: str) -> str:
    """Return the absolute `url`, or its subdirectory network/ if it is an inventory's report/."""
    resolved_url = url if is_remote(url) else os.path.realpath(url).replace(os.sep, "/")
    for parent_url, _, name in {url.rpartition("/"), resolved_url.rpartition("/")}:
        if name == "report" and exists(f"{parent_url}/inventory.json"):
            return f"{url}/network"
    return url


def move_network_report(inventory: InventoryStore) -> None:
    """Move a network's report that was in report/ before the inventory, to report/network/."""
    index_content = read_published_file(inventory, "report/index.html") or b""
    if b'href="defects.html"' not in index_content:
        return
    names = [*filter(ROAD_PAGE_NAME.fullmatch, inventory.names("report")), "defects.html"]
    inventory.write("report/network/index.html", index_content)
    filesystem, directory = locate(f"{inventory.url}/report")
    for name in names:
        if content := read_published_file(inventory, f"report/{name}"):
            inventory.write(f"report/network/{name}", content)
            with storage_errors(inventory.url, InventoryError):
                filesystem.rm_file(f"{directory}/{name}")
