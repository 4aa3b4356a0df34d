"""COCO's `iscrowd` and `ignore`, and VOC's `difficult`, from the label file to the loss."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from label_files import format_coco, format_voc, format_voc_object, write_images, write_texts

from raygpr.assessment.tally import Tally
from raygpr.core.anchors import anchors, level_strides
from raygpr.core.errors import DataError
from raygpr.core.kinds import DOUBTFUL
from raygpr.datasets import open_dataset
from raygpr.datasets.items import IgnoreRegion
from raygpr.datasets.preparing import Preparer
from raygpr.models.detection_loss import detection_loss
from raygpr.simulate.draws import Draws
from raygpr.training import recipes
from raygpr.training.job import plan_job
from raygpr.training.options import Options
from raygpr.training.vary_images import varied

REGION = (60, 30, 95, 75)


def write_dataset(root, *, object_flag=0, region_label="void"):
    """Write two objects and one difficult object on an image of each of train and val."""
    flag = f"<difficult>{object_flag}</difficult>"
    text = format_voc(
        format_voc_object((2, 2, 22, 22), flag),
        format_voc_object((2, 50, 22, 70), flag, "crack"),
        format_voc_object(REGION, "<difficult>1</difficult>", region_label),
    )
    write_images(root, "train/a.png", "val/b.png")
    write_texts(root, {"train/a.xml": text, "val/b.xml": text})
    return open_dataset(root)


def prepare_sample(model, dataset):
    manifest = plan_job(model, dataset, Options(), []).manifest
    (sample,) = Preparer(manifest, training=True)(0, dataset.items[0])
    return manifest, sample


@pytest.mark.parametrize(
    ("flags", "is_crowd"),
    [
        ({"iscrowd": 1}, True),
        ({"iscrowd": "0", "ignore": True}, False),
        ({"attributes": {"difficult": "true"}}, False),
    ],
)
def test_a_flagged_coco_box_is_an_ignore_region(tmp_path, flags, is_crowd):
    write_images(tmp_path, "a.png")
    write_texts(tmp_path, {"a.json": format_coco(flags, {"bbox": [0, 0, 5, 5], "iscrowd": 0})})
    dataset = open_dataset(tmp_path)
    assert dataset.items[0].boxes.tolist() == [[0, 0, 5, 5]]
    assert dataset.items[0].ignore_regions == (IgnoreRegion("void", (20, 30, 60, 40), is_crowd),)
    assert "left out of training and of the metrics: 1 (" in dataset.notes[0]


def test_a_difficult_object_gives_no_classifier_crop_and_no_class(tmp_path):
    manifest, sample = prepare_sample("svit", write_dataset(tmp_path, region_label="pipe"))
    assert (list(manifest.labels), sample.targets.tolist()) == (["crack", "void"], [1, 0])


def test_a_split_of_only_ignore_regions_is_an_error(tmp_path):
    with pytest.raises(DataError, match="every box of the train split is marked iscrowd"):
        prepare_sample("cpyolox", write_dataset(tmp_path, object_flag=1))


def test_a_detection_on_a_difficult_object_has_no_gradient_and_is_not_counted(tmp_path):
    manifest, sample = prepare_sample("cpyolox", write_dataset(tmp_path))
    shape = sample.whole_inputs(np.arange(1))[0].shape
    grid = anchors(*shape[2:], level_strides(manifest.settings["strides"]))
    region = REGION * np.tile(np.divide(sample.arrays[0].shape[:1:-1], (100, 80)), 2)
    is_inside = ((grid[:, :2] > region[:2]) & (grid[:, :2] < region[2:])).all(axis=1)
    outputs = np.full((1, len(grid), 7), -20, np.float32)
    outputs[0, :, :4] = region - np.tile(grid[:, :2], 2)
    outputs[0, is_inside, 4] = outputs[0, is_inside, 6] = 5

    tensor = torch.tensor(outputs, requires_grad=True)
    detection_loss(tensor, torch.tensor(grid), torch.tensor(sample.targets)).backward()
    assert not tensor.grad[0, is_inside].any()
    assert tensor.grad[0, ~is_inside].any()

    tally = Tally(manifest)
    tally.add(sample, 0, np.arange(1), shape, outputs)
    assert (tally.outcomes[0].scores > 0.9).sum() == 1
    counts = tally.results().counts(np.ones(1), 0.5)
    assert (counts.claimed.sum(), counts.true.sum()) == (0, 2)


def test_augmentation_keeps_every_visible_pixel_of_an_ignore_region_covered():
    image = torch.zeros(1, 64, 200)
    image[:, 20:30, 110:190] = 1
    config = replace(recipes.IMAGE_DETECTOR.variation, noise=0, gain=0, splice=0.5, slope=0.2)
    examples = [(image, np.array([[110, 20, 190, 30, DOUBTFUL]], float))] * 64
    visible_count = 0
    for augmented, boxes in varied(Draws(0), examples, config, 128, from_above=True):
        points = np.argwhere(augmented[0].abs().numpy() > 0.5)[:, None, ::-1] + 0.5
        is_covered = ((points >= boxes[:, :2] - 1) & (points <= boxes[:, 2:4] + 1)).all(axis=2)
        assert is_covered.any(axis=1).all()
        visible_count += bool(len(points))
    assert visible_count > 20
