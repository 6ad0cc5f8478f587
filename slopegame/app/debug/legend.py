"""The overlay's colours, and what each means."""

from arcade.types import RGBA255

BODY: RGBA255 = (255, 255, 255, 255)
FOOT_TILE: RGBA255 = (255, 226, 80, 255)
OUTLINE: RGBA255 = (90, 255, 130, 255)
OWN_TILE: RGBA255 = (255, 240, 170, 255)
ONE_WAY: RGBA255 = (255, 190, 120, 255)
TRACK: RGBA255 = (255, 150, 170, 255)
NORMAL: RGBA255 = (255, 140, 30, 255)
VELOCITY: RGBA255 = (70, 225, 255, 255)
TRAIL: RGBA255 = (175, 195, 255, 255)
PYMUNK: RGBA255 = (255, 120, 245, 255)
BLOCKED: RGBA255 = (185, 105, 255, 255)
CHOSEN: RGBA255 = (255, 255, 0, 255)
GUIDE: RGBA255 = (70, 145, 255, 255)
DISAGREEMENT: RGBA255 = (255, 70, 70, 255)

LEGEND = (
    (BODY, "⌂ body  • foot point"),
    (FOOT_TILE, "□ the foot's tile"),
    (OUTLINE, "─ solid ground"),
    (ONE_WAY, "─ one-way ground  • node"),
    (TRACK, "─ track; ticks on its front"),
    (NORMAL, "↑ contact and normal"),
    (VELOCITY, "→ velocity, 8 ticks long"),
    (TRAIL, "• trail; ○ in the air"),
    (BLOCKED, "─ probe: tried, not taken"),
    (CHOSEN, "─ probe: the answer"),
    (GUIDE, "─ probe: its bounds"),
    (PYMUNK, "○ pymunk's ground, normal"),
    (DISAGREEMENT, "× disagreement"),
    (BODY, "tile: w walkable (1 or 0)"),
    (BODY, "      s slope   f frame"),
)


def keys(
    pause: str = "P",
    step: str = "N",
    slow: str = "T",
    controller: str = "C",
    back: str = ",",
    forth: str = ".",
    save: str = "F5",
) -> list[str]:
    """The legend's lines that name the overlay's keys."""
    left = (f"{pause} pause", f"{slow} slow", f"{back} {forth} wind")
    right = (f"{step} one tick", f"{controller} controller", f"{save} save replay")
    return [f"{first:10} {second}" for first, second in zip(left, right, strict=True)]
