"""What a finding can be."""

DISTRESS = ("crack", "repair", "void", "debonding", "segregation")
LOOK_ALIKES = ("manhole", "pipe", "rebar", "joint")
KINDS = DISTRESS + LOOK_ALIKES

# A strong anomaly that fits no kind. It counts as distress until a reviewer says otherwise.
UNKNOWN = "unknown"
# The classifier's label for a box that holds nothing. It is never the kind of a finding.
BACKGROUND = "background"
# In training, the label of a place that may hold a defect. Nothing is learnt from it.
DOUBTFUL = -2

# In every chart and map. Look-alikes and the user's own kinds share the other.
COLOURS = {
    "crack": "#e69f00",
    "repair": "#009e73",
    "void": "#e02b20",
    "debonding": "#0a7be0",
    "segregation": "#c04ccf",
}
OTHER_COLOUR = "#6f7d8b"
