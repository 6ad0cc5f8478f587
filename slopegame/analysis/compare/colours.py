"""Each controller's colour, in the plot and in the lab."""

COLOURS = {
    "modern": (255, 214, 70),
    "classic": (255, 105, 105),
    "sweep": (80, 205, 255),
    "scan": (120, 235, 120),
    "pixel": (235, 135, 255),
    "segment": (255, 160, 70),
}
