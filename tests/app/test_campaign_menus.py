"""The title and level select, with the bundled campaign."""

from arcade import key

from slopegame.app.attract_mode import AttractMode
from slopegame.app.ui.canvas import Canvas
from slopegame.app.ui.screens.title import Title
from slopegame.app.views.base import MenuView
from tests.app.test_app import Player


def test_every_card_has_its_whole_title(window, monkeypatch):
    player, said = Player(window, looks=False), []
    player.click("Levels")
    monkeypatch.setattr(Canvas, "text", lambda canvas, text, *more, **named: said.append(text))
    for world in player.context.campaign.worlds:
        screen = player.view.screen
        for entry in world.entries:
            said.clear()
            screen.draw_item(Canvas(), next(i for i in screen.items() if i.label == entry.name), 0)
            assert entry.title in " ".join(said)
        player.tap(key.PAGEDOWN)


def test_the_title_menu_does_not_hide_a_hero_who_runs_left(window):
    context = Player(window, looks=False).context
    entry = next(each for each in context.campaign.levels if each.name == "haywire")
    backdrop, title = AttractMode(entry.level, entry.fastest, window.size), Title(context)
    view, renderer = MenuView(title, backdrop), backdrop.renderer
    for frame in range(300):
        view.advance(1 / 60)
        if frame > 90:  # it has left the map's edge
            assert renderer.camera.to_screen(*renderer.foot)[0] < title.items()[0].box.left - 40
