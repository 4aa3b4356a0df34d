"""Write `data/`. This runs only against commit 909450c, whose internal modules it imports.

It records how the fixtures were made. Fixtures from any other commit would prove nothing about
that release, so do not port it. With this directory copied into a checkout of 909450c:

    python -m tests.compatibility.generate_fixtures [STAGE...]
"""

import io
import json
import os
import re
import shutil
import struct
import sys
import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from unittest import mock

import fsspec
import numpy as np
import torch
from PIL import Image
from pyarrow import parquet
from safetensors.torch import save as serialize_weights

import raygpr
from raygpr import models as networks
from raygpr.bundle import WEIGHTS, Bundle
from raygpr.models import cnn1d, cpyolox, svit
from raygpr.processing.calibration import calibrate
from raygpr.processing.grid import HEADROOM
from raygpr.processing.images import to_grey
from raygpr.processing.slicing import slice_survey
from raygpr.review.browsing import mark_missed
from raygpr.review.desk import Desk
from raygpr.runtimes import load_network
from raygpr.simulate import Road, Scene, write_survey
from raygpr.simulate.years import two_years
from raygpr.training import recipes
from raygpr.training.export import with_graph
from raygpr.training.learner import _start_from

from .support import (
    DATA_DIRECTORY,
    DATASETS_DIRECTORY,
    INVENTORY_URL,
    MODELS_DIRECTORY,
    RAYGPR_EXECUTABLE,
    RECORDINGS_DIRECTORY,
    SURVEYS_URL,
    convert_to_rows,
    create_http_session,
    read_files,
    run_object_store,
    run_server,
    select_rows,
    wait_for_inspection,
)

SAMPLE_COUNT, TIME_WINDOW_NS, TRACE_SPACING_M = 128, 16.0, 0.05
ARRAY_SEED, LINE_SEED, DZT_SEED, TWO_YEAR_SEED = 1, 6, 4, 2
# Start chainage, minimum offset, end chainage and maximum offset.
MISSED_ARRAY_BOX_M = (3000.2, -0.2, 3000.8, 0.2)
MISSED_DZT_BOX_M = (200.2, 0.02, 200.6, 0.08)
MACHINE_PATH = re.compile(rb"/(tmp|work|home|root|Users|usr|opt|var)/|site-packages")


def create_road(length_m, seed, channel_count, *, defects_per_km=300, look_alikes_per_km=60):
    antenna = {
        "centre_ghz": 0.9,
        "n_channels": channel_count,
        "pitch_m": 0.1,
        "dx_m": TRACE_SPACING_M,
        "stagger_traces": 0,
        "n_samples": SAMPLE_COUNT,
        "window_ns": TIME_WINDOW_NS,
        "time_zero_ns": 2.0,
    }
    densities = defects_per_km, look_alikes_per_km
    return Road(Scene(length_m, seed, *densities, "flexible", "gaussian", antenna))


def write_site(directory, **keys):
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in keys.items())
    Path(directory, "survey.toml").write_text("".join(lines))


def write_mala_survey(road, directory, **site_keys):
    write_survey(road, directory)
    Path(directory, "truth.csv").unlink()
    write_site(directory, permittivity=round(road.pavement.permittivity, 2), **site_keys)


def write_json(relative_path, value):
    path = DATA_DIRECTORY / relative_path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, indent=1) + "\n")


def write_files(directory, files):
    shutil.rmtree(directory, ignore_errors=True)
    for name, content in files.items():
        Path(directory, name).parent.mkdir(parents=True, exist_ok=True)
        Path(directory, name).write_bytes(content)


