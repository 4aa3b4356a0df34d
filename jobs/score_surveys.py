#!/usr/bin/env python
"""Score what is new under a prefix with Ray Data. It takes the arguments of `raygpr score`."""

from raygpr.cli.jobs import score_job

if __name__ == "__main__":
    score_job()
