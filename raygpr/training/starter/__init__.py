"""The recipe for the starter model, which learns from an endless supply of simulated roads."""
