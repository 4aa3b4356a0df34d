"""Run a model over labelled data, and measure it."""
