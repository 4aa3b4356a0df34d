"""Store a decision, and publish its effect."""

import pyarrow as pa

from raygpr.core.errors import InventoryError, OutageError
from raygpr.inventory.decisions import Decision, Decisions
from raygpr.network.passes import Pass
from raygpr.report.publishing import publish_road


def save_decision(
    survey_pass: Pass, decisions: Decisions, decision: Decision, pictures: pa.Table | None = None
) -> None:
    """Write the decision to reviews/, and then the road of `survey_pass` to findings/."""
    decisions.add(decision, pictures)
    try:
        publish_road(survey_pass.inventory, survey_pass.entry.survey_id)
    except (InventoryError, OutageError) as error:
        raise InventoryError(
            f"The decision is saved, but findings/ lacks it until the next `raygpr score`: {error}"
        ) from error
