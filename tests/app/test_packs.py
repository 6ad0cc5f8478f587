"""Packs and My levels in the window, off screen."""

import pytest
from arcade import key

from slopegame import World, load_map
from slopegame.app.inspector import Inspector
from slopegame.app.inspector_process import report_on
from slopegame.app.ui.canvas import Canvas
from slopegame.campaign.export import export_folder
from slopegame.campaign.library import own_folder
from slopegame.campaign.packs import read_pack
from slopegame.campaign.progress import progress_path
from tests.app.desktop import wait_until
from tests.app.test_app import Player
from tests.campaigns import make_campaign
from tests.packs import BROKEN, FLAT, LONG, files_in, make_folder, make_zip, manifest, record


@pytest.fixture
def player(window, tmp_path, monkeypatch):
    """A player whose levels are inspected at once, and get no thumbnails."""

    def work_on(self, entries, career):
        for entry in entries:
            if not entry.is_inspected:
                report_on(entry, career.saved_bests(entry), draws=False)

    monkeypatch.setattr(Inspector, "work_on", work_on)
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps"))
    return Player(window, looks=False)


@pytest.fixture
def hills(tmp_path):
    """A zip whose first map has the name of the campaign's first."""
    files = {"one.txt": FLAT, "one2.txt": BROKEN, "two.txt": LONG}
    record(make_folder(tmp_path / "made", files) / "one.txt")
    return make_zip(tmp_path / "hills.zip", files_in(tmp_path / "made"))


def drop(player, path):
    player.window.dispatch_event("on_file_drop", 0, 0, [str(path)])
    player.window.dispatch_events()
    player.wait()


def labels(player):
    return [item.label for item in player.view.screen.items()]


def test_a_dropped_pack_has_medals_times_and_ghosts_of_its_own(player, hills):
    drop(player, hills)
    assert labels(player) == ["Back", "one", "one2", "two"]
    player.tap(key.ENTER)
    result = player.win()
    assert (result.title, result.medal, result.is_record) == ("Flat", "gold", True)
    player.click("Race gold")
    assert player.view.trial.gold_ghost
    assert not progress_path().exists()

    player.restart()
    player.click("My levels", "Play")
    assert player.view.screen.entry.name == "one2"
    player.click("one")
    assert player.view.trial.ghost
    player.tap(key.ESCAPE)
    player.click("Title screen", "Play")
    assert (player.world.level.title, player.view.trial.ghost) == ("One", None)


def test_a_bad_map_is_told_of_and_passed_over_and_the_last_leads_back(player, hills):
    drop(player, hills)
    player.click("one2")
    assert player.at == "LevelSelect" and "unknown tile" in player.context.toasts.toast.detail
    player.view.on_draw()
    player.click("one")
    player.win()
    player.click("Next level")
    result = player.win()
    assert (result.title, result.medal, result.earned) == ("Long", None, 0)
    assert labels(player) == ["Retry", "Levels", "Watch my run"]
    player.click("Levels")
    assert player.view.screen.entry.name == "two"
    for place in ("MyLevels", "Title"):
        player.tap(key.ESCAPE)
        assert player.at == place


def test_a_dropped_map_is_played_and_anything_else_is_refused_with_its_cause(player, tmp_path):
    make_folder(tmp_path, {"a.txt": FLAT, "bad.zip": "no zip"})
    drop(player, tmp_path / "a.txt")
    drop(player, tmp_path / "bad.zip")
    assert "not a zip" in player.context.toasts.toast.detail
    assert (player.win().title, player.view.trial.entry) == ("Flat", None)


def test_the_campaigns_folder_opens_the_campaign(player, tmp_path):
    drop(player, tmp_path / "maps")
    assert player.view.screen.career is player.context.career
    assert player.context.library.packs() == []


def test_every_level_of_a_large_pack_is_reached_by_keys_and_by_the_mouse(player, tmp_path):
    drop(player, make_zip(tmp_path / "a.zip", {f"{n}.txt": FLAT for n in range(1, 201)}))
    screen, seen = player.view.screen, []
    for _ in range(200):
        seen.append(screen.entry.name)
        player.tap(key.RIGHT)
    assert seen == [str(n) for n in range(1, 201)]
    player.tap(key.END)
    assert screen.entry.name == "199"
    player.click("►", "►", "55 - 60")
    player.view.on_mouse_scroll(0, 0, 0, -1)
    assert screen.entry.name == "61"
    player.tap(key.UP, key.RIGHT, key.DOWN)
    assert 67 <= int(screen.entry.name) <= 72
    assert min(item.box.width for item in screen.items()) >= 50


