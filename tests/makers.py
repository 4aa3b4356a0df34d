"""A small recording in every format, written from the layouts and not by the package."""

import json
import struct
from functools import reduce
from operator import xor

import h5py
import numpy as np
from pyproj import Transformer
from recordings import counts, write_dzt, write_mala

import raygpr
from raygpr.core.file import HeldFile
from raygpr.formats import Source, open_source
from raygpr.formats.files import Folder
from raygpr.formats.names import DATA_SUFFIXES, array_channel

DX_M, DT_NS = 0.05, 0.1
UTM = "EPSG:32633"
ORIGIN = np.array([500_000.0, 5_300_000.0])
TO_DEGREES = Transformer.from_crs(UTM, 4326)


def northward(traces, right_m=0.0):
    """Easting and northing of a drive along the zone's meridian."""
    return ORIGIN + np.stack(np.broadcast_arrays(right_m, np.multiply(traces, DX_M)), axis=-1)


def cor_text(traces, points):
    return "".join(
        f"{trace + 1}\t2026-05-14\t10:00:00\t{north:.9f}\tN\t{east:.9f}\tE\t100\tM\t0.02\r\n"
        for trace, north, east in zip(traces, *TO_DEGREES.transform(*points.T), strict=True)
    )


def nmea_text(traces, mark):
    def minutes(degrees):
        return 100 * int(degrees) + 60 * (degrees % 1)

    places = zip(traces, *TO_DEGREES.transform(*northward(traces).T), strict=True)
    return "".join(
        f"{mark(trace)}\r\n$GNGGA,1200,{minutes(north):.7f},N,{minutes(east):013.7f},E,4,9,1,,M\r\n"
        for trace, north, east in places
    )


def format_sentence(body):
    return f"${body}*{reduce(xor, body.encode()):02X}"


def format_coordinates(along_m):
    """Return the four NMEA fields of a point `along_m` north of 47.1 N, 8.2 E."""
    return f"{4706 + along_m / 1852.9:.7f},N,00812.0000000,E"


