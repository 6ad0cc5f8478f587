"""What can be painted in a cell. It all comes from the game's definitions and the map's own."""

from collections.abc import Iterator
from typing import NamedTuple

from slopegame.editor.text.document import Document
from slopegame.game.actors.actor import ActorType
from slopegame.game.triggers import TriggerType
from slopegame.loaders.prototypes import sized
from slopegame.loaders.text.grid import (
    ACTOR_SYMBOLS,
    LADDER,
    MATERIAL_SYMBOLS,
    START,
    TILE_SYMBOLS,
    TRIGGER_SYMBOLS,
)
from slopegame.loaders.text.numbers import TILE_NUMBERS
from slopegame.terrain import tiles
from slopegame.terrain.tiles import TILE, Frame, SizedTile

_NAMES = {
    Frame.AIR: "Air",
    Frame.WALL: "Ground",
    Frame.ONE_WAY: "One-way",
    Frame.SLOPE_UP: "Slope up",
    Frame.SLOPE_DOWN: "Slope down",
    Frame.LADDER: "Ladder",
    **{m.frame: m.name.title() for m in MATERIAL_SYMBOLS.values() if m.frame != Frame.WALL},
}

# Any other actor is described by the docstring of its `move`.
_ABOUT = {
    "Start": "Where the hero begins. Painting it moves it.",
    "Goal": "It counts for six tiles up, so it can't be jumped over.",
    "Coin": "To be collected. A line of them shows the way.",
    "Gem": "The level's hidden prize.",
    "Spikes": "They kill.",
    "Spring": "It throws the hero up six tiles, and keeps its sideways speed.",
    "Checkpoint": "The hero comes back here after a death.",
    "Booster": "It sends the hero off fast enough for a loop.",
    "Hopper": "Hop out and back, two tiles high.",
    "Boulder": "It rolls, and bowls enemies over. It kills if it rolls at the hero.",
}


class Swatch(NamedTuple):
    """One symbol: a tile prototype, a trigger, an actor, or with none of those, the start."""

    symbol: str
    name: str
    tile: SizedTile | None = None
    kind: TriggerType | ActorType | None = None
    facing: int = 0  # the side that it points to or sets off to, if it has a twin

    @property
    def about(self) -> str:
        move = self.kind.move if isinstance(self.kind, ActorType) else None
        return _ABOUT.get(self.name) or ((move and move.__doc__) or "").partition("\n")[0]

    @property
    def is_own(self) -> bool:
        return bool(self.tile and self.tile.prototype)

    @property
    def is_block(self) -> bool:
        """Whether it is solid ground that fills its cell."""
        return bool(self.tile and self.tile.shape.is_full)


def palette_of(document: Document) -> dict[str, Swatch]:
    """A map's swatches by their symbols. Its own prototypes come after the built-in ones."""
    built_in, own = _CHARACTERS, document.tileset.symbols
    if document.is_number_grid:
        built_in = _NUMBERS
        own = {str(number): tile for number, tile in document.tileset.numbers.items()}
    swatches = {symbol: swatch for symbol, swatch in built_in.items() if symbol not in own}
    return swatches | {s: Swatch(s, f"Tile {s}", sized(t, TILE, TILE)) for s, t in own.items()}


def _characters() -> Iterator[Swatch]:
    for symbol, tile in {**TILE_SYMBOLS, LADDER: tiles.LADDER}.items():
        yield Swatch(symbol, _NAMES[tile.frame], tile)
    yield Swatch(START, "Start")
    for symbol, trigger in TRIGGER_SYMBOLS.items():
        name = trigger.tiled_kind if trigger.facing else trigger.name
        yield Swatch(symbol, name.title(), kind=trigger, facing=trigger.facing)
    for symbol, actor in ACTOR_SYMBOLS.items():
        facing = actor.symbols[symbol] if len(actor.symbols) > 1 else 0
        yield Swatch(symbol, actor.name.title(), kind=actor, facing=facing)


_CHARACTERS = {swatch.symbol: swatch for swatch in _characters()}
_NUMBERS = {str(n): Swatch(str(n), _NAMES[tile.frame], tile) for n, tile in TILE_NUMBERS.items()}
