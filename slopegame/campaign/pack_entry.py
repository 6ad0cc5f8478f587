"""A level of a pack, or of the player's own. Its map may be broken, and its replay may not win."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from slopegame.campaign.fast_route import route_in
from slopegame.campaign.ghost import ghost_of
from slopegame.campaign.levels import Entry
from slopegame.campaign.medals import MedalTimes
from slopegame.campaign.progress import Best, course_of
from slopegame.errors import MapError, SlopeGameError
from slopegame.game.level import Level
from slopegame.game.triggers import GEM
from slopegame.game.world import World
from slopegame.loaders.load import read_map_file, skim_map
from slopegame.loaders.text.reader import Preview
from slopegame.replay.recording import Recording
from slopegame.storage import DISK, Storage


class Inspection(NamedTuple):
    """What loading a map and playing its replay showed. It is small, unlike the level."""

    preview: Preview
    error: str = ""  # why the map can't be played
    course: str = ""
    route: Recording | None = None  # from its replay, verified
    replay_error: str = ""
    outdated: frozenset[Best] = frozenset()  # the player's runs that no longer win in their time


class PackEntry(Entry):
    """A level that has to be inspected. That is slow, so until then it has no medals."""

    def __init__(self, place: Entry, storage: Storage = DISK, kinds: Mapping[str, str] = {}):
        """`place` has its name, its path and its place in the pack."""
        super().__init__(place.name, place.path, place.number, place.world, place.bonus)
        self.storage, self.kinds = storage, dict(kinds)
        self.inspection: Inspection | None = None

    def load(self) -> Level:
        return read_map_file(self.path, kinds=self.kinds, storage=self.storage)

    def is_source_of(self, level: Level) -> bool:
        if self.storage.is_confined:
            return level.storage is self.storage and level.files[0] == self.path
        return super().is_source_of(level)

    def inspect(self, bests: Iterable[Best] = (), level: Level | None = None) -> None:
        """Inspect the level and the player's `bests` on it. `level` saves loading it again."""
        try:
            level = level or self.load()
            World(level)  # which refuses a start that is inside the ground
        except SlopeGameError as error:
            self.inspection = Inspection(Preview(self.title, False, 0), str(error))
            return
        course = course_of(level)
        if not (self.inspection and self.inspection.course == course):
            has_gem = any(trigger.kind is GEM for trigger in level.triggers)
            self.inspection = Inspection(
                Preview(level.title, has_gem, level.coins),
                "",
                course,
                *self._route_on(level),
                frozenset(best for best in bests if not ghost_of(best, level, course)),
            )

    @property
    def is_inspected(self) -> bool:
        return self.inspection is not None

    @cached_property
    def stamp(self) -> object:
        """A value that another entry has too only if the map and its replay have not changed."""
        return self.storage.stamp(self.path), self.storage.stamp(self.replay_path)

    @property
    def preview(self) -> Preview:
        return (self.inspection or self._skimmed).preview

    @property
    def error(self) -> str:
        return (self.inspection or self._skimmed).error

    @property
    def replay_error(self) -> str:
        return self.inspection.replay_error if self.inspection else ""

    @property
    def route(self) -> Recording | None:
        return self.inspection.route if self.inspection else None

    @property
    def first_medals(self) -> MedalTimes | None:
        return self.medals

    def outdates(self, best: Best) -> bool:
        return bool(self.inspection and best in self.inspection.outdated)

    @cached_property
    def _skimmed(self) -> Inspection:
        """As much as can be known at once."""
        unknown = Preview(self.name.rpartition("/")[2][:60], None, 0)
        try:
            return Inspection(skim_map(self.path, self.storage) or unknown)
        except MapError as error:
            return Inspection(unknown._replace(has_gem=False), str(error))

    def _route_on(self, level: Level) -> tuple[Recording | None, str]:
        """The verified run of the replay, or else what is wrong with the replay if there is one."""
        try:
            route = route_in(self.replay_path, level)
        except SlopeGameError as error:
            return None, str(error)
        return route.recording if route else None, ""