def _fixes(stored):
    return np.r_[0 : len(stored) - 1 : max(len(stored) // 4, 1), len(stored) - 1]


def write_channels(path, stored, windows_ns=None, offsets_m=None):
    _, n_channels, n_samples = stored.shape
    headers = b""
    for window_ns in windows_ns or [n_samples * DT_NS] * n_channels:
        write_dzt(path, stored[:0, 0], window_ns=window_ns, n_channels=n_channels)
        headers += path.read_bytes()
    path.write_bytes(headers + stored.tobytes())
    path.with_suffix(".DZG").write_text(nmea_text(_fixes(stored), "$GSSIS,{},-1".format))
    if offsets_m is not None:
        channels = "".join(
            f"<ChannelProperties><channel>{k}</channel><inLineOffset>0</inLineOffset>"
            f"<crossLineOffset>{100 * at_m:.2f}</crossLineOffset></ChannelProperties>"
            for k, at_m in enumerate(offsets_m)
        )
        path.with_suffix(".DZX").write_text(f"<horizontalUnit>cm</horizontalUnit>{channels}")
    return path


def write_iprb(path, stored, **changes):
    fields = {
        "DATA VERSION": 8 * stored.itemsize,
        "START TIME": "09:57:56",
        "SAMPLES": stored.shape[-1],
        "FREQUENCY": 1000 / DT_NS,
        "LAST TRACE": len(stored),
        "TRIG SOURCE": "wheel",
        "DISTANCE INTERVAL": DX_M,
        "USER DISTANCE INTERVAL": 0.055,
    } | changes
    path.with_suffix(".iprh").write_text("".join(f"{k}: {v}\n" for k, v in fields.items()))
    path.write_bytes(stored.tobytes())
    return path


def write_raptor(folder, stored, offsets_m=None, leads_m=None, **changes):
    n_channels = stored.shape[1]
    for k in range(n_channels):
        places = {
            "CH_X_OFFSET": 0.1 * k if offsets_m is None else offsets_m[k],
            "CH_Y_OFFSET": leads_m[k] if leads_m else 0,
        }
        write_iprb(folder / f"A 9_001_A{k + 1:02}.iprb", stored[:, k], **places, **changes)
    (folder / "a 9_001.COR").write_text(cor_text(_fixes(stored), northward(_fixes(stored))))
    return folder


def write_dt1(path, stored, unit="m", *, date="2026-05-14", extra_lines=""):
    n_traces, _, n_samples = stored.shape
    heads = np.zeros((n_traces, 32), "<f4")
    heads[:, 0], heads[:, 2], heads[:, 5] = 1 + np.arange(n_traces), n_samples, stored.itemsize
    path.write_bytes(np.c_[heads.view("u1"), stored[:, 0].view("u1")].tobytes())
    path.with_suffix(".HD").write_text(
        f"1234\r\r\nA line\r\r\n{date}\r\r\n{extra_lines}NUMBER OF TRACES   = {n_traces} \r\r\n"
        f"NUMBER OF PTS/TRC  = {n_samples}\r\r\nTOTAL TIME WINDOW  = {n_samples * DT_NS}\r\r\n"
        f"STEP SIZE USED     = {DX_M / (0.3048 if unit == 'ft' else 1)}\r\r\n"
        f"POSITION UNITS     = {unit}\r\r\nTRACES REPOSITIONED.\r\r\nSTEP SIZE USED = by hand\r\r\n"
    )
    positions = nmea_text(_fixes(stored), lambda trace: f"Trace #{trace + 1} at position 0.0")
    path.with_suffix(".gps").write_text(positions)
    return path


def write_dt(path, stored):
    n_traces, _, n_samples = stored.shape
    length = 4 + 2 * n_samples
    sizes = bytearray(b"H\x01\x02\x03".ljust(length))
    struct.pack_into("<2i", sizes, 16, n_traces, n_samples)
    for at, value in ((96, n_samples * DT_NS * 1e-9), (144, DX_M)):
        sizes[at : at + 16] = f"{value:16.6E}".encode()
    headers = [b"V\x03\0\0" + struct.pack("<H", length), b"I\0\0\0Road", b"FZ\0\0Zone", sizes]
    traces = (b"R\0\0\0" + trace.tobytes() for trace in stored)
    path.write_bytes(b"".join(bytes(one).ljust(length, b"\0") for one in (*headers, *traces)))
    rows = zip(_fixes(stored), northward(_fixes(stored)), strict=True)
    path.with_suffix(".gec").write_text(
        "<UTM_ZONE>\n33,T\n<MARKERS>\n"
        + "".join(f"{k + 1},0,0,{x},{y},9,33,T\n" for k, (x, y) in rows)
    )
    return path


def write_ogpr(path, stored, line_end="\n"):
    n_traces, n_channels, n_samples = stored.shape
    places = np.zeros((n_traces, 1 + 8 * n_channels))
    for k in range(n_channels):
        right_m = 0.1 * (k - (n_channels - 1) / 2)
        places[:, 1 + 8 * k : 3 + 8 * k] = northward(np.arange(n_traces), right_m)
    radar = {"samplingStep_m": DX_M, "samplingTime_ns": DT_NS, "fequency_MHz": 600}
    volume = {"type": "Radar Volume", "byteOffset": 700, "byteSize": stored.nbytes, "radar": radar}
    header = {
        "mainDescriptor": {
            "samplesCount": n_samples,
            "channelsCount": n_channels,
            "slicesCount": n_traces,
        },
        "dataBlockDescriptors": [
            volume | ({"valueType": "float"} if stored.dtype.kind == "f" else {}),
            {
                "type": "Sample Geolocations",
                "byteOffset": 700 + stored.nbytes,
                "byteSize": places.nbytes,
                "srs": {"value": 32633},
            },
        ],
    }
    text = json.dumps(header)
    opening = line_end.join(["ogpr", "0" * 32, f"{len(text):08}", text]).encode()
    path.write_bytes(opening.ljust(700) + stored.tobytes() + places.tobytes())
    return path


def write_segy(path, stored, *, ibm=False, by_channel=False, degrees=False):
    """In the byte order of `stored`. `ibm` is for whole numbers under 2**24."""
    n_traces, n_channels, n_samples = stored.shape
    order = ">" if stored.dtype.str[0] == ">" else "<"
    code = 1 if ibm else {"i4": 2, "i2": 3, "f4": 5, "i1": 8}[stored.dtype.str[1:]]
    if ibm:
        words = (stored < 0) * 2**31 + (64 + 6) * 2**24 + np.abs(stored.astype(int))
        stored = words.astype(f"{order}u4")
    header = bytearray(3600)
    struct.pack_into(f"{order}5H", header, 3216, round(1000 * DT_NS), 0, n_samples, 0, code)
    heads = np.zeros((n_traces, n_channels, 240), "u1")

    def put(at, dtype, values):
        field = np.array(
            np.broadcast_to(values, heads.shape[:2])[..., None], order + dtype, order="C"
        ).view("u1")
        heads[..., at : at + field.shape[2]] = field

    trace, channel = np.mgrid[:n_traces, :n_channels]
    points = northward(trace, 0.1 * (channel - (n_channels - 1) / 2))
    put(70, "i2", -100)
    for k in (0, 1):
        if degrees:  # as Zond writes them
            angle = TO_DEGREES.transform(*points.T)[1 - k].T
            put(72 + 4 * k, "f4", angle := 100 * (angle // 1) + 60 * (angle % 1))
            put(182 + 8 * k, "f8", angle)
        else:
            put(72 + 4 * k, "i4", np.rint(100 * points[..., k]))
            put(188 + 4 * k, "i4", (channel, trace)[k] + 1)
    records = np.concatenate([heads, stored.view("u1")], axis=2)
    path.write_bytes(bytes(header) + (records.swapaxes(0, 1) if by_channel else records).tobytes())
    return path


def write_gprmax(path, stored, **options):
    with h5py.File(path, "w") as file:
        file.attrs.update(
            {"dt": DT_NS * 1e-9, "Iterations": stored.shape[2], "nrx": stored.shape[1]}
        )
        for k in range(stored.shape[1]):
            file.create_dataset(f"rxs/rx{k + 1}/Ex", data=stored[:, k].T, **options)
            file[f"rxs/rx{k + 1}/Ez"] = 0 * stored[:, k].T
    return path


def _with_site(path, text):
    (path if path.is_dir() else path.parent).joinpath("survey.toml").write_text(text)
    return path


def _mala(path, stored):
    fixes = _fixes(stored)
    if stored.shape[1] == 1:
        path.with_suffix(".cor").write_text(cor_text(fixes, northward(fixes)))
    else:
        rows = "".join(
            f"{k + 1}\t{y}\t{x}\t9\n" for k, (x, y) in zip(fixes, northward(fixes), strict=True)
        )
        (path.parent / f"{path.stem}_G01.pos").write_text(f"UNITS:m\n{rows}")
    return _with_site(write_mala(path, stored), f'position_crs = "{UTM}"')


def _lines(folder, stored):
    for k, name in enumerate(("line1.dzt", "LINE2.DZT", "line10.dzt")):
        write_channels(folder / name, stored[:, k, None])
    return _with_site(folder, "line_spacing_m = 0.1")


def _segy(**options):
    return lambda at, stored: _with_site(
        write_segy(at / "a.SGY", stored, **options), "position_crs = 32633"
    )


def _gprmax(at, stored):
    return _with_site(
        write_gprmax(at / "a.out", stored), "trace_spacing_m = 0.05\nchannel_spacing_m = 0.1"
    )


# The stored type, the number of channels, and what writes samples into a folder.
FORMATS = {
    "dzt 8": ("u1", 1, lambda at, s: write_channels(at / "a.DZT", s)),
    "dzt 16": ("<u2", 1, lambda at, s: write_channels(at / "a.DZT", s)),
    "dzt 32": ("<i4", 1, lambda at, s: write_channels(at / "a.DZT", s)),
    "dzt array": (
        "<i4",
        4,
        lambda at, s: write_channels(at / "a.dzt", s, None, np.arange(s.shape[1]) / 10),
    ),
    "dzt lines": ("<i4", 3, _lines),
    "mala rd3": ("<i2", 1, lambda at, s: _mala(at / "a.rd3", s)),
    "mala rd7": ("<i4", 1, lambda at, s: _mala(at / "a.rd7", s)),
    "mala array": ("<i2", 5, lambda at, s: _mala(at / "a_001.rd3", s)),
    "impulseradar 32": ("<i4", 1, lambda at, s: write_raptor(at, s)),
    "impulseradar array": ("<i2", 4, write_raptor),
    "dt1 16": ("<i2", 1, lambda at, s: write_dt1(at / "a.DT1", s, "metres")),
    "dt1 float": ("<f4", 1, lambda at, s: write_dt1(at / "a.dt1", s, "ft")),
    "ids 16": ("<i2", 1, lambda at, s: write_dt(at / "a.dt", s)),
    "opengpr 16": ("<i2", 4, lambda at, s: write_ogpr(at / "a.ogpr", s)),
    "opengpr float": ("<f4", 4, lambda at, s: write_ogpr(at / "a.ogpr", s, "\r\n")),
    "segy little": ("<f4", 1, _segy()),
    "segy 8": ("i1", 1, _segy()),
    "segy ibm": (">i4", 1, _segy(ibm=True)),
    "segy zond": ("<i2", 1, _segy(degrees=True)),
    "segy array": (">i2", 5, _segy()),
    "segy by-channel": (">i4", 5, _segy(by_channel=True)),
    "gprmax merged": ("<f4", 1, _gprmax),
    "gprmax receivers": ("<f4", 2, _gprmax),
}


def make(name, folder, n_traces=80, n_samples=80):
    """The survey's path, and the counts that it should give."""
    dtype, n_channels, write = FORMATS[name]
    shape = (n_traces, n_channels, n_samples)
    stored = counts(shape, "<i4").astype(dtype) if "f" in dtype else counts(shape, dtype)
    zero_level = {"u1": 128, "<u2": 32768}.get(dtype, 0)
    return write(folder, stored), stored.astype(np.float32) - zero_level


def made_files(name, folder, **size):
    make(name, folder, **size)
    return {
        path.name: path.read_bytes() for path in sorted(folder.iterdir()) if path.suffix != ".toml"
    }


def exercise(contents):
    """Open and read files that are held in memory. Returns the refusal, if there is one."""
    files = [HeldFile.of(f"held/{name}", content) for name, content in contents.items()]
    data = [one for one in files if one.suffix in DATA_SUFFIXES or one.suffix == ".out"]
    are_lines = len(data) > 1 and array_channel(data[0]) is None
    site = raygpr.Site(position_crs=UTM, line_spacing_m=0.1)
    source = Source("held" if are_lines else data[0].url, tuple(data), Folder("held", files), site)
    try:
        for survey in open_source(source):
            for start in (0, max(survey.n_traces - 20, 0)):
                samples = survey.read(start, start + 20).samples
                assert samples.shape[1:] == (survey.n_channels, survey.n_samples)
                assert np.isfinite(samples).all()
            survey.locate(np.array([0.0, survey.length_m]), np.zeros(2))
    except raygpr.RaygprError as error:
        return str(error)
    return None
