"""However many pictures are drawn, at however many sizes, what is kept of them is bounded."""

import gc
import json
import weakref

import pytest
from PIL import Image

from slopegame import World, load_map
from slopegame.replay.session import Session

MB = 2**20


def colour_of(number):
    return 5 + 2 * number, 250 - 2 * number, 77


def gallery(folder, count, side):
    """A map with so many different pictures, each `side` px, on top of each other."""
    tiles = []
    for number in range(count):
        Image.new("RGB", (8, 8), colour_of(number)).save(folder / f"{number}.png")
        tiles.append({"id": number, "image": f"{number}.png", "imagewidth": 8, "imageheight": 8})
    size = {"width": side, "height": side}
    pictures = [{"id": n + 1, "gid": n + 1, "x": 6 * n, "y": 380, **size} for n in range(count)]
    floor = {"id": 900, "x": 0, "y": 384, "width": 1280, "height": 32}
    start = {"id": 901, "name": "start", "point": True, "x": 16, "y": 384}
    layers = [
        {"type": "objectgroup", "name": "Decoration", "objects": pictures},
        {"type": "objectgroup", "name": "Collision", "objects": [floor]},
        {"type": "objectgroup", "name": "Objects", "objects": [start]},
    ]
    cells = {"tilewidth": 32, "tileheight": 32}
    tileset = {"firstgid": 1, "name": "pictures", "columns": 0, "tiles": tiles, **cells}
    whole = {"type": "map", "orientation": "orthogonal", "width": 40, "height": 13, **cells}
    (folder / "map.json").write_text(json.dumps({**whole, "layers": layers, "tilesets": [tileset]}))
    return load_map(folder / "map.json")


@pytest.fixture
def show(window):
    from slopegame.app.frame import FrameRenderer

    return lambda level: FrameRenderer(Session(World(level)), window.size, hints=())


def draw(window, picture):
    from slopegame.app.capture import draw_off_screen

    return draw_off_screen(window, picture)


def large_textures(window):
    return {each for each in window.ctx.default_atlas.textures if each.width > 500}


def atlas_bytes(window):
    return 4 * window.ctx.default_atlas.width * window.ctx.default_atlas.height


def test_resizing_keeps_few_of_the_earlier_sizes(window, show, tmp_path):
    picture = show(gallery(tmp_path, 10, 256))
    for height in range(780, 1080, 39):
        picture.renderer.camera.resize((1920, height))
        draw(window, picture)
        assert atlas_bytes(window) <= 100 * MB
    gc.collect()
    assert sum(4 * each.width * each.height for each in window.ctx.default_atlas.images) < 60 * MB


def test_more_on_one_screen_than_the_atlas_holds_is_all_drawn_and_the_atlas_shrinks_again(
    window, show, tmp_path
):
    from slopegame.app.render.art.textures import texture_of

    picture = show(gallery(tmp_path, 56, 600))
    image = draw(window, picture)
    assert atlas_bytes(window) <= 256 * MB
    assert {colour for _, colour in image.getcolors(2**24)} >= set(map(colour_of, range(56)))

    painted = large_textures(window)
    draw(window, picture)
    assert large_textures(window) <= painted

    del painted, picture
    atlas, size = window.ctx.default_atlas, window.ctx.default_atlas.size
    for number in range(64):  # as many as would fill it
        atlas.add(texture_of(Image.new("RGBA", (1024, 1024), (number, 0, 0, 255))))
        if atlas.size != size:
            break
    assert atlas_bytes(window) <= 100 * MB


def test_the_pictures_of_a_map_that_is_left_are_let_go(window, show, tmp_path):
    level = gallery(tmp_path, 1, 64)
    (figure,) = next(art for art in (*level.artwork.behind, *level.artwork.in_front)).objects
    sheet = weakref.ref(figure.shows.cutting_at(0).sheet)
    draw(window, show(level))
    del level, figure
    gc.collect()
    assert sheet() is None


def test_a_new_zoom_keeps_no_picture_of_the_last_and_the_atlas_stops_growing(
    window, show, tmp_path
):
    picture, sizes = show(gallery(tmp_path, 8, 384)), set()
    for height in range(780, 1081, 60):
        picture.renderer.camera.resize((1280, height))
        draw(window, picture)
        textures = large_textures(window)
        assert len({each.size for each in textures if each.width == each.height}) == 1
        del textures
        sizes.add(window.ctx.default_atlas.size)
    assert atlas_bytes(window) <= 64 * MB and len(sizes) <= 2


def test_tidying_repacks_a_half_full_atlas_unless_it_is_freshly_packed(window, monkeypatch):
    from slopegame.app.render.art.textures import texture_of
    from slopegame.app.render.atlas import Atlas

    def add(height):
        kept.append(texture_of(Image.new("RGBA", (4000, height), (len(kept), 0, 0, 255))))
        atlas.add(kept[-1])

    atlas, kept, repackings = Atlas(window.ctx), [], []
    rebuild = atlas.rebuild
    monkeypatch.setattr(atlas, "rebuild", lambda: (repackings.append(len(kept)), rebuild()))
    for height in (1000, 1100, 20, 300):
        add(height)
        atlas.tidy()
    assert repackings == [2, 4]
