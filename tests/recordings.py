"""Small radar files and surveys whose every sample is known."""

import shutil
import struct
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from PIL import Image

from raygpr.core.physics import speed_m_per_ns
from raygpr.core.survey import Survey
from raygpr.processing.calibration import calibrate
from raygpr.processing.grid import HEADROOM
from raygpr.processing.images import to_grey
from raygpr.processing.slicing import slice_survey
from raygpr.simulate import Road, Scene, write_survey


def write_dzt(path, samples, *, header_bytes=1024, traces_per_m=20.0, **fields):
    """`samples` is (trace, sample), in the type that the file stores."""
    header = bytearray(header_bytes)
    offset_code = header_bytes // 1024 if header_bytes > 1024 else 1024
    struct.pack_into("<4H", header, 0, 0xFF, offset_code, samples.shape[1], 8 * samples.itemsize)
    struct.pack_into("<f", header, 14, traces_per_m)
    struct.pack_into("<f", header, 26, fields.get("window_ns", 16.0))
    struct.pack_into("<Hf", header, 52, fields.get("n_channels", 1), fields.get("permittivity", 0))
    struct.pack_into("14s", header, 98, fields.get("antenna", b""))
    path.write_bytes(bytes(header) + samples.tobytes())
    return path


def write_mala(path, samples, offsets_m=None, leads_m=None, **changes):
    """`samples` is (trace, channel, sample). `changes` are fields, with _ for a space."""
    n_traces, n_channels, n_samples = samples.shape
    fields = {
        "SAMPLES": n_samples,
        "FREQUENCY": 10_000,
        "TIMEWINDOW": n_samples / 10,
        "DISTANCE FLAG": 1,
        "DISTANCE INTERVAL": 0.05,
        "LAST TRACE": n_traces * n_channels,
    }
    fields |= {key.replace("_", " "): value for key, value in changes.items()}
    if n_channels > 1:
        fields["NUMBER_OF_CH"] = n_channels
        offsets_m = 0.1 * np.arange(n_channels) if offsets_m is None else offsets_m
        for axis, places_m in (("X", offsets_m), ("Y", () if leads_m is None else leads_m)):
            fields[f"CH_{axis}_OFFSETS"] = " ".join(f"{at_m:.4f}" for at_m in places_m)
    lines = "".join(f"{key}:{value}\r\n" for key, value in fields.items())
    path.with_suffix(".rad").write_bytes(lines.encode())
    path.write_bytes(samples.tobytes())
    return path


def counts(shape, dtype="<i2"):
    limits = np.iinfo(np.dtype(dtype).newbyteorder("="))
    low, high = max(limits.min, -(2**23)), min(limits.max, 2**23)
    return np.random.default_rng(0).integers(low, high, shape).astype(dtype)


def _noisy(part):
    return part + np.random.default_rng(0).normal(0, 0.25 * np.abs(part).max(), part.shape)


# What each fault does to traces, and a word of the reason that it should be given.
SPOILERS = {
    "dead": (lambda part: np.random.default_rng(0).integers(-3, 4, part.shape), "blank"),
    "repeated": (lambda part: part[:1], "dropped"),
    "clipped": (lambda part: 20.0 * part, "clipped"),
    "noisy": (_noisy, "noisy"),
    "amplified": (lambda part: 2.5 * part, "gain"),
}


def spoilt(samples, name, where):
    samples = samples.copy()
    samples[where] = np.clip(SPOILERS[name][0](samples[where]), -32767, 32767)
    return samples


TIME_NS = np.arange(256) * 0.1
SURFACE_NS = 3.0


def ricker(at_ns, centre_ghz=1.0):
    phase = (np.pi * centre_ghz * (TIME_NS - SURFACE_NS - at_ns)) ** 2
    return (1 - 2 * phase) * np.exp(-phase)


def plain_road(length_m, n_channels=6, *, dx_m=0.05, centre_ghz=1.0):
    """A surface echo of 10,000 counts, a layer at 4 ns, and noise.

    The layer's strength varies along the road, as it does not under a van that stands.
    """
    shape = (round(length_m / dx_m), n_channels, len(TIME_NS))
    noise = np.random.default_rng(1).normal(0, 60, shape)
    strength = 2000 + 80 * np.sin(2 * np.pi * dx_m * np.arange(shape[0]) / 1.5)[:, None, None]
    return (10_000 * ricker(0, centre_ghz) + strength * ricker(4, centre_ghz) + noise).astype("f4")


def as_survey(samples, *, dx_m=0.05, leads_m=None):
    n_traces, n_channels, n_samples = samples.shape
    return Survey(
        url="memory",
        format="test",
        reader=lambda start, stop: samples[start:stop].astype(np.float32),
        n_traces=n_traces,
        n_samples=n_samples,
        dt_ns=0.1,
        dx_m=dx_m,
        offsets_m=tuple(0.1 * k for k in range(n_channels)),
        leads_m=leads_m or (0.0,) * n_channels,
    )


def write_variants(folder, count, length_m=2):
    """Surveys that differ in one sample, each in a folder with its sidecars."""
    scene = Scene(length_m, 1, 0, 0, "flexible", antenna={"n_channels": 4, "n_samples": 128})
    first = Path(write_survey(Road(scene), folder / "0"))
    (first / "truth.csv").unlink()
    for k in range(count):
        own = shutil.copytree(first, folder / str(k)) if k else first
        with open(own / "road.rd3", "r+b") as file:
            file.seek(254)
            file.write(k.to_bytes(2, "little"))
    return folder


def export_slices(survey, folder, *, suffix="png", height_px=None, colours=None, every=1):
    """As radar software would: images of 60 m at each depth, with a survey.toml to place them."""
    calibration = calibrate(survey)
    grid, values = calibration.grid, slice_survey(survey, calibration).values
    folder.mkdir(parents=True, exist_ok=True)
    for start in range(0, grid.n_columns, 1200):
        for depth in range(0, grid.n_slices, every):
            grey = to_grey(values[start : start + 1200, :, HEADROOM + depth].T, white=8)
            size = grey.shape[1], height_px or grid.n_rows
            image = Image.fromarray(grey).resize(size, Image.Resampling.BILINEAR)
            if colours:
                image = Image.fromarray(colormaps[colours](np.asarray(image), bytes=True)[..., :3])
            depth_mm = 1000 * depth * grid.slice_ns * speed_m_per_ns(survey.permittivity) / 2
            name = f"K{start // 20000}+{start // 20 % 1000:03}_{depth_mm:.0f}mm.{suffix}"
            image.save(folder / name, quality=85)
    (folder / "survey.toml").write_text(
        'image_pattern = "{chainage}_{depth_mm}mm"\nimage_length_m = 60\n'
        f"image_width_m = {np.ptp(grid.swath_m):.4f}\npermittivity = {survey.permittivity}\n"
        f"start_chainage = {grid.origin_m}\n"  # a staggered array's slices begin late
    )
    return folder
