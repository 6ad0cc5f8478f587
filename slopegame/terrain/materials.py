"""What solid ground can be made of. CONTRIBUTING.md says how to add a material."""

from dataclasses import dataclass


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

    @property
    def changes_runs(self) -> bool:
        return self.slippery or self.grip != 1 or self.speed != 1

    def __reduce__(self) -> str:
        """A copy or a pickle refers to the constant below, so that `is` still holds."""
        return self.name.upper()


HARD = Material("hard", "#", frame=1, colour=(84, 94, 118))
SOFT = Material("soft", "%", frame=3, colour=(140, 96, 72), destructible=True)
ICE = Material("ice", "~", frame=6, colour=(120, 180, 205), slippery=True)

# Where two materials meet in one cell, the cell is of the one that is later here.
MATERIALS = {material.name: material for material in (SOFT, HARD, ICE)}
