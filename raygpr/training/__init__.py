"""Training in plain PyTorch. Nothing here needs Ray."""