@pytest.mark.parametrize("title", ["W" * 50, "MOMMA'S MAMMOTH MEADOW", "Широкие холмы", "Hills"])
def test_a_title_of_wide_letters_fits_its_room(window, title):
    assert 30 < Canvas().text(title, (0, 0), 23, within=160) <= 160


def test_odd_text_in_a_pack_is_drawn_as_text(player, tmp_path):
    odd = "{color 1}<b>\x1b\0\n\ud800坂" * 40
    listed = manifest({"map": "a.txt", "world": odd}, odd, title=odd)
    drop(player, make_zip(tmp_path / "a.zip", {"pack.json": listed, "a.txt": FLAT}))
    assert all(label.isprintable() for label in labels(player))
    for keys in ((key.RIGHT, key.ENTER), (key.ESCAPE,)):
        player.tap(*keys)
        player.view.on_draw()
    assert player.view.screen.rows[0].title.isprintable()


def test_an_own_map_with_a_replay_has_medals_and_a_saved_time_however_it_is_opened(player):
    record(make_folder(own_folder(), {"a.txt": FLAT}) / "a.txt")
    player.click("My levels", "Play")
    assert player.win().medal == "gold"
    player.click("Levels")
    player.view.on_draw()
    assert "Best 0:00.76      Gold" in player.view.screen.standing(player.view.screen.rows[0])
    player.restart()
    player.game.play(World(load_map(own_folder() / "a.txt")))
    assert player.view.trial.ghost


def test_edit_opens_an_own_map_itself_and_a_copy_of_a_packs(player, hills):
    def edit_from_pause():
        player.tap(key.ESCAPE)
        player.click("Edit")

    drop(player, hills)
    player.click("one")
    edit_from_pause()
    player.restart()
    player.click("My levels", "Play")
    edit_from_pause()
    assert files_in(own_folder()) == {"one.txt": FLAT.encode()}


def test_one_map_or_all_are_exported_and_the_place_is_told(player):
    make_folder(own_folder(), {"a.txt": FLAT, "b.txt": LONG})
    player.click("My levels")
    for button, name, count in (("Export", "flat", 1), ("Export all", "flat-and-1-more", 2)):
        player.click(button)
        assert len(read_pack(path := export_folder() / f"{name}.zip").entries) == count
        assert str(path) in player.context.toasts.toast.detail


def test_what_has_gone_is_shown_as_missing_and_can_be_forgotten(player, hills, tmp_path):
    drop(player, hills)
    player.context.library.remember_map(tmp_path / "gone.txt")
    hills.unlink()
    player.restart()
    player.click("My levels")
    assert player.view.screen.standing(player.view.screen.rows[0]).startswith("Missing")
    for tab in ("My maps", "Packs"):
        player.click(tab)
        player.view.on_draw()
        assert "Play" not in labels(player)
        player.click("Forget")
        assert (player.view.screen.rows, player.view.screen.focused.label) == ([], "New level")


def test_the_arrows_reach_every_button_of_my_levels(player, tmp_path):
    make_folder(own_folder(), {f"{n}.txt": FLAT for n in range(6)})
    player.context.library.remember_map(make_folder(tmp_path, {"0.txt": FLAT}) / "0.txt")
    player.click("My levels")
    screen, reached, places = player.view.screen, set(), [0]
    while places:
        reached.add(place := places.pop())
        for arrow in (key.UP, key.DOWN, key.LEFT, key.RIGHT):
            screen.focus = place
            player.tap(arrow)
            places += {screen.focus} - reached
    assert len(reached) == len(screen.items())
    player.click("►")
    assert [entry.name for entry in screen.rows] == ["3.txt", "4.txt", "5.txt"]


@pytest.mark.slow
def test_thumbnails_and_medals_come_from_another_process(window, tmp_path, monkeypatch, hills):
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps"))
    monkeypatch.chdir(make_folder(tmp_path / "here", {"pickle.py": "raise SystemExit"}))
    drop(player := Player(window), hills)
    entries, inspector = player.view.screen.career.pack.entries, player.context.inspector
    assert not any(entry.is_inspected for entry in entries)
    wait_until(lambda: player.wait() or all(map(inspector.report_on, entries)), "the reports")
    player.view.on_draw()
    player.game.end()
    assert [bool(inspector.report_on(each).thumbnail) for each in entries] == [True, False, True]
    assert [bool(each.medals) for each in entries] == [True, False, False]
