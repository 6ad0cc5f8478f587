"""The player's own keys beside the lab's and the overlay's, and the last line of the results."""

import json

import pytest
from arcade import key

from slopegame.app.debug.pen import Panel
from slopegame.app.ui.canvas import Canvas
from slopegame.campaign.settings import settings_path
from tests.app.test_app import Player
from tests.campaigns import make_campaign


@pytest.fixture
def player(window, tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps"))
    return Player(window)


@pytest.fixture
def words(player, monkeypatch):
    """Draw a frame, and give all that its panels and menus say."""

    def drawn():
        said = []
        with monkeypatch.context() as patch:
            patch.setattr(Panel, "draw", lambda _, rows, *more: said.extend(t for _, t in rows))
            patch.setattr(Canvas, "text", lambda _, text, *more, **named: said.append(text))
            player.view.on_draw()
        return "\n".join(said)

    return drawn


def use_layout(player, monkeypatch, in_place_of):
    from slopegame.app.input.layout import Layout

    letters = {symbol: symbol for symbol in range(key.A, key.Z + 1)}
    monkeypatch.setattr("slopegame.app.context.layout_of", lambda _: Layout(letters | in_place_of))
    player.tap(key.LSHIFT)


def saved_keys():
    return json.loads(settings_path().read_text())["keys"]


def test_the_lab_names_the_players_keys_and_moves_its_own_out_of_their_way(player, words):
    keys = {"left": ("H",), "right": ("N",), "jump": ("P",), "retry": ("ENTER",)}
    player.context.change(keys=keys)
    player.game.go("lab")
    for hint in ("H N run", "P jump", "Enter restart", "F6 hide", "F7 pause", "F8 one tick"):
        assert hint in words()
    player.tap(key.P, key.H, key.N)
    assert not (player.view.timestep.frozen or player.view.alone)
    player.tap(key.F6, key.F7)
    assert player.view.timestep.frozen and player.view.alone
    player.push("y")
    assert "A jump" in words()


def test_the_overlay_moves_its_keys_too(player, words):
    player.context.change(keys={"jump": ("P",)})
    player.click("Play")
    player.tap(key.F3, frames=1)
    assert "F6 pause" in words()
    player.tap(key.F6)
    assert player.view.timestep.frozen


def test_on_azerty_only_the_key_that_was_changed_is_saved_and_a_reset_forgets_it(
    player, monkeypatch
):
    use_layout(player, monkeypatch, {key.A: key.Q, key.Q: key.A, key.W: key.Z, key.Z: key.W})
    player.click("Options", "Controls", "Z")
    player.tap(key.W)
    assert saved_keys() == {"up": ["UP", "W"]}
    assert [player.context.bindings.keys[way][1] for way in ("left", "up")] == ["Q", "W"]
    player.click("Reset all")
    assert (saved_keys(), player.context.bindings.keys["up"]) == ({}, ("UP", "Z"))


def test_a_key_that_is_bound_under_another_alphabet_is_saved_by_its_latin_letter(
    player, monkeypatch
):
    use_layout(player, monkeypatch, {n: n << 32 for n in range(key.A, key.Z + 1)})
    player.click("Options", "Controls", "Space")
    player.tap(key.J << 32)
    assert saved_keys() == {"jump": ["J"]}


def test_only_a_record_leaves_nothing_but_the_ghost_to_beat(player, words):
    player.tap(key.ENTER)
    assert player.win().medal == "gold"
    assert "Nothing left to beat but your ghost" in words()
    player.tap(key.R)
    assert not player.win().is_record
    assert "Level with your best" in words() and "your best time stands" in words()
    player.tap(key.R, key.F3, key.P, key.P, key.F3)
    assert player.win().invalid_reason
    assert "wins no medal" in words() and "ghost" not in words()
