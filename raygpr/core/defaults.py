"""Defaults that the command line and the Python API share. It imports nothing, for `--help`."""

WINDOW_M = 800.0
