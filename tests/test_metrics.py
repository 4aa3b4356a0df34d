import numpy as np
import pytest
from faster_coco_eval import COCO, COCOeval_faster
from sklearn import metrics

from raygpr.evaluation.boxes import BoxResults, IgnoreRegions, judge
from raygpr.evaluation.classes import ClassResults
from raygpr.evaluation.intervals import bootstrap, wilson_interval


def random_image(rng):
    """True boxes, and guesses that are near them, repeated, mislabelled or far off."""
    starts = rng.uniform(0, 80, (rng.integers(6), 2))
    true, labels = (
        np.c_[starts, starts + rng.uniform(10, 40, starts.shape)],
        rng.integers(3, size=len(starts)),
    )
    copied = rng.integers(max(len(true), 1), size=rng.choice([0, 8, 400]) * bool(len(true)))
    found = np.r_[true[copied] + rng.uniform(-4, 4, (len(copied), 4)), [[0, 0, 9, 9]]]
    guesses = np.r_[np.where(rng.random(len(copied)) < 0.8, labels[copied], 3), 0]
    return found, guesses, rng.random(len(found)), true, labels


def generate_crowds(rng, count):
    starts = rng.uniform(0, 60, (count, 2))
    corners = np.c_[starts, starts + rng.uniform(20, 70, starts.shape)]
    return IgnoreRegions(corners, rng.integers(4, size=count), np.ones(count, bool))


@pytest.mark.parametrize("crowd_count", [0, 3])
@pytest.mark.parametrize("seed", range(5))
def test_ap_equals_cocos_evaluator(seed, crowd_count):
    rng = np.random.default_rng(seed)
    images = [random_image(rng) for _ in range(20)]
    crowds = [generate_crowds(rng, crowd_count) for _ in images]

    def entry(image, box, label):
        size = box[2:] - box[:2]
        return {
            "image_id": image,
            "category_id": int(label),
            "bbox": [*box[:2], *size],
            "area": size.prod(),
        }

    true = [entry(k, *pair) for k, one in enumerate(images) for pair in zip(*one[3:], strict=True)]
    true += [
        entry(index, box, label) | {"iscrowd": 1}
        for index, regions in enumerate(crowds)
        for box, label in zip(regions.corners, regions.labels, strict=True)
    ]
    truth = COCO(
        {
            "images": [{"id": k} for k in range(len(images))],
            "categories": [{"id": k} for k in range(4)],
            "annotations": [{"id": k + 1, "iscrowd": 0} | one for k, one in enumerate(true)],
        }
    )
    found = [
        entry(k, box, label) | {"score": score}
        for k, one in enumerate(images)
        for box, label, score in zip(*one[:3], strict=True)
    ]
    coco = COCOeval_faster(truth, truth.loadRes(found), "bbox")
    coco.run()
    matches = [judge(*image, regions) for image, regions in zip(images, crowds, strict=True)]
    assert any(match.ignored.any() for match in matches) == bool(crowd_count)
    ours = BoxResults(matches, 4).figures(np.ones(len(images)), 0.5)
    assert 0.02 < ours["ap50"] < 1
    assert [ours["ap"], ours["ap50"]] == pytest.approx(coco.stats[:2], abs=1e-9)


def test_box_counts_and_confusion_have_their_known_values():
    true = np.array([[0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10.0]])
    found = np.r_[true[[0, 0, 1]], true[2:]]
    judged = judge(
        found, np.array([0, 0, 0, 1]), np.array([0.9, 0.8, 0.7, 0.2]), true, np.array([0, 1, 1])
    )
    results = BoxResults([judged], 2)
    figures = results.figures(np.ones(1), 0.5)
    assert [figures[name] for name in ("precision", "recall")] == pytest.approx([1 / 3, 1 / 3])
    assert results.confusion(0.5).tolist() == [[1, 0, 0], [1, 0, 1], [1, 0, 0]]


@pytest.mark.parametrize(
    ("is_crowd", "detection", "label", "false_positive_count"),
    [
        (False, [20, 0, 40, 20], 0, 0),
        (False, [20, 0, 25, 5], 0, 2),
        (False, [20, 0, 40, 20], 1, 2),
        (True, [20, 0, 25, 5], 0, 0),
        (True, [36, 0, 46, 5], 0, 2),
    ],
)
def test_repeated_detections_on_an_ignore_region_of_their_class_are_not_false_positives(
    is_crowd, detection, label, false_positive_count
):
    ground_truth = np.array([[0, 0, 10, 10.0]])
    regions = IgnoreRegions(np.array([[20, 0, 40, 20]]), np.array([0]), np.array([is_crowd]))
    corners, labels = np.r_[ground_truth, [detection] * 2], np.array([0, label, label])
    results = BoxResults([judge(corners, labels, np.ones(3), ground_truth, labels[:1], regions)], 2)
    values = results.figures(np.ones(1), 0.5)
    assert (values["precision"], values["recall"]) == (1 / (1 + false_positive_count), 1)
    assert results.confusion(0.5)[-1].sum() == results.badness(0.5)[0] == false_positive_count


@pytest.mark.parametrize(("is_crowd", "expected_recall"), [(False, 0), (True, 1)])
def test_a_difficult_object_of_higher_iou_takes_the_detection_and_a_crowd_does_not(
    is_crowd, expected_recall
):
    detection, ground_truth = np.array([[[0, 0, 10, 10.0]], [[0, 0, 10, 14.0]]])
    labels = np.array([0])
    regions = IgnoreRegions(detection, labels, np.array([is_crowd]))
    results = BoxResults([judge(detection, labels, np.ones(1), ground_truth, labels, regions)], 1)
    assert results.figures(np.ones(1), 0.5)["recall"] == expected_recall


def test_class_figures_equal_scikit_learns():
    rng = np.random.default_rng(0)
    true, weights = rng.integers(4, size=200), rng.integers(3, size=200)
    probabilities = rng.random((200, 4)) + 0.4 * np.eye(4)[true]
    found = probabilities.argmax(axis=1)
    theirs = metrics.precision_recall_fscore_support(
        true, found, average="macro", sample_weight=weights
    )
    accuracy = metrics.accuracy_score(true, found, sample_weight=weights)
    ours = ClassResults(probabilities, true).figures(weights, 0.5)
    assert list(ours.values()) == pytest.approx([accuracy, *theirs[:3]])


def test_a_bootstrap_matches_wilson_and_repeats_within_a_group_do_not_narrow_it():
    right = np.arange(200) < 150

    def interval(hits, groups):
        return bootstrap(lambda weights: {"share": hits @ weights / weights.sum()}, groups)["share"]

    alone = interval(right, np.arange(200))
    assert alone == pytest.approx(wilson_interval(150, 200), abs=0.01)
    assert interval(right.repeat(10), np.arange(200).repeat(10)) == pytest.approx(alone)
