"""The wardrobe: buying things with coins, and putting them on."""

from functools import partial

from slopegame.app.context import AppContext
from slopegame.app.render.batch import WHITE
from slopegame.app.render.hero import pose_texture
from slopegame.app.ui.badges import put_coin
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.style import GOLD, GREEN, PALE, RED, SLATE
from slopegame.app.ui.widgets import MIDDLE, Item, Screen
from slopegame.campaign.wardrobe import GARMENTS, Garment, Outfit

_TO_A_ROW = 4
_SKY = (122, 176, 226, 255)
# What the hero does in the mirror, at ten pictures a second.
_PARADE = ["idle"] * 10 + [f"walk{n % 8}" for n in range(16)] + ["jump"] * 4 + ["slide"] * 10


class WardrobeScreen(Screen):
    """A card for each garment, and a mirror in which the one with the focus is tried on."""

    def __init__(self, context: AppContext):
        super().__init__(context)
        self._wardrobe = context.wardrobe

    def items(self) -> list[Item]:
        cards = [
            Item(
                Box(530 + 194 * (n % _TO_A_ROW), 490 - 212 * (n // _TO_A_ROW), 180, 196),
                garment.title,
                partial(self._choose, garment),
            )
            for n, garment in enumerate(GARMENTS)
        ]
        return [*cards, Item(Box(MIDDLE, 92, 220, 44), "Back", self.back)]

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Wardrobe", Box(MIDDLE, 372, 1200, 636))
        put_coin(canvas, (1106, 642), 34)
        canvas.text(str(self._wardrobe.purse), (1132, 642), 24, GOLD, centred=False)
        canvas.panel(Box(242, 384, 340, 408), _SKY)
        canvas.panel(Box(242, 210, 340, 60), (128, 190, 31, 255))
        pose = _PARADE[int(self.seconds * 10) % len(_PARADE)]
        lift = 30 * (pose == "jump")
        canvas.picture(
            pose_texture(pose, False, None, self._tried_on()), Box(242, 362 + lift, 192, 256)
        )
        canvas.text(self.advice(), (MIDDLE, 146), 19, PALE)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        garment = next((each for each in GARMENTS if each.title == item.label), None)
        if garment is None:
            super().draw_item(canvas, item, focused)
            return
        box, wardrobe = item.box, self._wardrobe
        if focused:
            box = box._replace(y=box.y + 4)
            canvas.panel(box.grown(5), GOLD, 16)
        canvas.panel(box, SLATE, 12)
        canvas.picture(
            pose_texture("idle", False, None, (garment,)), Box(box.x, box.y + 34, 96, 128)
        )
        canvas.text(garment.title, (box.x, box.y - 46), 18, within=168)
        y = box.y - 76
        if garment in wardrobe.outfit:
            canvas.panel(Box(box.x, y, 110, 26), GREEN, 8)
            canvas.text("Wearing", (box.x, y), 17, NIGHT)
        elif wardrobe.owns(garment):
            canvas.text("Yours", (box.x, y), 17, PALE)
        else:
            put_coin(canvas, (box.x - 22, y), 22)
            colour = WHITE if wardrobe.can_buy(garment) else RED
            canvas.text(str(garment.price), (box.x - 5, y), 18, colour, centred=False)

    def advice(self) -> str:
        """One line on what choosing will do."""
        wardrobe, garment = self._wardrobe, self._garment
        source = "Each level pays the most coins that you have carried to its goal"
        if garment is None:
            return source
        if wardrobe.owns(garment):
            return f"Choose to {'take it off' if garment in wardrobe.outfit else 'put it on'}"
        if wardrobe.can_buy(garment):
            return f"Choose to buy it for {garment.price} coins"
        return f"You need {garment.price - wardrobe.purse} more. {source}"

    @property
    def _garment(self) -> Garment | None:
        return GARMENTS[self.focus] if self.focus < len(GARMENTS) else None

    def _tried_on(self) -> Outfit:
        """What is worn, with the garment that has the focus if that has yet to be bought."""
        garment, outfit = self._garment, self._wardrobe.outfit
        if garment is None or self._wardrobe.owns(garment):
            return outfit
        return (*(each for each in outfit if each.slot != garment.slot), garment)

    def _choose(self, garment: Garment) -> None:
        if not self._wardrobe.choose(garment):
            self.sound("refuse")
