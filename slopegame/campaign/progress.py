"""The player's progress: the levels finished, the gems and medals won, and the best runs."""

from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import UNSET, Struct, UnsetType
from platformdirs import user_data_path

from slopegame.campaign.medals import best_medal
from slopegame.campaign.store import Document, Notify, Store, whole_number
from slopegame.replay.file import MAX_TICKS


class Best(NamedTuple):
    """The player's fastest run of one level."""

    ticks: int
    keys: str = ""  # a key script, for the ghost
    course: str = ""  # the map and the physics that those keys were played on
    no_damage: bool = False


class _Run(Struct):
    ticks: Annotated[float, whole_number(1, MAX_TICKS)]
    keys: str = ""
    course: str = ""
    no_damage: bool = False


class _LevelRecord(Struct):
    finished: bool = False
    gem: bool = False
    medal: str = ""
    best: _Run | UnsetType = UNSET
    best_assisted: _Run | UnsetType = UNSET


class _Schema(Struct):
    """What progress.json must look like. Fields that it doesn't name may be anything."""

    levels: dict[str, _LevelRecord] | UnsetType = UNSET


def progress_path() -> Path:
    return user_data_path("slopegame", appauthor=False) / "progress.json"


class Progress:
    """The player's saved progress. `name in progress` says whether that level is finished."""

    def __init__(self, notify: Notify):
        self._store = Store(progress_path(), _Schema, notify)

    def __contains__(self, name: object) -> bool:
        return bool(self._level(str(name)).get("finished"))

    def has_gem(self, name: str) -> bool:
        return bool(self._level(name).get("gem"))

    def medal(self, name: str) -> str | None:
        """The medal that was saved, which is "" for none. The first release saved no such thing."""
        medal: str | None = self._level(name).get("medal")
        return medal

    def best(self, name: str, assisted: bool = False) -> Best | None:
        """The fastest run of a level. Runs with assists on are kept apart from the others."""
        if not (run := self._level(name).get(_slot(assisted))):
            return None
        known = {field: run[field] for field in Best._fields if field in run}
        return Best(**known)._replace(ticks=int(run["ticks"]))

    def finish(
        self, name: str, run: Best, assisted: bool, gem: bool, medal: str | None = None
    ) -> None:
        """Save that a level was finished, and keep the run if it is the fastest."""

        def edit(document: Document) -> None:
            level = document.setdefault("levels", {}).setdefault(name, {})
            level.update(finished=True, gem=gem or level.get("gem", False))
            level["medal"] = best_medal([medal, level.get("medal")]) or ""
            best = level.setdefault(_slot(assisted), {})
            if not best or run.ticks < best["ticks"]:
                best.update(run._asdict())

        self._store.change(edit)

    def _level(self, name: str) -> Document:
        level: Document = self._store.data.get("levels", {}).get(name, {})
        return level


def _slot(assisted: bool) -> str:
    return "best_assisted" if assisted else "best"
