"""Fit the starter model to a user's radar and roads, with no labels."""
