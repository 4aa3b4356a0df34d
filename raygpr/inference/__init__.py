"""Detect, classify and link: from slices to one box for each thing in the road."""
