"""`play` follows the map as it is saved."""

import pytest

from slopegame import World, load_map
from slopegame.app.ui.style import RED
from slopegame.app.views.play import PlayView
from tests.app.desktop import Desktop, wait_until
from tests.tiled_maps import Project, tile_layer

LOW = tile_layer("........ ........ ........ ########")
HIGH = tile_layer("........ ........ ######## ########")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def playing(window, path, start):
    def reopen(level):
        return World(load_map(level.files[0]))

    view = PlayView([World(load_map(path), start=start)], True, lambda state: None, reopen)
    window.show_view(view)
    return view


def later(view):
    for _ in range(10):
        view.on_update(0.05)
    view.on_draw()
    return view.session.world


def test_a_save_keeps_the_hero_in_place_or_lifts_it_out_of_new_ground(window, project):
    view = playing(window, project.write(LOW), (150, 32))
    first = later(view)
    assert later(view) is first
    project.write(LOW | {"name": "Platforms"})
    second = later(view)
    assert second is not first and second.tick > first.tick
    assert second.state[1:3] == (150, 32)
    project.write(HIGH)
    assert later(view).state[1:3] == (150, 64)
    assert view.session.disagreements == 0


def test_a_broken_save_shows_its_error_and_keeps_the_last_good_map(window, project):
    view = playing(window, project.write(LOW), (150, 32))
    good = later(view)
    project.file.write_text('{"layers": [')
    assert later(view) is good
    assert "cut off" in view.frame.toast.detail
    project.file.unlink()
    assert later(view) is good
    document = project.document(HIGH)
    project.save(document | {"tilesets": [{"firstgid": 1, "source": "new.tsj"}]})
    assert later(view) is good
    assert "new.tsj is missing" in view.frame.toast.detail
    project.save(document["tilesets"][0], "new.tsj")
    assert later(view).state.y == 64
    assert not view.frame.toast.bad


def test_when_an_infinite_map_grows_the_hero_stays_where_it_was_on_it(window, project):
    def write(*corners):
        chunks = [{"x": x, "y": y, "width": 8, "height": 1, "data": [1] * 8} for x, y in corners]
        return project.write(
            {"type": "tilelayer", "name": "Ground", "chunks": chunks}, infinite=True
        )

    view = playing(window, write((0, 0)), (150, 32))
    write((0, 0), (-8, 3))
    assert later(view).state[1:3] == (150 + 8 * 32, 32 + 3 * 32)


def test_the_real_window_follows_saves(project, bare_environment):
    project.write(LOW)
    with Desktop(project.folder, bare_environment) as desktop:
        desktop.start()
        desktop.play("play", "map.json", "--trace", "trace", "--start", "150,32")
        wait_until(desktop.trace, "the first tick")
        project.file.write_text("{")
        wait_until(lambda: desktop.pixels_of(RED) > 100, "the error")
        project.write(HIGH)
        wait_until(lambda: desktop.trace()[-1]["y"] == 64, "the new ground")
        wait_until(lambda: desktop.pixels_of(RED) == 0, "the error to go")
        assert desktop.trace()[-1]["x"] == 150
