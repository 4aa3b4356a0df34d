"""The paper's networks, as the paper runs them."""

import torch
from runs import seconds
from torch.nn import functional

import raygpr
from raygpr.models import cpyolox, svit
from raygpr.processing.calibration import calibrate
from raygpr.processing.grid import HEADROOM
from raygpr.processing.slicing import slice_survey

PAPER_SLICES = 3200
PAPER_COLUMNS = 400
SAMPLE = 6


class PaperBaseline:
    """Eager float32, each 20 m slice stretched to 416 x 416, and SViT-9 on each box.

    Untrained weights cost the same as trained ones. It is given every advantage that needs no
    training: its filters, box decoding and output are free, it meets one box for each true
    defect, and it runs at whichever batch size is faster.
    """

    def __init__(self, folder: str, n_boxes: int, device: str) -> None:
        survey = raygpr.open_survey(folder)
        values = slice_survey(survey, calibrate(survey), 0, PAPER_COLUMNS).values
        self._slices = torch.from_numpy(values[..., HEADROOM : HEADROOM + SAMPLE].T.copy())[:, None]
        self._n_boxes, self._device = n_boxes, device
        self._detector = cpyolox.CPYOLOX(cpyolox.PRESETS["paper"]).to(device).eval()
        self._classifier = svit.SViT(svit.PRESETS["paper"]).to(device).eval()

    @torch.inference_mode()
    def _run(self, network: torch.nn.Module, size: int, n_colours: int, batch: int) -> None:
        for slices in self._slices.split(batch):
            images = functional.interpolate(slices.to(self._device), (size, size), mode="bilinear")
            network(images.expand(-1, n_colours, -1, -1)).cpu()

    def kilometre_s(self) -> float:
        def each_s(network: torch.nn.Module, size: int, n_colours: int) -> float:
            return (
                min(
                    seconds(lambda n=n: self._run(network, size, n_colours, n)) for n in (1, SAMPLE)
                )
                / SAMPLE
            )

        return PAPER_SLICES * each_s(self._detector, 416, 3) + self._n_boxes * each_s(
            self._classifier, 224, 1
        )
