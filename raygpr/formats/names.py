"""What the name of a file says about it."""

import re

from raygpr.core.file import File

# Where one recording is stored twice, the earlier of these is read.
NATIVE_SUFFIXES = (".rd7", ".rd3", ".dzt", ".iprb", ".dt1", ".dt", ".ogpr")
DATA_SUFFIXES = (*NATIVE_SUFFIXES, ".sgy", ".segy")
# Each header, and the data file that it is useless without.
HEADERS = {".rad": ".rd3 or .rd7", ".iprh": ".iprb", ".hd": ".DT1"}
SIDECAR_ENDS = (
    *HEADERS,
    ".cor",
    ".dzg",
    ".dzx",
    ".gps",
    ".gp2",
    ".gec",
    ".pos",
    "_g01.pos",
    ".tsp",
)
# The position files that the reader of each data suffix looks for.
POSITION_ENDS = {
    ".dzt": (".dzg",),
    ".rd3": (".cor", "_g01.pos", ".pos"),
    ".rd7": (".cor", "_g01.pos", ".pos"),
    ".iprb": (".cor", "_g01.pos", ".tsp"),
    ".dt1": (".gps", ".gp2"),
    ".dt": (".gec",),
}
# The table that gives the positions of slice images.
INDEX_NAME = "slices.csv"
GPRMAX_SUFFIXES = (".out", ".h5")
ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zst", ".txz")
_FROM_EXAMINER = "export it from Examiner as SEG-Y, in the time domain"
_FROM_IDS = "export it as OpenGPR .ogpr or as SEG-Y"
# Formats with no public layout. They are reported, so that their road is not silently left out.
CLOSED = {
    ".gpz": ("Sensors & Software project", "export its lines from EKKO_Project as .DT1 and .HD"),
    ".3dra": ("Kontur", _FROM_EXAMINER),
    ".vol": ("Kontur", _FROM_EXAMINER),
    ".scan": ("IDS array", _FROM_IDS),
    ".data": ("IDS array", _FROM_IDS),
}
# Other programs use these suffixes too, so in a directory such a file must have these magic bytes.
MAGIC_BYTES = dict.fromkeys(GPRMAX_SUFFIXES, b"\x89HDF") | {".vol": (192837465).to_bytes(4, "big")}
_OF_ARRAY = re.compile(r"(.+_\d+)_a(\d{1,2})")
_OF_TWO_ANTENNAS = re.compile(r"(.+_\d{3,})_([01])")


def array_channel(file: File) -> int | None:
    """ImpulseRadar names an array's files `project_001_A01` and so on."""
    found = _OF_ARRAY.fullmatch(file.stem) if file.suffix in (".iprb", ".iprh") else None
    return int(found[2]) if found else None


def antenna_of(file: File) -> str:
    """Its units with two frequencies write `project_0001_0` and `project_0001_1`."""
    found = _OF_TWO_ANTENNAS.fullmatch(file.stem) if file.suffix == ".iprb" else None
    return found[2] if found else ""


def shared_stem(file: File) -> str:
    """Without the channel."""
    has_channel = array_channel(file) is not None or antenna_of(file)
    return file.stem.rpartition("_")[0] if has_channel else file.stem
