"""The player's progress: the levels finished, the gems found and the best runs."""

from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from slopegame.campaign.store import Document, Notify, Store, expect, is_whole
from slopegame.replay.file import MAX_TICKS


class Best(NamedTuple):
    ticks: int
    keys: str = ""  # a key script, for the ghost
    course: str = ""  # the map and the physics that those keys were played on
    no_damage: bool = False


def progress_path() -> Path:
    return user_data_path("slopegame", appauthor=False) / "progress.json"


class Progress:
    """`name in progress` says whether that level has been finished."""

    def __init__(self, tell: Notify):
        self._store = Store(progress_path(), _check, tell)

    def __contains__(self, name: object) -> bool:
        return bool(self._level(str(name)).get("finished"))

    def has_gem(self, name: str) -> bool:
        return bool(self._level(name).get("gem"))

    def best(self, name: str, assisted: bool = False) -> Best | None:
        if not (run := self._level(name).get(_slot(assisted))):
            return None
        known = {field: run[field] for field in Best._fields if field in run}
        return Best(**known)._replace(ticks=int(run["ticks"]))

    def finish(self, name: str, run: Best, assisted: bool, gem: bool) -> None:
        def edit(document: Document) -> None:
            level = document.setdefault("levels", {}).setdefault(name, {})
            level.update(finished=True, gem=gem or level.get("gem", False))
            best = level.setdefault(_slot(assisted), {})
            if not best or run.ticks < best["ticks"]:
                best.update(run._asdict())

        self._store.change(edit)

    def _level(self, name: str) -> Document:
        level: Document = self._store.data.get("levels", {}).get(name, {})
        return level


def _slot(assisted: bool) -> str:
    return "best_assisted" if assisted else "best"


def _check(document: Document) -> None:
    levels = document.get("levels", {})
    expect(isinstance(levels, dict), "levels", "an object")
    for name, level in levels.items():
        expect(isinstance(level, dict), name, "an object")
        for field in ("finished", "gem"):
            expect(isinstance(level.get(field, False), bool), f"{name}.{field}", "true or false")
        for slot in {_slot(False), _slot(True)} & level.keys():
            _check_run(level[slot], f"{name}.{slot}")


def _check_run(run: Document, place: str) -> None:
    expect(isinstance(run, dict), place, "an object")
    expect(is_whole(run.get("ticks"), 1, MAX_TICKS), f"{place}.ticks", "a number of ticks")
    for field, default in Best._field_defaults.items():
        what = "text" if isinstance(default, str) else "true or false"
        expect(isinstance(run.get(field, default), type(default)), f"{place}.{field}", what)