def write_two_channel_dzt(road, directory):
    """Write a 16-bit DZT whose channels share an antenna type, with their offsets in its DZX."""
    directory.mkdir()
    header = bytearray(1024)
    struct.pack_into("<4H", header, 0, 0xFF, 1024, SAMPLE_COUNT, 16)
    struct.pack_into("<f", header, 14, 1 / TRACE_SPACING_M)
    struct.pack_into("<f", header, 26, TIME_WINDOW_NS)
    struct.pack_into("<Hf", header, 52, 2, road.pavement.permittivity)
    struct.pack_into("14s", header, 98, b"900MHz")
    samples = (np.concatenate(list(road.blocks())).astype(int) + 32768).astype("<u2")
    (directory / "pair.DZT").write_bytes(2 * bytes(header) + samples.tobytes())
    channels = "".join(
        f"<ChannelProperties><channel>{index}</channel><inLineOffset>0</inLineOffset>"
        f"<crossLineOffset>{100 * offset_m:.2f}</crossLineOffset></ChannelProperties>"
        for index, offset_m in enumerate(road.antenna.offsets_m)
    )
    (directory / "pair.DZX").write_text(f"<DZX><horizontalUnit>cm</horizontalUnit>{channels}</DZX>")


def generate_recordings(scratch_directory):
    shutil.rmtree(RECORDINGS_DIRECTORY, ignore_errors=True)
    site = {"date": "2025-06-02", "direction": "north", "lane": 1}
    array_road, line_road = create_road(14, ARRAY_SEED, 6), create_road(25, LINE_SEED, 1)
    write_mala_survey(
        array_road, RECORDINGS_DIRECTORY / "array", route="A1", start_chainage="K3+000", **site
    )
    write_mala_survey(
        line_road, RECORDINGS_DIRECTORY / "line", route="L2", start_chainage=500, **site
    )
    write_two_channel_dzt(create_road(20, DZT_SEED, 2), RECORDINGS_DIRECTORY / "two-channel")
    write_site(RECORDINGS_DIRECTORY / "two-channel", route="D3", start_chainage=200, **site)


