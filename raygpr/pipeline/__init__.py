"""The one pipeline: plan windows, inspect each, and conclude once a survey."""
