"""The columns of every table that leaves raygpr. docs/inventory.md says what each means."""

import pyarrow as pa

_TEXT, _NUMBER = pa.string(), pa.float64()
_ROAD = [("route", _TEXT), ("direction", _TEXT), ("lane", _TEXT), ("date", pa.date32())]
_EXTENT = [
    ("chainage_start_m", _NUMBER),
    ("chainage_end_m", _NUMBER),
    ("offset_min_m", _NUMBER),
    ("offset_max_m", _NUMBER),
    ("depth_top_m", _NUMBER),
    ("depth_bottom_m", _NUMBER),
]
_TIMES = [("time_top_ns", _NUMBER), ("time_bottom_ns", _NUMBER)]
_DEGREES = [("latitude", _NUMBER), ("longitude", _NUMBER)]
PIXELS = ("x_min_px", "y_min_px", "x_max_px", "y_max_px")
_MODEL = [("model_id", _TEXT), ("model_notice", _TEXT)]
_VALIDATION = ("model_validation", _TEXT)

FINDINGS = pa.schema(
    [
        ("survey_id", _TEXT),
        ("finding_id", _TEXT),
        ("kind", _TEXT),
        ("is_distress", pa.bool_()),
        ("confidence", _NUMBER),
        ("kind_probability", _NUMBER),
        *_ROAD,
        *_EXTENT,
        *_TIMES,
        ("depth_uncertainty_m", _NUMBER),
        ("layer", _TEXT),
        ("permittivity", _NUMBER),
        ("permittivity_from", _TEXT),
        *_DEGREES,
        ("easting", _NUMBER),
        ("northing", _NUMBER),
        ("crs", _TEXT),
        *_MODEL,
        ("image", _TEXT),
        *((name, _NUMBER) for name in PIXELS),
        _VALIDATION,
    ]
)

COVERAGE = pa.schema(
    [
        ("survey_id", _TEXT),
        ("source", _TEXT),
        ("assessed", pa.bool_()),
        ("status", _TEXT),
        ("reason", _TEXT),
        *_ROAD,
        *_EXTENT,
        ("kinds", pa.list_(_TEXT)),
        ("unfamiliar", _TEXT),
        *_MODEL,
        _VALIDATION,
    ]
)

# A slice and two vertical sections around each finding, with the extent that they show.
VIEWS = ("top_png", "along_png", "across_png")
PICTURES = pa.schema([("finding_id", _TEXT), *_EXTENT, *((name, pa.binary()) for name in VIEWS)])

# What was seen too weakly to be a finding. Only comparisons between surveys read it.
FAINT = pa.schema([("kind", _TEXT), ("confidence", _NUMBER), *_EXTENT[:4], _TIMES[0]])

REVIEWED = pa.schema([*FINDINGS, ("review", _TEXT), ("reviewer", _TEXT), ("model_kind", _TEXT)])
_HISTORY = [
    ("n_sightings", pa.int64()),
    *((name, pa.date32()) for name in ("first_seen", "last_assessed", "compared_with")),
    ("model_changed", pa.bool_()),
    ("growth_m", _NUMBER),
]
DEFECTS = pa.schema([("defect_id", _TEXT), ("status", _TEXT), *REVIEWED, *_HISTORY])

TRACK = pa.schema([("along_m", _NUMBER), ("chainage_m", _NUMBER), ("offset_m", _NUMBER), *_DEGREES])

TRACES = pa.schema(
    [("survey_id", _TEXT), ("kind", _TEXT), ("is_distress", pa.bool_()), *_EXTENT[:4], *_MODEL]
)

TRUTH = pa.schema(
    [
        ("kind", _TEXT),
        *_EXTENT,
        *_TIMES,
        ("echo_end_ns", _NUMBER),
        ("contrast_db", _NUMBER),
        ("wet", pa.bool_()),
    ]
)
