"""Hot reload: reading a map again whenever its files are saved."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from slopegame.errors import SlopeGameError, printable
from slopegame.game.level import Level
from slopegame.game.world import World

Reopen = Callable[[Level], World]  # reads a level's map again

_LOOK_EVERY = 0.2  # seconds


class MapWatcher:
    """Polls a map's files. It waits until they stop changing, so none is read half written."""

    def __init__(self, level: Level, reopen: Reopen):
        self._level, self._reopen = level, reopen
        self.error = ""  # of the last save, if that was broken
        self._read = self._seen = self._stamps()
        self._waited = 0.0

    def look(self, seconds: float) -> World | None:
        """A new world, if the map has been saved since the last one and loads without error."""
        self._waited += seconds
        if self._waited < _LOOK_EVERY:
            return None
        self._waited, before, self._seen = 0.0, self._seen, self._stamps()
        if self._seen != before or self._seen == self._read:
            return None
        world = None
        try:
            world = self._reopen(self._level)
            self._level, self.error = world.level, ""
        except SlopeGameError as error:
            self.error = printable(str(error))
        # A file that was saved again during the reading keeps its earlier stamp.
        self._read = {path: before.get(path, stamp) for path, stamp in self._stamps().items()}
        return world

    def _stamps(self) -> dict[Path, object]:
        storage = self._level.storage
        paths = list(filter(storage.reaches, [*self._level.files, *self._level.missing]))
        if self.error:  # it may be mended in a file that the last good map didn't name
            for folder in {path.parent for path in paths}:
                with suppress(OSError):
                    paths += [path for path in folder.iterdir() if _is_for_maps(path)]
        return {path: storage.stamp(path) for path in paths}


def _is_for_maps(path: Path) -> bool:
    return path.suffix.lower() in (".tsx", ".tsj", ".tx", ".tj", ".json", ".png")
