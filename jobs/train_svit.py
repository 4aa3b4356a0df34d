#!/usr/bin/env python
"""Train SViT with Ray Train. It takes the flags of `raygpr train`, and needs none."""

from raygpr.cli.jobs import train_job

if __name__ == "__main__":
    train_job("svit")
