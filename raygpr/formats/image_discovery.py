"""Which images are slices, and which of them make one survey."""

from collections import defaultdict
from collections.abc import Collection

from raygpr.core.errors import DataError, SurveyError
from raygpr.core.file import File
from raygpr.core.places import NamePattern
from raygpr.core.site import Site
from raygpr.core.storage import each
from raygpr.formats.files import Folder
from raygpr.formats.listing import natural
from raygpr.formats.placing import find_index
from raygpr.formats.sites import Sites
from raygpr.formats.source import Source


def image_sources(
    folders: dict[str, Folder],
    images: list[File],
    sites: Sites,
    *,
    with_radar: Collection[str] = (),
    named: bool = False,
) -> tuple[list[Source], list[str]]:
    """The sources, and the folders that were passed over. The first of `folders` is the root.

    A folder's CSV or pattern takes the images in and below it that no nearer one has taken.
    """
    root, below = next(iter(folders)), defaultdict(list)
    for image in sorted(images, key=lambda image: natural(image.url)):
        url = image.folder_url
        while len(url) >= len(root) and url:
            below[url].append(image)
            url = url.rpartition("/")[0]

    def rules(url: str) -> tuple[Site, File | None, str | None]:
        folder = folders.get(url, Folder(url, []))
        try:
            return sites.of(folder), find_index(folder, by_name=url in with_radar), None
        except (SurveyError, DataError) as error:
            return Site(), None, str(error)

    ruled = dict(zip(below, each(rules, below), strict=True))
    taken: set[File] = set()
    sources = []

    def add(url: str, files: list[File], fault: str | None = None) -> None:
        site, index, _ = ruled[url]
        taken.update(files)
        folder = folders.get(url, Folder(url, []))
        sources.append(Source(url, tuple(files), folder, site, fault, named, True, index))

    for url in sorted(below, key=len, reverse=True):
        (site, index, fault), files = ruled[url], [one for one in below[url] if one not in taken]
        if site.image_pattern and not index:
            pattern, depth = NamePattern(site.image_pattern), site.image_pattern.count("/")
            files = [one for one in files if one.url[len(url) + 1 :].count("/") == depth]
            if any(pattern(one.url[len(url) + 1 :]) for one in files):
                add(url, files)
        elif files and (index or (fault and url not in with_radar)):
            add(url, files, fault)

    # What is left is photographs, unless the user says otherwise or there is nothing else.
    left, is_all = defaultdict(list), not sources and not with_radar
    for image in below[root]:
        if image not in taken and image.folder_url not in with_radar:
            left[image.folder_url].append(image)
    passed_over = []
    for url, files in left.items():
        own = sites.read_site_file(folders[url])
        if is_all or any(key.startswith("image_") for key in own.model_dump(exclude_none=True)):
            add(url, files)
        else:
            passed_over.append(url)
    return sorted(sources, key=lambda source: natural(source.url)), passed_over
