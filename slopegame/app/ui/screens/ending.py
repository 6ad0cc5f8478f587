"""After the last level: a cheer, what the player has won, and what is left to win."""

from functools import partial
from random import Random

from slopegame.app.context import AppContext
from slopegame.app.render.art.textures import texture
from slopegame.app.render.batch import HEADING
from slopegame.app.render.hero import pose_texture
from slopegame.app.ui.badges import GEM, put_gem, put_medal
from slopegame.app.ui.canvas import HEIGHT, NIGHT, WIDTH, Box, Canvas
from slopegame.app.ui.screens.credits import Credits
from slopegame.app.ui.style import GOLD, PALE, clock
from slopegame.app.ui.widgets import MIDDLE, Item, Screen
from slopegame.campaign.medals import MEDALS

_CONFETTI = ("items/star", "items/star", "items/coinGold", GEM)
_HOP = 0.9  # seconds


class Ending(Screen):
    """The ending, with a count of the player's medals and gems."""

    def __init__(self, context: AppContext):
        super().__init__(context)
        levels, career = context.campaign.numbered, context.career
        won = [career.medal(entry) for entry in levels]
        self.medals = {name: won.count(name) for name in MEDALS}
        self._gems = sum(map(career.has_gem, levels))
        self._tally = f"{sum(map(career.has_finished, levels))} of {len(levels)} levels finished"
        bests = [best.ticks for entry in levels if (best := context.progress.best(entry.name))]
        if len(bests) == len(levels):
            self._tally += f", in {clock(sum(bests))} at your best"
        self._next = "Every medal is gold and every gem is found. The hills are yours."
        untried = [entry for entry in levels if entry.bonus and not career.has_finished(entry)]
        if waiting := list(filter(career.is_open, untried)):
            self._next = f"A bonus level is waiting for you: {waiting[0].title}."
        elif hidden := sum(entry.has_gem and not career.has_gem(entry) for entry in levels):
            gems = "One gem is" if hidden == 1 else f"{hidden} gems are"
            self._next = f"{gems} still out there, and your ghost wants a race."
        elif self.medals["gold"] < len(levels):
            self._next = "There is gold still to win, and your ghost wants a race."
        context.sounds.play(["ending"])

    def items(self) -> list[Item]:
        return [Item(Box(MIDDLE, 130, 260, 50), "Credits", self.back)]

    def back(self) -> None:
        self.open(Credits(self.context, then=partial(self.context.go, "title")))

    def paint(self, canvas: Canvas) -> None:
        self._put_confetti(canvas)
        canvas.panel(Box(MIDDLE, 295, 780, 430), (*NIGHT[:3], 245), 22)
        share = self.seconds % _HOP / (0.7 * _HOP)  # of a hop, and then a breath on the ground
        lift = max(4 * share * (1 - share), 0)
        pose = "idle" if not lift else "jump" if share < 0.5 else "fall"
        hero = pose_texture(pose, False, None, self.context.wardrobe.outfit)
        canvas.picture(hero, Box(MIDDLE, 590 + 48 * lift, 120, 160))
        canvas.text("Over every hill!", (MIDDLE, 455), 46, GOLD, HEADING)
        canvas.text("The last slope is behind you. Thank you for playing.", (MIDDLE, 400), 21)
        for n, (name, count) in enumerate((*self.medals.items(), ("gem", self._gems))):
            x = MIDDLE - 255 + 150 * n
            if name == "gem":
                put_gem(canvas, True, (x, 320), 56)
            else:
                put_medal(canvas, name, (x, 322), 66)
            canvas.text(f"× {count}", (x + 36, 316), 24, centred=False)
        canvas.text(self._tally, (MIDDLE, 240), 20)
        canvas.text(self._next, (MIDDLE, 200), 18, PALE)

    def _put_confetti(self, canvas: Canvas) -> None:
        random = Random(7)
        for n in range(44):
            x, speed, size = (
                random.uniform(0, WIDTH),
                random.uniform(70, 170),
                random.uniform(40, 76),
            )
            y = HEIGHT + 60 - (random.uniform(0, HEIGHT) + speed * self.seconds) % (HEIGHT + 120)
            turn = random.uniform(-120, 120) * self.seconds
            canvas.picture(texture(_CONFETTI[n % len(_CONFETTI)]), Box(x, y, size, size), turn)
