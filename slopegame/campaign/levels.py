"""Levels as a game: their order, their worlds, and the older levels that they replace."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from slopegame.campaign.medals import MedalTimes
from slopegame.game.level import Level
from slopegame.game.triggers import GEM
from slopegame.loaders.load import bundled_levels, level_index, load_map, preview_map
from slopegame.loaders.text.reader import Preview
from slopegame.replay.reader import read_replay
from slopegame.replay.recording import Recording


@dataclass(frozen=True)
class Entry:
    """A level of a campaign. Its files are read when they are first wanted."""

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
        """The replay of the level's fast route."""
        return read_replay(self.path.with_suffix(".replay")).recording

    @cached_property
    def medals(self) -> MedalTimes | None:
        """The medal times, which come from the fast route. Only a numbered level has any."""
        return MedalTimes.of(len(self.fastest.keys)) if self.number else None

    @cached_property
    def first_medals(self) -> MedalTimes | None:
        """The medal times that the first release gave this level."""
        if not self.world:
            return None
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


class Campaign:
    """Levels in order, grouped into worlds, and the extras."""

    def __init__(
        self, index: Mapping[str, Any] | None = None, paths: Mapping[str, Path] | None = None
    ):
        """`index` is as in levels.json, and `paths` has each map. The default is the bundled."""
        index, files = index or level_index(), paths or bundled_levels()
        replaced = index.get("replaces", {})

        def entry(name: str, number: str = "", world: int | None = None, **more: bool) -> Entry:
            old = entry(replaced[name], world=world) if name in replaced else None
            return Entry(name, files[name], number, world, replaces=old, **more)

        self.worlds = [
            CampaignWorld(
                world["title"],
                [entry(name, f"{w}-{n}", w) for n, name in enumerate(world["levels"], 1)],
                entry(world["bonus"], f"{w}-B", w, bonus=True) if "bonus" in world else None,
            )
            for w, world in enumerate(index["worlds"], 1)
        ]
        self.levels = [each for world in self.worlds for each in world.levels]  # with no bonus
        self.numbered = [each for world in self.worlds for each in world.entries]
        self.extras = [entry(name) for name in index["extras"]]
        self.entries = self.numbered + self.extras  # all that the menus show
        self.first_order: list[str] = index.get("first_order", [])  # of the first release's levels

    def entry_of(self, level: Level) -> Entry | None:
        """The entry that `level` was loaded from, if any. It may be one that has been replaced."""
        files = [file.resolve() for file in level.files[:1]]
        known = (each for entry in self.entries for each in entry.lineage)
        return next((entry for entry in known if entry.path.resolve() in files), None)

    def successor_of(self, entry: Entry | None) -> Entry | None:
        """The level that the menus show for this one: itself, unless it has been replaced."""
        return next((each for each in self.entries if entry in each.lineage), None)

    def world_of(self, entry: Entry) -> CampaignWorld | None:
        return self.worlds[entry.world - 1] if entry.world else None

    def after(self, entry: Entry | None) -> list[Entry]:
        """The levels that follow this one. None follows a bonus level or an extra."""
        entry = self.successor_of(entry)
        return self.levels[self.levels.index(entry) + 1 :] if entry in self.levels else []
