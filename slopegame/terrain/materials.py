"""What solid ground can be made of. CONTRIBUTING.md says how to add a material."""

from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True, eq=False)
class Material:
    """The definition of one material. The map readers, the plots and movement all read it."""

    name: str  # as in a text map's `of=ice`, and in Tiled's property `material`
    symbol: str  # its character in a text map
    frame: int  # the tutorial's number for its picture
    colour: tuple[int, int, int]  # in plots
    destructible: bool = False  # explosions remove it
    slippery: bool = False  # a run on it has only the share `ice_grip` of its control
    grip: float = 1.0  # times a run's acceleration and braking
    speed: float = 1.0  # times the running speed
    belt: float = 0.0  # px a tick to the right by which it carries what stands on it
    hurts: bool = False  # the hero dies on touching it

    @property
    def changes_runs(self) -> bool:
        return self.slippery or self.grip != 1 or self.speed != 1

    def __reduce__(self) -> str | tuple[object, ...]:
        """A copy or a pickle refers to the one object of its kind, so that `is` still holds."""
        if self.name in MATERIALS:
            return self.name.upper()
        return own_material, (self.destructible, self.grip, self.speed, self.belt, self.hurts)


HARD = Material("hard", "#", frame=1, colour=(84, 94, 118))
SOFT = Material("soft", "%", frame=3, colour=(140, 96, 72), destructible=True)
ICE = Material("ice", "~", frame=6, colour=(120, 180, 205), slippery=True)

# Where two materials meet in one cell, the cell is of the one that is later here.
MATERIALS = {material.name: material for material in (SOFT, HARD, ICE)}


@cache
def own_material(soft: bool, grip: float, speed: float, belt: float, hurts: bool) -> Material:
    """The material of a map's own prototype. Prototypes that act alike share one."""
    if (grip, speed, belt, hurts) == (1, 1, 0, False):
        return SOFT if soft else HARD
    colour = (200, 70, 60) if hurts else (150, 130, 80)
    return Material("own", "", 0, colour, soft, grip=grip, speed=speed, belt=belt, hurts=hurts)
