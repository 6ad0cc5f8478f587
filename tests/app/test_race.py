"""Splits, medals to aim for, ghosts, watching a run, timed runs and the wardrobe, off screen."""

import pytest
from arcade import key
from PIL import ImageChops
from pyglet.math import Vec2

from slopegame.app.render.hero import pose_texture
from slopegame.app.ui.intro import Intro
from slopegame.app.ui.lettering import Lettering
from slopegame.app.window import read_back
from slopegame.campaign.progress import Best
from slopegame.campaign.splits import Split
from slopegame.campaign.wardrobe import GARMENTS
from tests.app.test_app import Player
from tests.campaigns import make_campaign
from tests.scenes import world_of

SCARF, HAT = GARMENTS[:2]


@pytest.fixture
def player(window, tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps"))
    return Player(window, looks=False)


@pytest.fixture
def hud(player, monkeypatch):
    """Draw a frame, and give each text of the HUD with its place."""

    def drawn():
        said, put = {}, Lettering.put

        def listen(font, sprites, text, place, *more, **named):
            said[text] = place
            return put(font, sprites, text, place, *more, **named)

        with monkeypatch.context() as patch:
            patch.setattr(Lettering, "put", listen)
            player.view.on_draw()
        return said

    return drawn


def run_until(player, done):
    player.view.on_key_press(key.RIGHT, 0)
    for _ in range(600):
        if done():
            break
        player.wait()
    player.view.on_key_release(key.RIGHT, 0)
    assert done()


def finish_all(player, coins=0):
    for entry in player.context.campaign.levels:
        player.context.career.finish(entry, Best(9999), False, False, coins)


@pytest.mark.parametrize("course", ["today's", "an older"])
def test_a_checkpoint_shows_the_gap_to_the_best_run(player, hud, tmp_path, course):
    player.click("Play")
    player.win(dawdle=30)
    (first,) = player.context.progress.best("one").splits
    if course == "an older":  # then the splits are found by playing the run again
        file = tmp_path / "maps" / "one.txt"
        file.write_text(file.read_text().replace("One", "New"))
    player.restart()
    player.click("Levels", "one")
    run_until(player, lambda: player.view.pace().split)
    assert player.view.pace().split == Split(first - 30, -30)
    assert "-0.50" in hud()
    player.tap(key.UP, frames=200)
    assert "-0.50" not in hud()


def test_the_hud_has_the_next_medal_until_the_clock_passes_it(player, hud):
    medals = player.context.campaign.levels[0].medals
    player.context.career.finish(player.context.campaign.levels[0], Best(medals.silver), 0, 0)
    player.click("Levels", "one")
    aims = []
    for _ in range(medals.bronze + 2):
        aims.append(player.view.pace().medal)
        player.tap(key.UP, frames=1)
    assert list(dict.fromkeys(aims)) == [*medals._asdict().items(), None]
    assert aims.index(None) == medals.bronze + 1
    player.tap(key.R)
    assert f"0:{medals.gold / 60:05.2f}" in hud()


def test_the_gold_ghost_runs_the_fast_route_for_one_level_or_by_the_option(player):
    player.click("Play")
    player.win()
    assert player.view.frame.renderer.gold_ghost.world is None
    player.click("Race gold")
    gold = player.view.frame.renderer.gold_ghost.world
    player.tap(key.UP, frames=len(player.view.trial.entry.fastest.keys) - 1)
    assert not gold.won
    player.wait()
    assert gold.won and not player.world.won
    player.win()
    player.click("Next level")
    assert player.view.frame.renderer.gold_ghost.world is None
    player.tap(key.UP, frames=9)
    player.tap(key.ESCAPE)
    player.click("Options", "Gold ghost")
    assert player.view.frame.renderer.gold_ghost.world.tick == player.world.tick > 0


@pytest.mark.parametrize("device", ["keyboard", "mouse", "gamepad"])
def test_a_run_is_watched_from_the_results_and_left_again(player, device):
    player.click("Play")
    result, played = player.win(dawdle=10), player.world
    player.click("Watch my run")
    player.wait(result.ticks + 9)
    assert player.world is not played and player.world.won
    assert player.world.tick == result.ticks
    assert player.world.coins == played.coins > 0
    if device == "keyboard":
        player.tap(key.ESCAPE)
    elif device == "mouse":
        player.view.on_mouse_press(player.window.width - 30, 20, 1, 0)
    else:
        player.pad.send("on_connect")
        player.push(Vec2(-1, 0))
        assert not player.world.won
        player.push("b")
    assert (player.at, player.view.screen.result) == ("Results", result)


def play_timed(player, retry_after=0):
    player.tap(key.UP, frames=retry_after)
    player.tap(key.R)
    run_until(player, lambda: player.world.won)
    player.tap(key.R)  # too late: the goal has counted
    run_until(player, lambda: player.at == "RunResults")
    return player.view.run


def test_a_timed_run_counts_retries_and_keeps_its_best_splits(player):
    player.click("Timed runs", "Low")
    player.view.on_draw()
    assert player.at == "TimedRuns"
    finish_all(player)
    player.click("Low")
    slow = play_timed(player, retry_after=50)
    one, two = (len(entry.fastest.keys) for entry in slow.levels)
    assert slow.times == [50 + one, 50 + one + two] and slow.is_record
    assert player.context.progress.best("two").ticks == two
    player.restart()
    player.click("Timed runs", "Low")
    assert [split.behind for split in play_timed(player).splits] == [-50, -50]
    player.looks = True
    player.click("Run again")
    assert not play_timed(player, retry_after=9).is_record
    assert player.view.run.afresh().best() == (one, one + two)


@pytest.mark.parametrize("spoiler", ["overlay", "assist"])
def test_one_spoilt_attempt_keeps_a_timed_run_from_the_plain_best(player, spoiler):
    finish_all(player)
    player.click("Timed runs", "High")
    if spoiler == "overlay":
        player.tap(key.F3, key.N, key.F3)
    else:
        player.context.change(speed=90)
        player.tap(key.UP, frames=5)
        player.context.change(speed=100)
    again = play_timed(player).afresh()
    assert (again.best(assisted=False), bool(again.best(assisted=True))) == (
        (),
        spoiler == "assist",
    )


def test_a_timed_run_whose_next_level_is_broken_says_so_and_ends(player, tmp_path):
    finish_all(player)
    player.click("Timed runs", "Low")
    (tmp_path / "maps" / "two.txt").write_text("§")
    run_until(player, lambda: player.at == "TimedRuns")
    assert "two.txt" in player.context.toasts.toast.detail


def test_a_level_pays_its_coins_once(player):
    player.click("Play")
    first = player.win()
    player.tap(key.R)
    assert (first.earned, player.win().earned) == (first.coins[0], 0)
    player.restart()
    assert player.context.wardrobe.purse == first.coins[0] > 0


def test_a_garment_is_bought_worn_in_play_and_taken_off(player):
    finish_all(player, coins=HAT.price // 4)
    player.click("Wardrobe", SCARF.title, HAT.title)
    player.view.on_draw()
    player.restart()
    wardrobe = player.context.wardrobe
    assert (wardrobe.outfit, wardrobe.purse) == ((SCARF,), HAT.price - SCARF.price)
    player.click("Continue")
    assert player.view.frame.renderer.hero_sprite.outfit == (SCARF,)
    player.game.go("title")
    player.click("Wardrobe", SCARF.title)
    assert (wardrobe.outfit, wardrobe.owns(SCARF)) == ((), True)


@pytest.mark.parametrize("pose", ["idle", "walk2", "jump", "fall", "slide", "climb0"])
def test_every_garment_shows_in_a_pose(window, pose):
    outfits = [(), *((garment,) for garment in GARMENTS)]
    looks = {pose_texture(pose, True, None, outfit).image.tobytes() for outfit in outfits}
    assert len(looks) == len(outfits)


@pytest.mark.parametrize(
    "text", ["Mind the gap, and then " * 2 + "WWWWWWWWWWWWW", "地面"], ids=["long", "Chinese"]
)
def test_a_signs_words_stay_in_the_top_of_the_window(player, text):
    world = world_of(f"P.......\n########\n@sign 1,1 {text}")
    player.game.play(world)
    window, signs = player.window, player.view.frame.signs
    empty = read_back(window, lambda: None)
    drawn = read_back(window, lambda: signs.draw(window.size, world, window.height))
    left, _, right, bottom = ImageChops.difference(empty, drawn).getbbox()
    assert left > 240 and right < window.width - 240 and bottom < window.height / 5


@pytest.mark.parametrize("hero", [(20, 110), (300, 390)], ids=["low", "high"])
def test_the_title_and_the_keys_keep_clear_of_the_hero(window, hero):
    intro = Intro("A title", (("Space", "jump"),))
    _, top, _, bottom = read_back(window, lambda: intro.draw(window.size, 0, hero)).getbbox()
    assert window.height - bottom > hero[1] or window.height - top < hero[0]


def test_changing_the_huds_text_paints_and_uploads_nothing(player, monkeypatch):
    """New pictures are what make a frame slow, so the HUD has all of its own before the start."""
    player.click("Play")
    player.view.on_draw()
    painted = []
    monkeypatch.setattr("slopegame.app.ui.lettering.texture_of", painted.append)
    player.view.on_key_press(key.RIGHT, 0)
    while not player.world.won:
        player.wait(7)
        player.view.on_draw()
    assert painted == []
