"""Things for the hero to wear, and buying them with coins."""

from typing import NamedTuple

from slopegame.campaign.career import Career
from slopegame.campaign.progress import Progress


class Garment(NamedTuple):
    """The definition of one thing to wear."""

    name: str  # in the save
    title: str
    slot: str  # the hero wears one thing in each
    price: int  # coins


# A level has about 80 coins. The first thing takes one level, and all take most of a campaign.
GARMENTS = (
    Garment("scarf", "Red scarf", "neck", 30),
    Garment("bobble-hat", "Bobble hat", "head", 60),
    Garment("shades", "Shades", "eyes", 90),
    Garment("propeller-cap", "Propeller cap", "head", 130),
    Garment("goggles", "Ski goggles", "eyes", 170),
    Garment("top-hat", "Top hat", "head", 220),
    Garment("cape", "Cape", "neck", 300),
    Garment("crown", "Crown", "head", 400),
)

Outfit = tuple[Garment, ...]


class Wardrobe:
    """What the player owns and wears, and the coins that are left to spend."""

    def __init__(self, career: Career, progress: Progress):
        self._career, self._progress = career, progress

    @property
    def purse(self) -> int:
        return max(self._career.all_coins() - sum(self._progress.bought.values()), 0)

    @property
    def outfit(self) -> Outfit:
        worn = self._progress.worn
        return tuple(
            each for each in GARMENTS if self.owns(each) and worn.get(each.slot) == each.name
        )

    def owns(self, garment: Garment) -> bool:
        return garment.name in self._progress.bought

    def can_buy(self, garment: Garment) -> bool:
        return not self.owns(garment) and garment.price <= self.purse

    def choose(self, garment: Garment) -> bool:
        """Put a thing on, buying it if need be, or take it off. False if it costs too much."""
        if self.can_buy(garment):
            self._progress.buy(garment.name, garment.price)
        if self.owns(garment):
            self._progress.wear(garment.slot, "" if garment in self.outfit else garment.name)
        return self.owns(garment)
