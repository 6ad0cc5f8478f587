"""The keyboard: it runs commands, takes up tools, and pans."""

from collections.abc import Callable, Iterable

from arcade import key

from slopegame.app.editor.commands import COMMANDS, WAYS, chord_of, chords_of
from slopegame.app.input.bindings import Bindings
from slopegame.editor.tools.tool import Tool
from slopegame.terrain.shapes import Point

_ARROWS = {key.LEFT: "left", key.RIGHT: "right", key.UP: "up", key.DOWN: "down"}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.07  # seconds


class Keys:
    """Follows the keys, as the layout means them. `run` is given a command's or a tool's name."""

    def __init__(self, tools: Iterable[Tool], run: Callable[[str], object]):
        self._chords, self._run = chords_of(tools), run
        self._held: set[int] = set()
        self._panning: dict[int, str] = {}
        self._repeating: tuple[int, str] | None = None  # a key, and its command
        self._repeat_in = 0.0

    @property
    def ctrl(self) -> bool:
        return not self._held.isdisjoint((key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND))

    @property
    def shift(self) -> bool:
        return not self._held.isdisjoint((key.LSHIFT, key.RSHIFT))

    @property
    def panning(self) -> Point:
        """The way that the held keys move the view."""
        ways = [WAYS[way] for way in set(self._panning.values())]
        return sum(x for x, _ in ways), sum(y for _, y in ways)

    def press(self, symbol: int, modifiers: int, bindings: Bindings) -> bool:
        """Act on a key, and say whether it meant anything. The player's direction keys pan."""
        self._held.add(symbol)
        chord, way = chord_of(symbol, modifiers), _ARROWS.get(symbol, bindings.actions.get(symbol))
        if name := self._chords.get(chord):
            repeats = name in COMMANDS and COMMANDS[name].repeats
            self._repeating, self._repeat_in = (symbol, name) if repeats else None, _REPEAT_AFTER
            self._run(name)
        elif way and way in WAYS and not chord[0]:
            self._panning[symbol] = way
        return bool(name or symbol in self._panning)

    def release(self, symbol: int | None) -> None:
        """A key has come up, or with None, all have."""
        self._held = {each for each in self._held if symbol not in (each, None)}
        self._panning = {each: way for each, way in self._panning.items() if each in self._held}
        if self._repeating and self._repeating[0] not in self._held:
            self._repeating = None

    def update(self, seconds: float) -> None:
        self._repeat_in -= seconds
        if self._repeating and self._repeat_in < 0:
            self._repeat_in = _REPEAT_EVERY
            self._run(self._repeating[1])
