"""Exporting maps as a pack: one zip, with all that it takes to play them."""

import json
import os
import posixpath
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_documents_path

from slopegame.campaign.bundle import Bundle, numbered, zipped
from slopegame.campaign.fast_route import route_in
from slopegame.campaign.library import Library, file_stem
from slopegame.campaign.manifest import FILE_NAME, VERSION
from slopegame.campaign.packs import SharedPack
from slopegame.campaign.progress import data_folder
from slopegame.campaign.zip_storage import ZipStorage
from slopegame.errors import MapError, SlopeGameError, printable
from slopegame.files import remove_leftovers, replacing
from slopegame.game.world import World
from slopegame.loaders.load import read_map_file
from slopegame.replay.file import map_hash, replay_text
from slopegame.replay.recording import Recording
from slopegame.storage import DISK


class Exported(NamedTuple):
    """A zip that has been written, and a sentence on each thing that it lacks."""

    path: Path
    notes: list[str]

    @property
    def message(self) -> str:
        return " ".join([f"Saved as {printable(str(self.path))}.", *(f"{n}." for n in self.notes)])


def export_folder() -> Path:
    """Where zips go: among the player's documents, if there is such a folder."""
    documents = user_documents_path()
    has_one = os.path.isdir(documents)  # noqa: PTH112 - Path raises in a forbidden folder
    return documents / "slopegame" if has_one else data_folder() / "exports"


def export(maps: Sequence[Path], library: Library) -> Exported:
    """Write the saved maps as one pack. A broken one is left out, unless that leaves none."""
    bundle, errors, notes = Bundle(), list[str](), list[str]()
    routes: dict[str, Recording | None] = {}
    titles, unbeaten = [], []
    for file in maps:
        try:
            level = read_map_file(file)
            World(level)  # which refuses a start that is inside the ground
            place = bundle.add(level)
        except SlopeGameError as error:
            errors.append(str(error))
            continue
        titles.append(level.title)
        routes[place] = None
        try:
            if route := route_in(file.with_suffix(".replay"), level):
                routes[place] = route.recording
            else:
                unbeaten.append(level.title)
        except SlopeGameError as error:
            notes.append(f"{level.title} has no medals: {error}")
    if not titles:
        raise MapError(errors[0] if errors else "there is no level to export")
    title = titles[0] if len(titles) == 1 else f"{titles[0][:44]} and {len(titles) - 1} more"
    subject = f"{os.path.realpath(maps[0])} {title}" if len(maps) == 1 else "all"
    manifest = {
        "version": VERSION,
        "title": title,
        "id": library.pack_id(subject),
        "levels": [{"map": place} for place in routes],
    }
    text = json.dumps(manifest, indent=2, ensure_ascii=False) + "\n"
    files = {FILE_NAME: text.encode(), **bundle.files}
    stem = file_stem(title)
    draft = Path(f"{stem}.zip")
    data = zipped(files | _replays(SharedPack(ZipStorage(draft, zipped(files))), routes))
    ZipStorage(draft, data)  # the replays count towards the limits too
    if unbeaten:
        notes.append(f"No medals until you beat it in the editor: {', '.join(unbeaten)}")
    return Exported(_save(data, stem), [*(f"Left out {error}" for error in errors), *notes])


def _replays(pack: SharedPack, routes: Mapping[str, Recording | None]) -> dict[str, bytes]:
    """Each replay's file, naming its map as that is in the pack. Every map must load from there."""
    files = {}
    for entry, (place, route) in zip(pack.entries, routes.items(), strict=True):
        level = entry.load()
        if route:
            text = replay_text(route, level, map_hash(level), entry.path.parent)
            files[f"{posixpath.splitext(place)[0]}.replay"] = text.encode()
    return files


def _save(data: bytes, stem: str) -> Path:
    """Write a zip under the first name that is free, unless the very same one is there."""
    folder = export_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{name}.zip" for name in numbered(stem))
        path = next(each for each in paths if not os.path.lexists(each) or _holds(each, data))
        if not os.path.lexists(path):
            remove_leftovers(path)
            with replacing(path) as file:
                file.write(data)
    except OSError as error:
        raise MapError(f"{printable(str(folder))}: can't be written: {error.strerror}") from None
    return path


def _holds(path: Path, data: bytes) -> bool:
    return DISK.is_file(path) and os.access(path, os.R_OK) and DISK.read(path, len(data)) == data
