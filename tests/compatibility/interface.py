"""Names that README.md and docs/ show at commit 909450c. Later releases may only add to them."""

# Each key of survey.toml, with a valid value.
SITE_KEYS = {
    "route": "G45",
    "direction": "north",
    "lane": 2,
    "date": "2025-05-14",
    "start_chainage": "K12+345",
    "end_chainage": "12.37 km",
    "chainage_direction": "increasing",
    "chainage_style": "mi",
    "exclude": "K12+400 to K12+520 bridge",
    "permittivity": 6.5,
    "layers": "asphalt 180 mm; base 360 mm; subgrade",
    "antenna_ahead_m": -1.5,
    "antenna_right_m": 0.5,
    "crs": "EPSG:32633",
    "position_crs": "EPSG:32633",
    "trace_spacing_m": 0.05,
    "channel_spacing_m": 0.1,
    "sample_interval_ns": 0.125,
    "line_spacing_m": 0.1,
    "line_directions": "alternating",
    "line_length_m": 25,
    "image_pattern": "*_{chainage}_{depth_cm}cm",
    "image_length_m": 60,
    "image_width_m": 0.9,
    "image_direction": "left",
}
_SITE_FLAGS = [f"--{key.replace('_', '-')}={value}" for key, value in SITE_KEYS.items()]
_SITE_FLAGS += ["--log=a.csv", "--centrelines=a.gpkg", "--cores=b.csv", "--exclusions=c.csv"]
_SECTION_FLAGS = "--section=0.1mi --weights=weights.toml --chainage-style=k"
TRAINING_FLAGS = [
    "--data=labels",
    "--out=model",
    "--preset=paper",
    "--epochs=1",
    "--steps=1",
    "--batch-size=1",
    "--learning-rate=1",
    "--patience=1",
    "--seed=1",
    "--kind=hole=void",
    "--classes=5",
    "--view=vertical",
    "--image-length-m=20",
    "--pretrained",
    "--engine=local",
    "--workers=2",
    "--gpus=4",
    "--wait-s=600",
    "--restart",
]
SCORING_FLAGS = [
    "--out=inventory",
    "--engine=local",
    "--model=a",
    "--model=b",
    "--runtime=torch",
    "--window-m=800",
    "--trace-map",
    "--dry-run",
    "--json",
    "--wait-s=600",
    *_SITE_FLAGS,
]

# Each command's arguments and flags. A flag that takes a value has one here.
COMMAND_ARGUMENTS = {
    "score": ["a", "b", *SCORING_FLAGS],
    "report": f"inventory --out=report {_SECTION_FLAGS}".split(),
    "export": f"""
        inventory a.csv --table=sections --crs=EPSG:32633 {_SECTION_FLAGS} --route=G45
        --direction=north --lane=2 --start=K12+000 --end=K13+000 --since=2025-01-01
        --until=2026-01-01 --kind=void --status=new --review=confirmed --min-confidence=0.5
        --distress-only
    """.split(),
    "review": ["inventory", "--port=8100", "--reviewer=reviewer-1", "--route=G45"],
    "slices": [
        "survey",
        "--out=images",
        "--start=K12+000",
        "--end=K13+000",
        "--length-m=20",
        "--view=vertical",
        "--slice-step=2",
        "--channel-step=1",
        *_SITE_FLAGS,
    ],
    "serve": [
        "--host=127.0.0.1",
        "--inventory=inventory",
        "--model=a",
        "--runtime=openvino",
        "--root=surveys",
        "--model-root=models",
        "--max-requests=32",
        "--max-replicas=2",
        "--scale-down-s=120",
        "--gpu-share=0",
    ],
    "info": ["survey", "--json", "--full", *_SITE_FLAGS],
    "adapt": ["a", "b", "--out=model", "--effort=1", "--seed=0", *_SITE_FLAGS],
    "train": ["svit", *TRAINING_FLAGS],
    "evaluate": ["--model=a", "--model=b", "--data=labels", "--out=charts", "--json"],
    "gprmax": ["scenes", "scenes", "--count=168", "--seed=0"],
    "simulate": ["road", "--length-m=1000", "--seed=0"],
    "demo": ["--out=raygpr-demo"],
}
# The values of each command's enumerated arguments and flags.
COMMAND_CHOICES = {
    "score": ["auto", "local", "ray", "openvino", "openvino-f32", "torch", "cuda"],
    "report": ["k", "m", "mi"],
    "export": ["findings", "sections", "coverage", "k", "m", "mi"],
    "train": ["cpyolox", "svit", "cnn1d", "horizontal", "vertical", "auto", "local", "ray"],
    "gprmax": ["line", "cavity", "scenes", "targets"],
}
PRESETS = {
    "cpyolox": ["default", "paper"],
    "svit": [
        "paper",
        "svit-3",
        "svit-6",
        "svit-9",
        "svit-12",
        "svit-15",
        "resnet18",
        "resnet50",
        "mobilenet",
        "vit",
    ],
    "cnn1d": ["default", "paper"],
}

# For each callable of `raygpr`: its number of positional arguments, and its keywords.
SIGNATURES = {
    "open_survey": (2, []),
    "open_surveys": (1, []),
    "inspect": (1, ["models", "settings"]),
    "score": (2, ["models", "settings", "dry_run", "road_files"]),
    "adapt": (2, []),
    "train": (4, ["workers"]),
    "evaluate": (2, []),
    "write_slices": (3, []),
    "write_report": (2, ["section"]),
    "export": (2, ["tables", "where", "crs"]),
    "Inventory": (1, []),
    "Network": (1, []),
    "Site": (0, list(SITE_KEYS)),
    "RoadFiles": (0, ["log", "cores", "exclusions", "centrelines"]),
    "Settings": (0, ["window_m", "runtime", "from_images"]),
    "Options": (
        0,
        ["preset", "epochs", "steps", "batch_size", "learning_rate", "patience", "seed"],
    ),
    "Cutting": (0, ["length_m", "slice_step", "channel_step"]),
    "Filter": (0, ["route", "direction", "lane", "kind", "status", "review"]),
    "Weights": (0, ["kind", "status", "layer"]),
}

SUMMARY_KEYS = {
    "scored",
    "all",
    "n_already_done",
    "due",
    "failures",
    "not_assessed",
    "seconds",
    "km_per_hour",
    "images_per_second",
    "engine",
    "dry_run",
    "warnings",
    "model_notices",
    "inventory",
    "report",
}
SUMMARY_TOTAL_KEYS = {
    "n_surveys",
    "n_images",
    "km_assessed",
    "km_not_assessed",
    "km_lacking_depths",
    "km_unfamiliar",
    "distress",
    "look_alikes",
}
SECTION_COLUMNS = {
    "assessed_m",
    "share_assessed",
    "last_assessed",
    "n_defects",
    "n_new",
    "n_grown",
    "area_m2",
    "crack_length_m",
    "n_void",
    "void_area_m2",
    "n_void_in_base",
    "void_in_base_area_m2",
    "score",
    "rank",
}
MODEL_FILES = {"weights.safetensors", "graph.xml", "graph.bin", "manifest.json", "training.json"}
