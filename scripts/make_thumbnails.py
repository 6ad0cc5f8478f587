"""Remake the pictures of the bundled levels that level select shows."""

from slopegame.app.system import load_graphics
from slopegame.campaign.levels import Campaign

if __name__ == "__main__":
    load_graphics(off_screen=True)
    from slopegame.app.ui.thumbnails import draw_thumbnail, thumbnail_path
    from slopegame.app.window import new_window

    window, campaign = new_window(visible=False), Campaign()
    for entry in campaign.entries:
        thumbnail_path(entry).parent.mkdir(exist_ok=True)
        draw_thumbnail(entry).save(thumbnail_path(entry), quality=90)
