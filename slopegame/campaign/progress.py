"""The player's progress: the levels finished, what was won and bought, and the best runs."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import UNSET, Meta, Struct, UnsetType
from platformdirs import user_data_path

from slopegame.campaign.medals import best_medal
from slopegame.campaign.store import Document, Notify, Store, whole_number
from slopegame.game.level import Level
from slopegame.physics_versions import LATEST
from slopegame.replay.file import MAX_TICKS, map_hash


class Best(NamedTuple):
    """The player's fastest run of one level."""

    ticks: int
    keys: str = ""  # a key script, for the ghost
    course: str = ""  # the map and the physics that those keys were played on
    no_damage: bool = False
    splits: tuple[int, ...] = ()  # the tick at each checkpoint, or 0 if it was missed


def course_of(level: Level) -> str:
    """The `course` of a run that is played today."""
    return f"{map_hash(level)}-{LATEST.number}"


_Count = Annotated[float, whole_number(0, 2**53)]
_Times = Annotated[list[_Count], Meta(min_length=1)]


class _Run(Struct):
    ticks: Annotated[float, whole_number(1, MAX_TICKS)]
    keys: str = ""
    course: str = ""
    no_damage: bool = False
    splits: tuple[_Count, ...] = ()


class _LevelRecord(Struct):
    finished: bool = False
    gem: bool = False
    medal: str = ""
    coins: _Count = 0
    best: _Run | UnsetType = UNSET
    best_assisted: _Run | UnsetType = UNSET


class _TimedRunRecord(Struct):
    best: _Times | UnsetType = UNSET
    best_assisted: _Times | UnsetType = UNSET


class _Schema(Struct):
    """What progress.json must look like. Fields that it doesn't name may be anything."""

    levels: dict[str, _LevelRecord] | UnsetType = UNSET
    runs: dict[str, _TimedRunRecord] | UnsetType = UNSET
    bought: dict[str, _Count] | UnsetType = UNSET
    worn: dict[str, str] | UnsetType = UNSET


def data_folder() -> Path:
    return user_data_path("slopegame", appauthor=False)


def progress_path() -> Path:
    return data_folder() / "progress.json"


class Progress:
    """The player's saved progress. `name in progress` says whether that level is finished."""

    def __init__(self, notify: Notify, path: Path | None = None):
        """`path` is the file of a pack's progress. The default is the campaign's."""
        self._store = Store(path or progress_path(), _Schema, notify)

    def __contains__(self, name: object) -> bool:
        return bool(self._level(str(name)).get("finished"))

    def has_gem(self, name: str) -> bool:
        return bool(self._level(name).get("gem"))

    def medal(self, name: str) -> str | None:
        """The medal that was saved, which is "" for none. The first release saved no such thing."""
        medal: str | None = self._level(name).get("medal")
        return medal

    def coins(self, name: str) -> int:
        """The most coins that one run has carried to a level's goal."""
        return int(self._level(name).get("coins", 0))

    def best(self, name: str, assisted: bool = False) -> Best | None:
        """The fastest run of a level. Runs with assists on are kept apart from the others."""
        if not (run := self._level(name).get(_slot(assisted))):
            return None
        known = {field: run[field] for field in Best._fields if field in run}
        splits = tuple(map(int, run.get("splits", ())))
        return Best(**known)._replace(ticks=int(run["ticks"]), splits=splits)

    def finish(
        self,
        name: str,
        run: Best,
        assisted: bool,
        gem: bool,
        medal: str | None = None,
        coins: int = 0,
    ) -> None:
        """Save that a level was finished, and keep the run if it is the fastest."""

        def edit(document: Document) -> None:
            level = document.setdefault("levels", {}).setdefault(name, {})
            level.update(finished=True, gem=gem or level.get("gem", False))
            level["medal"] = best_medal([medal, level.get("medal")]) or ""
            level["coins"] = max(coins, level.get("coins", 0))
            best = level.setdefault(_slot(assisted), {})
            if not best or run.ticks < best["ticks"]:
                best.update(run._asdict())

        self._store.change(edit)

    def drop_best(self, name: str, assisted: bool) -> None:
        """Forget a best run, and the medal that it won."""

        def edit(document: Document) -> None:
            level = document.get("levels", {}).get(name, {})
            level.pop(_slot(assisted), None)
            if not assisted:
                level["medal"] = ""

        self._store.change(edit)

    def run(self, name: str, assisted: bool) -> tuple[int, ...]:
        """The clock at each goal of the fastest timed run, if there has been one."""
        times = self._store.data.get("runs", {}).get(name, {}).get(_slot(assisted), ())
        return tuple(map(int, times))

    def finish_run(self, name: str, times: Sequence[int], assisted: bool) -> None:
        """Keep a timed run if it is the fastest."""

        def edit(document: Document) -> None:
            record = document.setdefault("runs", {}).setdefault(name, {})
            if not (best := record.get(_slot(assisted))) or times[-1] < best[-1]:
                record[_slot(assisted)] = list(times)

        self._store.change(edit)

    @property
    def bought(self) -> Mapping[str, int]:
        """The coins that were paid for each garment."""
        return {name: int(paid) for name, paid in self._store.data.get("bought", {}).items()}

    @property
    def worn(self) -> Mapping[str, str]:
        """The name of the garment in each slot, which is "" for none."""
        return dict(self._store.data.get("worn", {}))

    def buy(self, garment: str, price: int) -> None:
        self._store.change(lambda saved: saved.setdefault("bought", {}).setdefault(garment, price))

    def wear(self, slot: str, garment: str) -> None:
        self._store.change(lambda saved: saved.setdefault("worn", {}).update({slot: garment}))

    def _level(self, name: str) -> Document:
        level: Document = self._store.data.get("levels", {}).get(name, {})
        return level


def _slot(assisted: bool) -> str:
    return "best_assisted" if assisted else "best"
