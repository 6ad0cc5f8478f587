"""A small campaign, each of whose levels is won by running right."""

import json

from slopegame import Keys, World, load_map
from slopegame.replay.file import Recorder
from slopegame.replay.history import History

LEVELS = {
    "one": "@title One\n...../\\.........\n.Po./##\\C*o..G..\n################",
    "two": "@title Two\n..P.......G...\n##############",
    "three": "@title Three\n...P......G...\n##############",
    "four": "@title Four\n@theme snow\n.P......G...\n############",
    "secret": "@title Secret\n.P....G..\n#########",
    "old": "@title Old\n.P..*..G..\n##########",
    "extra": "@title Extra\nP...G..\n#######",
}
INDEX = {
    "worlds": [
        {"title": "Low", "levels": ["one", "two"]},
        {"title": "High", "levels": ["three", "four"]},
    ],
    "extras": ["extra"],
}
REDRAWN = INDEX | {
    "worlds": [INDEX["worlds"][0] | {"bonus": "secret"}, INDEX["worlds"][1]],
    "replaces": {"one": "old"},
}


def make_campaign(folder, index=INDEX):
    folder.mkdir()
    (folder / "levels.json").write_text(json.dumps(index))
    for name, drawing in LEVELS.items():
        (folder / f"{name}.txt").write_text(drawing)
        history = History(World(load_map(folder / f"{name}.txt")))
        while not history.world.won:
            history.step(Keys(right=True))
        Recorder(history.world.level).save(history.recording, folder / f"{name}.replay")
    return folder
