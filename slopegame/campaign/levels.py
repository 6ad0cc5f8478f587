"""The bundled levels as a game: their order, their worlds and their medal times."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import NamedTuple

from slopegame.game.level import Level
from slopegame.game.triggers import GEM
from slopegame.loaders.load import bundled_levels, level_index, load_map, preview_map
from slopegame.loaders.text.reader import Preview
from slopegame.replay.reader import read_replay
from slopegame.replay.recording import Recording

_REACH = 2  # levels that a finish opens, so that one hard level stops nobody

MEDALS = ("gold", "silver", "bronze")
_HALF_SECOND = 30  # ticks


class MedalTimes(NamedTuple):
    """The most ticks that win each medal."""

    gold: int
    silver: int
    bronze: int

    @classmethod
    def of(cls, fast: int, safe: int) -> "MedalTimes":
        """The times for a level, from the ticks of its fast route and of its route without sliding.

        Those routes were played by a program, which never hesitates, so each time has a margin.
        Gold needs four fifths of the time that sliding saves. Silver is a clean run of the safe
        route, and bronze leaves time for a fall.
        """
        gold = max(1.1 * fast, fast + (safe - fast) / 5)
        times = gold, max(1.25 * safe, 1.45 * fast), max(1.8 * safe, 2.1 * fast)
        return cls(*(ceil(ticks / _HALF_SECOND) * _HALF_SECOND for ticks in times))

    def won_by(self, ticks: int) -> str | None:
        """The best medal that this time wins."""
        return next((name for name, most in zip(MEDALS, self, strict=True) if ticks <= most), None)

    def next_after(self, ticks: int) -> tuple[str, int] | None:
        """The nearest medal that this time misses, and what it takes."""
        missed = [(name, most) for name, most in zip(MEDALS, self, strict=True) if ticks > most]
        return missed[-1] if missed else None


@dataclass(frozen=True)
class Entry:
    """A bundled level. Its files are read when they are first wanted."""

    name: str
    path: Path
    number: str = ""  # as in 2-4; an extra has none

    @cached_property
    def level(self) -> Level:
        return load_map(self.path)

    @cached_property
    def preview(self) -> Preview:
        """What the menus show, since they can't wait for every level to load."""
        return preview_map(self.path)

    @property
    def title(self) -> str:
        return self.preview.title

    @property
    def has_gem(self) -> bool:
        return GEM in self.preview.trigger_types

    @cached_property
    def fastest(self) -> Recording:
        """The bundled replay of the level's fast route."""
        return read_replay(self.path.with_suffix(".replay")).recording

    @cached_property
    def medals(self) -> MedalTimes | None:
        """The medal times, which come from the bundled replays. An extra has none."""
        if not self.number:
            return None
        file = self.path.with_suffix(".safe.replay")
        safe = read_replay(file).recording if file.exists() else self.fastest
        return MedalTimes.of(len(self.fastest.keys), len(safe.keys))


class Campaign:
    """The bundled levels in order, grouped into worlds, and the extras."""

    def __init__(self) -> None:
        index, paths = level_index(), bundled_levels()
        self.worlds: list[tuple[str, list[Entry]]] = []
        for w, world in enumerate(index["worlds"], 1):
            names = enumerate(world["levels"], 1)
            entries = [Entry(name, paths[name], f"{w}-{n}") for n, name in names]
            self.worlds.append((world["title"], entries))
        self.levels = [entry for _, entries in self.worlds for entry in entries]
        self.extras = [Entry(name, paths[name]) for name in index["extras"]]

    def entry_of(self, level: Level) -> Entry | None:
        """The bundled level that `level` was loaded from, if any."""
        files = [file.resolve() for file in level.files[:1]]
        return next((e for e in self.levels + self.extras if e.path.resolve() in files), None)

    def after(self, entry: Entry | None) -> list[Entry]:
        """The levels that follow this one."""
        return self.levels[self.levels.index(entry) + 1 :] if entry in self.levels else []

    def is_open(self, entry: Entry, finished: Container[str]) -> bool:
        """Whether a level may be played: it is the first, or it or one just before is finished."""
        at = self.levels.index(entry) if entry.number else 0
        return not at or any(e.name in finished for e in self.levels[max(at - _REACH, 0) : at + 1])

    def resume_at(self, finished: Container[str]) -> Entry:
        """The level after the furthest finish, or else one that was skipped, or else the first."""
        done = [entry for entry in self.levels if entry.name in finished]
        skipped = [entry for entry in self.levels if entry not in done]
        return [*self.after(done[-1] if done else None), *skipped, *self.levels][0]
