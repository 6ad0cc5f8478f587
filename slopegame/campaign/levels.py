"""Levels as a game: their order, their worlds, and the older levels that they replace."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from slopegame.campaign.medals import MedalTimes
from slopegame.campaign.progress import Best
from slopegame.game.level import Level
from slopegame.loaders.load import bundled_levels, level_index, load_map, preview_map
from slopegame.loaders.text.reader import Preview
from slopegame.replay.reader import read_replay
from slopegame.replay.recording import Recording


@dataclass(frozen=True)
class Entry:
    """A level of a pack. Its files are read when they are first wanted."""

    name: str
    path: Path
    number: str = ""  # as in 2-4 or 2-B; an extra has none, and nor has a replaced level
    world: int | None = None  # from 1; an extra has none
    bonus: bool = False
    replaces: "Entry | None" = None

    @property
    def lineage(self) -> list["Entry"]:
        """This level, the one that it replaces, the one that that replaced, and so on."""
        return [self, *(self.replaces.lineage if self.replaces else ())]

    def load(self) -> Level:
        """Read the map afresh."""
        return load_map(self.path)

    def is_source_of(self, level: Level) -> bool:
        files = () if level.storage.is_confined else level.files[:1]
        return any(file.resolve() == self.path.resolve() for file in files)

    def inspect(self, bests: Iterable[Best] = (), level: Level | None = None) -> None:
        """Find out all that takes the map's loading. A bundled level needs no inspection."""

    @property
    def is_inspected(self) -> bool:
        return True

    def outdates(self, best: Best) -> bool:
        """Whether the map has changed so that a run no longer counts. A bundled level's stands."""
        return False

    @cached_property
    def level(self) -> Level:
        return self.load()

    @property
    def preview(self) -> Preview:
        """What the menus show, since they can't wait for every level to load."""
        return self._preview

    @property
    def title(self) -> str:
        return self.preview.title

    @property
    def has_gem(self) -> bool:
        return bool(self.preview.has_gem)

    @property
    def error(self) -> str:
        """Why the map can't be played, as far as is known."""
        return ""

    @property
    def replay_error(self) -> str:
        """Why its replay gives no medals, as far as is known."""
        return ""

    @property
    def replay_path(self) -> Path:
        return self.path.parent / f"{self.path.stem}.replay"

    @cached_property
    def fastest(self) -> Recording:
        """The replay of a bundled level's fast route."""
        return read_replay(self.replay_path).recording

    @property
    def route(self) -> Recording | None:
        """The fast route, if the level is known to have one."""
        return self.fastest

    @property
    def medals(self) -> MedalTimes | None:
        """The medal times, which come from the fast route. Only a numbered level has any."""
        return MedalTimes.of(len(self.route.keys)) if self.number and self.route else None

    @property
    def first_medals(self) -> MedalTimes | None:
        """The medal times that the first release gave this level."""
        return self._first_medals if self.world else None

    @cached_property
    def _preview(self) -> Preview:
        return preview_map(self.path)

    @cached_property
    def _first_medals(self) -> MedalTimes:
        file = self.path.with_suffix(".safe.replay")
        safe = read_replay(file).recording if file.exists() else self.fastest
        return MedalTimes.of_first_release(len(self.fastest.keys), len(safe.keys))


class CampaignWorld(NamedTuple):
    """A group of levels, and the bonus level that their gems open."""

    title: str
    levels: list[Entry]
    bonus: Entry | None

    @property
    def entries(self) -> list[Entry]:
        return [*self.levels, self.bonus] if self.bonus else self.levels


class Pack:
    """Levels in order, grouped into worlds, and the extras."""

    opens_in_order = False  # a level is locked until one just before it is finished

    def __init__(self, title: str, index: Mapping[str, Any], paths: Mapping[str, Path]):
        """`index` is as in levels.json, and `paths` has each map."""
        self.title = title
        replaced, worlds = index.get("replaces", {}), index["worlds"]

        def entry(name: str, number: str = "", world: int | None = None, **more: bool) -> Entry:
            old = entry(replaced[name], world=world) if name in replaced else None
            return self._entry(Entry(name, paths[name], number, world, replaces=old, **more))

        def numbered(name: str, world: int, place: object, **more: bool) -> Entry:
            return entry(name, f"{world}-{place}" if len(worlds) > 1 else f"{place}", world, **more)

        self.worlds = [
            CampaignWorld(
                world["title"],
                [numbered(name, w, n) for n, name in enumerate(world["levels"], 1)],
                numbered(world["bonus"], w, "B", bonus=True) if "bonus" in world else None,
            )
            for w, world in enumerate(worlds, 1)
        ]
        self.levels = [each for world in self.worlds for each in world.levels]  # with no bonus
        self.numbered = [each for world in self.worlds for each in world.entries]
        self.extras = [entry(name) for name in index["extras"]]
        self.entries = self.numbered + self.extras  # all that the menus show
        self.first_order: list[str] = index.get("first_order", [])  # of the first release's levels

    @property
    def files(self) -> list[Path]:
        """The files that the pack is known to have."""
        return [file for entry in self.entries for file in (entry.path, entry.replay_path)]

    def entry_of(self, level: Level) -> Entry | None:
        """The entry that `level` was loaded from, if any. It may be one that has been replaced."""
        known = (each for entry in self.entries for each in entry.lineage)
        return next((entry for entry in known if entry.is_source_of(level)), None)

    def successor_of(self, entry: Entry | None) -> Entry | None:
        """The level that the menus show for this one: itself, unless it has been replaced."""
        return next((each for each in self.entries if entry in each.lineage), None)

    def world_of(self, entry: Entry) -> CampaignWorld | None:
        return self.worlds[entry.world - 1] if entry.world else None

    def after(self, entry: Entry | None) -> list[Entry]:
        """The levels that follow this one. None follows a bonus level or an extra."""
        entry = self.successor_of(entry)
        return self.levels[self.levels.index(entry) + 1 :] if entry in self.levels else []

    def _entry(self, place: Entry) -> Entry:
        """The entry to keep for a level, given its name, its path and its place in the pack."""
        return place


class Campaign(Pack):
    """The pack that comes with the game. Its maps and replays are known to be good."""

    opens_in_order = True

    def __init__(
        self, index: Mapping[str, Any] | None = None, paths: Mapping[str, Path] | None = None
    ):
        super().__init__("Levels", index or level_index(), paths or bundled_levels())
