import csv

import numpy as np
import pytest
from drives import centres
from PIL import Image

import raygpr
from raygpr.bundle import Bundle
from raygpr.datasets import open_dataset


def test_boxes_drawn_on_exported_slices_train_a_model_that_scores_surveys(
    road, folder, tmp_path, cli
):
    assert (
        "Wrote"
        in cli(
            "slices",
            folder,
            "--out",
            "images",
            "--length-m",
            10,
            "--slice-step",
            8,
            "--channel-step",
            6,
        ).stdout
    )
    (index,) = tmp_path.glob("images/horizontal/*/slices.csv")
    rows, drawn = list(csv.DictReader(index.read_text().splitlines())), set()
    for defect in road.truth.to_pylist():
        own = [
            row
            for row in rows
            if float(row["chainage_start_m"])
            < defect["chainage_start_m"]
            < float(row["chainage_end_m"]) - 0.3
        ]
        for row in sorted(own, key=lambda row: abs(float(row["depth_m"]) - defect["depth_top_m"]))[
            :1
        ]:
            left, right = (
                40 * (defect[end] - float(row["chainage_start_m"]))
                for end in ("chainage_start_m", "chainage_end_m")
            )
            box = f"<xmin>{left:.0f}</xmin><ymin>2</ymin>"
            box += f"<xmax>{min(right + 8, 400):.0f}</xmax><ymax>90</ymax>"
            drawn.add(row["image"])
            (index.parent / row["image"]).with_suffix(".xml").write_text(
                f"<annotation><object><name>void</name><bndbox>{box}</bndbox></object></annotation>"
            )
    items = open_dataset(tmp_path / "images").items
    labelled = {item.export.stretch for item in items if item.labels}
    assert sum(bool(item.labels) for item in items) == len(drawn)
    assert all(bool(item.labels) == (item.export.stretch in labelled) for item in items)
    assert {item.export.view for item in items} == {"horizontal"}

    raygpr.train("cpyolox", tmp_path / "images", tmp_path / "model", raygpr.Options(steps=4))
    manifest = Bundle.load(tmp_path / "model").manifest
    assert (manifest.view, manifest.images.slice_length_m) == ("horizontal", 10)
    settings = raygpr.Settings(force_model=True)
    summary = raygpr.score(folder, tmp_path / "out", models=tmp_path / "model", settings=settings)
    assert not summary.failures


def test_exported_slices_score_at_the_chainages_of_their_survey(folder, findings, tmp_path):
    site = raygpr.Site(start_chainage=5000, chainage_direction="decreasing")
    cutting = raygpr.Cutting(["horizontal"], 60, 1, from_m=4890)
    raygpr.write_slices(folder, tmp_path / "images", cutting, site=site)
    (exported,) = tmp_path.glob("images/horizontal/*")
    assert Image.open(next(exported.glob("*K4+880_0000mm.png"))).size == (2400, 96)
    wanted = np.c_[5000 - centres(findings)[0], -centres(findings)[1]]
    apart_m = np.linalg.norm(
        wanted[wanted[:, 0] > 4880, None] - np.c_[centres(raygpr.inspect(exported))], axis=2
    )
    assert np.mean(apart_m.min(axis=1) < 0.3) > 0.6


def test_a_survey_plots_itself_and_converts_to_xarray(folder):
    survey = raygpr.open_survey(folder, raygpr.Site(start_chainage="K1+000"))
    array = survey.to_xarray(100, 300)
    np.testing.assert_array_equal(array, survey.read(100, 300).samples)
    assert array.dims == ("trace", "channel", "sample")
    assert (array.chainage_m[0], array.offset_m[0], array.time_ns[128]) == pytest.approx(
        (1005, -0.4125, 12.5)
    )
    assert np.isfinite(array.latitude).all()
    assert survey.plot().axes[0].get_xlim() == pytest.approx((1000, 1074.95))
    assert survey._repr_png_().startswith(b"\x89PNG")