def write_box_dataset(directory, image_counts):
    """Write YOLO-labelled images. A `void` is a plain patch and a `pumping` is a striped one."""
    rng = np.random.default_rng(0)
    for split, image_count in image_counts.items():
        (directory / split).mkdir(parents=True)
        for index in range(image_count):
            pixels, lines = rng.normal(128, 6, (32, 96)), []
            for first_x in (0, 48):
                label, x, y = rng.integers(2), first_x + rng.integers(20), rng.integers(8)
                width, height = rng.integers(16, 26), rng.integers(16, 24)
                stripes = 1 - 2 * label * (np.arange(width) // 3 % 2)
                pixels[y : y + height, x : x + width] += 70 * stripes
                box = (x + width / 2) / 96, (y + height / 2) / 32, width / 96, height / 32
                lines.append(f"{label} {' '.join(f'{value:.6f}' for value in box)}\n")
            path = directory / split / f"{split}-{index}.png"
            Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(path)
            path.with_suffix(".txt").write_text("".join(lines))
    (directory / "classes.txt").write_text("void\npumping\n")


def write_trace_dataset(directory, file_counts):
    """Write class directories of (sample, trace) arrays. A `void` has one more reflection."""
    rng, sample_index = np.random.default_rng(0), np.arange(SAMPLE_COUNT)[:, None]
    road = create_road(100, LINE_SEED, 1, defects_per_km=0, look_alikes_per_km=0)
    sound_traces = iter(rng.permutation(np.concatenate(list(road.blocks()))[:, 0]))
    for split, file_count in file_counts.items():
        for index in range(file_count):
            traces = np.stack([next(sound_traces) for _ in range(5)], axis=1).astype(float)
            phase = ((sample_index - rng.uniform(50, 90, 5)) / 2) ** 2
            traces -= index % 2 * 0.5 * np.abs(traces).max() * (1 - phase) * np.exp(-phase / 2)
            path = directory / split / ("sound", "void")[index % 2] / f"{split}-{index}.npy"
            path.parent.mkdir(parents=True, exist_ok=True)
            np.save(path, traces.astype(np.int32))


def create_narrow_starter(stage, initial_model=None):
    """Create a narrow starter model, with the weights of `initial_model` or else random ones."""
    torch.manual_seed(0)
    settings = asdict({"cpyolox": cpyolox, "svit": svit}[stage].PRESETS["compact"])
    bundle, network = (
        Bundle.starter(stage).updated(settings=settings),
        networks.build(stage, settings),
    )
    if initial_model:
        _start_from(network, initial_model, bundle.manifest)
        bundle = bundle.updated(thresholds=initial_model.manifest.thresholds)
    return with_graph(replace(bundle, contents={WEIGHTS: serialize_weights(network.state_dict())}))


def patch_starter(bundles):
    load_starter = Bundle.starter
    return mock.patch.object(
        Bundle, "starter", staticmethod(lambda stage: bundles.get(stage) or load_starter(stage))
    )


def train_model(name, stage, dataset_directory, **options):
    output_directory = MODELS_DIRECTORY / name
    trained = raygpr.train(
        stage, dataset_directory, output_directory, raygpr.Options(**options), engine="local"
    )
    shutil.rmtree(output_directory / "run")
    print(name, trained.bundle.manifest.scores, flush=True)


def use_narrow_presets():
    """Reduce the presets' widths and depths, so that the model directories stay small."""
    narrow_detector = {"widths": (16, 16, 16, 16, 16), "depths": (1, 1, 1, 1), "head_width": 16}
    narrow_classifier = {"width": 24, "mlp_width": 48, "n_layers": 1}
    for presets, name, changes in (
        (cpyolox.PRESETS, "image", narrow_detector),
        (cpyolox.PRESETS, "compact", narrow_detector),
        (svit.PRESETS, "image", narrow_classifier | {"stem": (8, 8, 16, 24)}),
        (svit.PRESETS, "compact", narrow_classifier),
        (cnn1d.PRESETS, "trace", {"filters": (16, 16, 16, 16, 16)}),
    ):
        presets[name] = replace(presets[name], **changes)


def generate_trained_models(scratch_directory):
    for directory in (MODELS_DIRECTORY, DATASETS_DIRECTORY):
        shutil.rmtree(directory, ignore_errors=True)
    use_narrow_presets()
    boxes, traces = scratch_directory / "boxes", scratch_directory / "traces"
    write_box_dataset(boxes, {"train": 40, "val": 12, "test": 10})
    write_trace_dataset(traces, {"train": 16, "val": 6, "test": 6})
    shutil.copytree(
        boxes, DATASETS_DIRECTORY / "boxes", ignore=shutil.ignore_patterns("train", "val")
    )
    shutil.copytree(traces, DATASETS_DIRECTORY / "traces")
    image_options = {"view": "horizontal", "image_length_m": 4.8}
    train_model("images-cpyolox", "cpyolox", boxes, steps=300, **image_options)
    train_model("images-svit", "svit", boxes, steps=100, **image_options)
    train_model("traces-cnn1d", "cnn1d", traces, steps=150, batch_size=32)

    arrays, lines = scratch_directory / "arrays", scratch_directory / "lines"
    for index in range(15):
        split = "val" if index % 5 == 4 else "train"
        write_survey(create_road(60, 100 + index, 6), arrays / split / str(index))
        write_survey(create_road(30, 200 + index, 1), lines / split / str(index))
    train_model("surveys-cnn1d", "cnn1d", lines, steps=20)
    # The narrow networks start from random weights, so they need more than a fine-tuning recipe.
    for stage, recipe_name in (("cpyolox", "TUNE_DETECTOR"), ("svit", "TUNE_CLASSIFIER")):
        recipe = replace(getattr(recipes, recipe_name), frozen_normalisation=False)
        starter = create_narrow_starter(stage)
        with patch_starter({stage: starter}), mock.patch.object(recipes, recipe_name, recipe):
            train_model(f"surveys-{stage}", stage, arrays, steps=500, learning_rate=5e-3)


def generate_adapted_model(scratch_directory):
    shutil.rmtree(MODELS_DIRECTORY / "adapted", ignore_errors=True)
    use_narrow_presets()
    starters = {
        stage: create_narrow_starter(stage, Bundle.load(f"{MODELS_DIRECTORY}/surveys-{stage}"))
        for stage in ("cpyolox", "svit")
    }
    # The manifest of an adapted model names its sources.
    for name, seed, channel_count in (("array", ARRAY_SEED, 6), ("line", LINE_SEED, 1)):
        road = create_road(60, seed, channel_count, defects_per_km=20, look_alikes_per_km=0)
        write_survey(road, f"memory://roads/{name}")
    with patch_starter(starters):
        adaptation = raygpr.adapt("memory://roads", "memory://adapted", effort=0.04)
    assert not adaptation.failures
    fsspec.filesystem("memory").get("/adapted", str(MODELS_DIRECTORY / "adapted"), recursive=True)


def record_model_outputs(scratch_directory):
    rng = np.random.default_rng(0)
    for manifest_path in sorted(MODELS_DIRECTORY.rglob("manifest.json")):
        bundle = Bundle.load(str(manifest_path.parent))
        manifest, settings = bundle.manifest, bundle.manifest.settings
        if manifest.stage == "cpyolox":
            shapes = [(settings["in_channels"], 32 if manifest.images else 8, 64)]
        elif manifest.stage == "cnn1d":
            shapes = [(settings["in_channels"], settings["n_samples"])]
        else:
            shapes = [(settings["n_views"], settings["image_size"], settings["image_size"])]
            shapes += [(settings["n_context"],)] if settings["n_context"] else []
        # Few distinct values, so that the file compresses.
        inputs = [rng.integers(-2, 3, (1, *shape)).astype(np.float32) / 2 for shape in shapes]
        name = "-".join(manifest_path.parent.relative_to(MODELS_DIRECTORY).parts)
        path = DATA_DIRECTORY / "expected" / "networks" / f"{name}.npz"
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(
            path,
            **{f"input_{index}": value for index, value in enumerate(inputs)},
            torch_output=load_network(bundle, "torch")(*inputs),
            openvino_output=load_network(bundle, "openvino-f32")(*inputs),
        )
    metrics = {
        name: {metric: raygpr.evaluate(MODELS_DIRECTORY / name, DATASETS_DIRECTORY / data)[metric]}
        for name, data, metric in (
            ("images-cpyolox", "boxes", "ap50"),
            ("images-svit", "boxes", "accuracy"),
            ("traces-cnn1d", "traces", "accuracy"),
        )
    }
    findings = {}
    for name, recording, model_names in (
        ("surveys-array", "array", ["surveys-cpyolox", "surveys-svit"]),
        ("surveys-line", "line", ["surveys-cnn1d"]),
        ("adapted-array", "array", ["adapted"]),
        ("adapted-line", "line", ["adapted"]),
    ):
        table = raygpr.inspect(
            RECORDINGS_DIRECTORY / recording,
            models=[MODELS_DIRECTORY / model_name for model_name in model_names],
            settings=raygpr.Settings(runtime="openvino-f32"),
        )
        columns = ["kind", "confidence", "chainage_start_m", "chainage_end_m"]
        findings[name] = convert_to_rows(table.select(columns))
    write_json("expected/models.json", {"metrics": metrics, "findings": findings})


def write_slice_images(road, directory, *, has_scale):
    """Write time slices as PNG files that are named by chainage and two-way time."""
    survey = road.survey()
    calibration = calibrate(survey)
    volume = slice_survey(survey, calibration).values
    directory.mkdir()
    for index in range(0, calibration.grid.n_slices, 2) if has_scale else (8, 16, 24):
        image = Image.fromarray(to_grey(volume[:, :, HEADROOM + index].T, white=8))
        image.save(directory / f"K7+000_{index * calibration.grid.slice_ns:.2f}ns.png")


def write_inventory_sources(directory):
    shutil.copytree(RECORDINGS_DIRECTORY, directory)
    *roads, _ = two_years(create_road(45, TWO_YEAR_SEED, 8))
    for year, road in zip((2024, 2025), roads, strict=True):
        write_mala_survey(
            road,
            directory / f"g45-{year}",
            route="G45",
            direction="north",
            lane=2,
            date=f"{year}-05-14",
            start_chainage="K12+000",
            layers="asphalt 180 mm; base 360 mm; subgrade",
            exclude="K12+043 to K12+045 bridge",
            crs="EPSG:3857",
        )
    placed_images, loose_images = directory / "slices-with-scale", directory / "slices-no-scale"
    write_slice_images(create_road(12, 5, 12), placed_images, has_scale=True)
    write_site(
        placed_images,
        route="S4",
        date="2025-06-03",
        image_pattern="{chainage}_{time_ns}ns",
        image_length_m=12,
        image_width_m=1.2,
    )
    write_slice_images(create_road(12, 6, 12), loose_images, has_scale=False)
    write_site(loose_images, image_length_m=12)
    unsupported_site = {"route": "N5", "date": "2025-06-04", "trace_spacing_m": 0.5}
    write_mala_survey(create_road(5, 7, 4), directory / "not-assessed", **unsupported_site)
    (directory / "failure").mkdir()
    (directory / "failure" / "empty.DZT").write_bytes(b"")


def make_review_decisions():
    """Store each kind of decision with the review page's code, and describe the outcomes."""
    network = raygpr.Network(INVENTORY_URL)
    desk, defects = Desk(network, raygpr.Filter()), convert_to_rows(network.defects())
    survey_indexes = {
        survey.entry.source.removeprefix(f"{SURVEYS_URL}/"): index
        for index, survey in enumerate(network.passes)
    }
    outcomes = {}

    def list_distress(source):
        rows = convert_to_rows(network.passes[survey_indexes[source]].findings)
        return sorted(select_rows(rows, is_distress=True), key=lambda row: -row["confidence"])

    def decide(name, row, *steps, sampled=False, concurrent=False):
        """Apply (reviewer, verdict, kind) steps. `concurrent` ones do not see each other."""
        case = None
        for reviewer, verdict, kind in steps:
            if case is None or not concurrent:
                case = desk.case(row["survey_id"], row["finding_id"])
            seen = [decision.id for decision in case.decisions]
            desk.decide(case, verdict, kind, seen=seen, sampled=sampled, reviewer=reviewer)
        outcomes[name] = row["finding_id"]

    def add_missed(name, source, box_m, kind):
        survey = network.passes[survey_indexes[source]]
        outcomes[name] = mark_missed(
            survey, network.decisions, np.array(box_m), 0.2, kind, "reviewer-2"
        )

    def choose_other_kind(row):
        return "repair" if row["kind"] != "repair" else "void"

    confirm, reject = ("reviewer-1", "confirmed", None), ("reviewer-1", "rejected", None)
    latest_ids = {row["finding_id"] for row in defects}
    rows = iter(
        row for row in list_distress("g45-2025/road.rd3") if row["finding_id"] in latest_ids
    )
    decide("rejected", next(rows), reject)
    decide("withdrawn", next(rows), reject, ("reviewer-1", "withdrawn", None))
    decide("overruled", next(rows), reject, ("reviewer-2", "confirmed", None))
    decide("disputed", next(rows), confirm, ("reviewer-2", "rejected", None), concurrent=True)
    decide("sampled-confirmed-1", next(rows), confirm, sampled=True)
    decide("sampled-confirmed-2", next(rows), confirm, sampled=True)
    decide("sampled-rejected", next(rows), reject, sampled=True)
    first, second, *_ = list_distress("array/road.rd3")
    decide("confirmed", first, confirm)
    decide("relabelled", second, ("reviewer-1", "confirmed", choose_other_kind(second)))
    add_missed("missed", "array/road.rd3", MISSED_ARRAY_BOX_M, "void")
    decide("confirmed-on-channel-1", list_distress("two-channel/pair.DZT#channel1")[0], confirm)
    add_missed("missed-on-channel-2", "two-channel/pair.DZT#channel2", MISSED_DZT_BOX_M, "crack")
    decide("confirmed-on-image-with-scale", list_distress("slices-with-scale")[0], confirm)
    decide("rejected-on-image-no-scale", list_distress("slices-no-scale")[0], reject)
    return outcomes


def download_files(store, url):
    prefix = url.removeprefix("s3://") + "/"
    contents = store.filesystem.cat(store.filesystem.find(url))
    return {path.removeprefix(prefix): content for path, content in contents.items()}


def generate_inventory(scratch_directory):
    write_inventory_sources(scratch_directory / "surveys")
    write_mala_survey(create_road(10, 8, 1), scratch_directory / "upload")
    with run_object_store() as store, create_http_session() as session:
        os.environ.update(store.environment)
        store.upload_directory(scratch_directory / "surveys", SURVEYS_URL)
        summary = raygpr.score(SURVEYS_URL, INVENTORY_URL, engine="local")
        assert len(summary.failures) == len(summary.not_assessed) == 1
        # This run supersedes the line's first result, which stays in results/.
        settings = raygpr.Settings(trace_map=True)
        raygpr.score(f"{SURVEYS_URL}/line", INVENTORY_URL, engine="local", settings=settings)
        reviews = make_review_decisions()

        command = [RAYGPR_EXECUTABLE, "serve", "--inventory", INVENTORY_URL]
        command += ["--model-root", MODELS_DIRECTORY]
        with run_server(command, ready_path="/healthz") as base_url:
            files = [("files", item) for item in read_files(scratch_directory / "upload").items()]
            fields = {"route": "H6", "date": "2025-06-05"}
            accepted = session.post(f"{base_url}/v1/inspections", files=files, data=fields).json()
            inspection = wait_for_inspection(session, base_url, accepted["id"])
            assert inspection["status"] == "done"
            inventory_files = download_files(store, INVENTORY_URL)

            # A model switch stores absolute URLs, so its files are kept apart from the inventory.
            session.put(f"{base_url}/v1/models", json={"urls": ["traces-cnn1d"]}).raise_for_status()
            paths = sorted((DATASETS_DIRECTORY / "traces" / "test").rglob("*.npy"))
            traces = [np.load(path)[:, 0].tolist() for path in paths]
            response = session.post(f"{base_url}/v1/traces", json={"traces": traces}).json()
            all_files = download_files(store, INVENTORY_URL)

    write_files(DATA_DIRECTORY / "inventory-format-2", inventory_files)
    switch_files = {name: all_files[name] for name in all_files.keys() - inventory_files.keys()}
    write_files(DATA_DIRECTORY / "service-model-switch", switch_files)
    write_json(
        "expected/service.json",
        {"inspection": inspection, "traces": traces, "probabilities": response["probabilities"]},
    )
    network = raygpr.Network(DATA_DIRECTORY / "inventory-format-2")
    inventory = raygpr.Inventory(DATA_DIRECTORY / "inventory-format-2")
    tables = {
        "findings": inventory.findings(),
        "coverage": inventory.coverage(),
        "traces": inventory.traces(),
        "defects": network.defects(),
        "sections": network.sections(),
    }
    expected = {name: convert_to_rows(table) for name, table in tables.items()}
    expected["column_types"] = {
        name: {field.name: str(field.type) for field in table.schema}
        for name, table in tables.items()
    }
    del expected["sections"]
    expected["reviews"] = reviews
    expected["precision"] = {name: value.share for name, value in network.precision().items()}
    write_json("expected/inventory.json", expected)


def decode_file(name, content):
    """Return the bytes of a file, followed by whatever its compression would hide."""
    if name.endswith(".parquet"):
        table = parquet.read_table(io.BytesIO(content))
        return content + repr((table.schema.metadata, table.to_pylist())).encode()
    if name.endswith(".png"):
        return content + repr(Image.open(io.BytesIO(content)).info).encode()
    if name.endswith(".npz"):
        arrays = np.load(io.BytesIO(content))
        return content + b"".join(array.tobytes() for array in arrays.values())
    return content


def scan_for_machine_paths(scratch_directory):
    files = read_files(DATA_DIRECTORY)
    for name, content in files.items():
        if match := MACHINE_PATH.search(decode_file(name, content)):
            raise ValueError(f"{name} contains the machine path {match[0]!r}")
    print(f"No machine path in {len(files)} files of {sum(map(len, files.values())):,} bytes")


STAGES = {
    "recordings": generate_recordings,
    "trained": generate_trained_models,
    "adapted": generate_adapted_model,
    "outputs": record_model_outputs,
    "inventory": generate_inventory,
    "scan": scan_for_machine_paths,
}

if __name__ == "__main__":
    for stage_name in sys.argv[1:] or STAGES:
        with tempfile.TemporaryDirectory() as temporary_directory:
            STAGES[stage_name](Path(temporary_directory))
