"""Packs written in a test, as folders and as zips."""

import json
import zipfile
from io import BytesIO

from PIL import Image

from slopegame import Keys, World, load_map
from slopegame.replay.file import Recorder
from slopegame.replay.history import History

FLAT = "@title Flat\n.P.....G..\n##########\n"
LONG = "@title Long\n.P.o*.........G..\n#################\n"
BROKEN = "@title Broken\n.P.§..G\n#######\n"
WALLED = "@title Walled\n#######\n#P.#.G#\n#######\n"


def png(colour="red"):
    """A picture of one tile, whose lower half is opaque."""
    image, file = Image.new("RGBA", (32, 32)), BytesIO()
    image.paste(colour, (0, 16, 32, 32))
    image.save(file, "PNG")
    return file.getvalue()


def manifest(*maps, **fields):
    levels = [{"map": each} if isinstance(each, str) else each for each in maps]
    return json.dumps({"version": 1, **({"levels": levels} if maps else {}), **fields})


def make_folder(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def make_zip(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def record(file, most=600, **options):
    """Write the replay of running right, beside a map. Returns its ticks."""
    history = History(World(load_map(file), **options))
    while not history.world.won and history.world.tick < most:
        history.step(Keys(right=True))
    Recorder(history.world.level).save(history.recording, file.with_suffix(".replay"))
    return history.world.tick
