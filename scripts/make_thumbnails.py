"""Remake the pictures of the bundled levels that level select shows."""

import argparse

from slopegame.app.system import load_graphics
from slopegame.campaign.levels import Campaign

if __name__ == "__main__":
    entries = {entry.name: entry for entry in Campaign().entries}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the default is every level in the menus")
    names = parser.parse_args().names or entries
    if unknown := [name for name in names if name not in entries]:
        parser.error(f"maps/levels.json lists no level named {unknown[0]}")
    load_graphics(off_screen=True)
    from slopegame.app.ui.thumbnails import draw_thumbnail, thumbnail_path
    from slopegame.app.window import new_window

    window = new_window(visible=False)
    for entry in map(entries.get, names):
        thumbnail_path(entry).parent.mkdir(exist_ok=True)
        draw_thumbnail(entry.level, entry.fastest).save(thumbnail_path(entry), quality=90)
