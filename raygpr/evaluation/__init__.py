"""How right a model is: by defect, by box and by class."""
