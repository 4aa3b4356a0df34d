"""Which model folder does which job in scoring."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from raygpr.bundle import SIMULATION_NOTICE, STAGES, Bundle, Calibrated, Manifest, Thresholds
from raygpr.core.channel_layout import forms_volume
from raygpr.core.errors import ModelError
from raygpr.core.images import of_images
from raygpr.core.kinds import LOOK_ALIKES
from raygpr.core.storage import Url
from raygpr.core.survey import Survey


@dataclass(frozen=True)
class Models:
    """The detector and the classifier score an array together. The tracer scores profiles."""

    detector: Bundle
    classifier: Bundle
    tracer: Bundle
    on_line: bool = False

    @staticmethod
    def load(urls: Iterable[Url] = (), *, force: bool = False) -> Models:
        """Load models for scoring. One that failed validation is refused, unless `force` is set."""
        models = Models.of(Bundle.load_all(urls))
        if not force:
            models.check_validation()
        return models

    @staticmethod
    def of(bundles: Iterable[Bundle]) -> Models:
        """The starter model fills the stages that are not given."""
        given: dict[str, Bundle] = {}
        for bundle in bundles:
            if bundle.manifest.view == "vertical":
                raise ModelError(f"{bundle.url}: {bundle.manifest.unfit_for_surveys}")
            if (stage := bundle.manifest.stage) in given:
                raise ModelError(f"{given[stage].url} and {bundle.url} are both {stage}; give one")
            given[stage] = bundle
        detector, classifier, tracer = (given.get(one) or Bundle.starter(one) for one in STAGES)
        return Models(detector, classifier, tracer)

    def check_validation(self) -> None:
        """Raise `ModelError` if any of the three networks failed validation."""
        for bundle in (self.detector, self.classifier, self.tracer):
            bundle.check_validation()

    def __hash__(self) -> int:
        return hash(self.model_id)

    def for_survey(self, survey: Survey) -> Models:
        """Channels that the detector or the classifier does not support are profiles."""
        ranges = (self.detector.manifest.supported, self.classifier.manifest.supported)
        is_volume = all(
            forms_volume(survey.offsets_m, supported.n_channels, supported.channel_spacing_m)
            for supported in ranges
        )
        return self if is_volume or of_images(survey) else self.on_lines

    @cached_property
    def on_lines(self) -> Models:
        return replace(self, on_line=True)

    @property
    def used(self) -> tuple[Bundle, ...]:
        return (self.tracer,) if self.on_line else (self.detector, self.classifier)

    @cached_property
    def model_id(self) -> str:
        digest = hashlib.sha256()
        for bundle in self.used:
            digest.update(bundle.manifest.model_dump_json(exclude_defaults=True).encode())
            for content in bundle.contents.values():
                digest.update(content)
        return f"{'simulated' if self._is_simulated else 'model'}-{digest.hexdigest()[:12]}"

    @property
    def _is_simulated(self) -> bool:
        return any(bundle.manifest.simulated for bundle in self.used)

    @property
    def notice(self) -> str | None:
        """The warning that every row carries."""
        notices = [
            f"The {bundle.manifest.stage} model failed validation ({failure}) and was forced: "
            "neither its findings nor their absence can be trusted."
            for bundle in self.used
            if (failure := bundle.manifest.validation_failure)
        ]
        return " ".join(notices + [SIMULATION_NOTICE] * self._is_simulated) or None

    @property
    def validation_summary(self) -> str | None:
        """The validation scores of the networks in use, or None if none has any."""
        if not any(bundle.manifest.validation_summary for bundle in self.used):
            return None
        names_by_summary = defaultdict(list)
        for bundle in self.used:
            summary = bundle.manifest.validation_summary or "no validation scores"
            names_by_summary[summary].append("starter " * bundle.is_starter + bundle.manifest.stage)
        return "; ".join(
            f"{' and '.join(names)}: {summary}" for summary, names in names_by_summary.items()
        )

    @property
    def _leader(self) -> Bundle:
        """The user's own network, if there is one."""
        return min(self.used, key=lambda bundle: bundle.is_starter)

    @property
    def _judge(self) -> Manifest:
        """Whose thresholds hold. A classifier that was trained on images has none of its own."""
        chosen = self.on_line or self._leader.manifest.preparation == "strips"
        return (self._leader if chosen else self.detector).manifest

    @property
    def thresholds(self) -> Thresholds:
        return self._judge.thresholds

    def calibrated(self, *, from_images: bool) -> Calibrated:
        return self._judge.calibrated_from_images if from_images else self._judge.calibrated

    @property
    def least_confidence(self) -> float:
        """The threshold for radar files, as a confidence."""
        return float(self._judge.calibrated.finding(np.array(self.thresholds.finding)))

    def with_thresholds(self, **values: float) -> Models:
        detector, classifier, tracer = (
            one.with_thresholds(**values) for one in (self.detector, self.classifier, self.tracer)
        )
        return Models(detector, classifier, tracer, self.on_line)

    @property
    def namer(self) -> Bundle:
        """The classifier, unless it is the starter's and the user's detector has classes."""
        if self.on_line:
            return self.tracer
        only_locates = list(self.detector.manifest.labels.values()) == [None]
        named_by_user = self.classifier.is_starter and not self.detector.is_starter
        return self.detector if named_by_user and not only_locates else self.classifier

    @property
    def kinds(self) -> tuple[str, ...]:
        """What a finding can be called. A look-alike that either network knows is one."""
        known = [kind for one in self.used for kind in one.manifest.kinds if kind in LOOK_ALIKES]
        return tuple(dict.fromkeys([*self.namer.manifest.named_kinds, *known]))

    @property
    def sought(self) -> tuple[str, ...]:
        """The kinds whose absence means something: every network that knows kinds knows these."""
        kinds = self.namer.manifest.named_kinds
        found = self.used[0]
        if found.is_starter or not set(kinds) & set(found.manifest.kinds):
            return kinds
        return tuple(kind for kind in kinds if kind in found.manifest.kinds)
