"""From recorded counts to the slices and views that the models read."""
