"""Each controller's colour, in the plot and in the lab."""

COLOURS = {
    "modern": (255, 214, 70),
    "classic": (255, 100, 85),
    "sweep": (80, 205, 255),
    "scan": (120, 235, 120),
    "pixel": (255, 135, 225),
    "segment": (170, 150, 255),
}
