"""The first paper's two networks together on images: one finds boxes, and the other names them."""

import numpy as np

from raygpr.assessment.assess import in_threads
from raygpr.bundle import Bundle
from raygpr.datasets.items import Picture
from raygpr.datasets.preparing import Preparer
from raygpr.evaluation.boxes import BoxResults, Judged, judge
from raygpr.formats.images import read_image
from raygpr.inference.images import ImageDetector
from raygpr.runtimes import load_network


def on_images(detector: Bundle, classifier: Bundle, pictures: list[Picture]) -> dict[str, float]:
    """A box is right only with the classifier's right label."""
    find, name, form = ImageDetector(detector), load_network(classifier), classifier.manifest.images
    prepare = Preparer(classifier.manifest, training=False)

    def one_image(number: int) -> Judged:
        picture = pictures[number]
        assert form is not None
        assert picture.boxes is not None
        image = read_image(picture.file)
        boxes, labels = find(image), np.empty(0, int)
        if len(boxes):
            crops = [form.values(form.pixels(form.crop(image, box))) for box in boxes.bounds]
            labels = name(np.stack(crops)).argmax(axis=1)
        true_labels = np.array([prepare.place(label, picture) for label in picture.labels], int)
        regions = prepare.build_ignore_regions(picture)
        return judge(boxes.bounds[:, :4], labels, boxes.scores, picture.boxes, true_labels, regions)

    results = BoxResults(
        list(in_threads(one_image, len(pictures))), len(classifier.manifest.labels)
    )
    figures = results.figures(np.ones(len(results)), detector.manifest.thresholds.image)
    return {name: round(value, 4) for name, value in figures.items()}
