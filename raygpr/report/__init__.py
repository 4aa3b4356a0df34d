"""HTML pages, which hold all that they show, and a run's summary."""

from raygpr.report.publishing import publish
from raygpr.report.summary import complaints, summary_lines, summary_text

__all__ = ["complaints", "publish", "summary_lines", "summary_text"]
