"""`python -m raygpr.training`: the one seeded command that makes the starter model."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from raygpr.simulate.suites import validation_scenes
from raygpr.stages import Models
from raygpr.training.export import with_graph
from raygpr.training.starter.networks import train_networks, usual_slabs
from raygpr.training.starter.recipe import Recipe
from raygpr.training.starter.thresholds import familiar, with_thresholds


def main(
    out: Annotated[Path, typer.Option(help="Where the two model folders go.")],
    work: Annotated[
        Path, typer.Option(help="Keeps each stage's weights; a rerun reuses them.")
    ] = Path("build/starter"),
    seed: int = 0,
    share: Annotated[
        float, typer.Option(min=0.0001, help="Scales the steps and roads, for a shorter run.")
    ] = 1.0,
    weights_only: Annotated[
        bool, typer.Option(help="Stop before export, which needs OpenVINO.")
    ] = False,
) -> None:
    """Train on simulated roads, export the graphs, and choose thresholds on validation roads."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    recipe = Recipe(seed).scaled(share)
    detector, classifier = train_networks(recipe, work / f"seed-{seed}-share-{share:g}")
    if weights_only:
        return
    ranges = familiar(seed, max(1, round(150 * share)))
    exported = with_graph(detector, usual_slabs(recipe)), with_graph(classifier)
    models = Models.of(one.updated(familiar=ranges) for one in exported)
    models = with_thresholds(models, validation_scenes(max(1, round(60 * share))))
    for bundle in (models.detector, models.classifier):
        bundle.save(str(out / bundle.manifest.architecture))
    typer.echo(f"Wrote {models.model_id} to {out}. {models.notice}")


if __name__ == "__main__":
    typer.run(main)
