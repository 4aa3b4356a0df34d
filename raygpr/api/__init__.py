"""The functions that Python users, the command line and the jobs call."""
