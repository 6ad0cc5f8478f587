"""An arcade game with enemies on slopes, one-way platforms and a wall jump. Get the gem!

Left and right run, up jumps, and down drops through a bridge. Push on a wall to jump off it.
"""

import arcade
from arcade import key

from slopegame import PhysicsEngineSlopes

# `#` is grass, `S` stone, `=` a bridge, `~` a ferry, `e` an enemy, `G` the gem, `b` and `m` plants.
LEVEL = r"""
S..................S
S...............G..S
S...............S..S
S...e.....e.....S..S
S..===....~~....S..S
S...............S..S
S==.....m.......S..S
S....../#\......S..S
S.==../###\..e.....S
SP.be/#####\/#\b.m.S
S##################S
""".strip().splitlines()
TILE, SCALE = 64, 0.5
RUN, JUMP, GRAVITY, CRAWL, WALL_SLIDE = 5, 18, 1, 1.2, 3  # px a tick
PICTURES = {"S": "stoneCenter", "/": "grassHill_right", "\\": "grassHill_left"}
PLANTS = {"b": "bush", "m": "mushroomRed"}
GRASS_UNDER = {"/": "grassCorner_right", "\\": "grassCorner_left", "#": "grassCenter"}
SpriteList = arcade.SpriteList[arcade.Sprite]


class Game(arcade.View):
    def __init__(self) -> None:
        super().__init__(background_color=(196, 232, 248))
        self.walls = SpriteList(use_spatial_hash=True)
        self.bridges, self.ferry, self.enemies = SpriteList(), SpriteList(), SpriteList()
        self.gems, self.plants = SpriteList(), SpriteList()
        for row, line in enumerate(LEVEL):
            for column, symbol in enumerate(line):
                place = (column + 0.5) * TILE, (len(LEVEL) - row - 0.5) * TILE
                self.add(symbol, LEVEL[row - 1][column], place)
        self.start, self.held, self.kick_ticks = self.player.position, set[int](), 0
        self.engine = self.engine_for(self.player)
        self.enemy_engines = {enemy: self.engine_for(enemy) for enemy in self.enemies}
        self.message = arcade.Text("Arrow keys. Get the gem!", 88, 660, (44, 62, 80), 20)

    def add(self, symbol: str, above: str, place: tuple[float, float]) -> None:
        def sprite(picture: str) -> arcade.Sprite:
            return arcade.Sprite(f":resources:images/{picture}.png", SCALE, *place)

        if symbol == "#":
            self.walls.append(sprite("tiles/" + GRASS_UNDER.get(above, "grassMid")))
        elif symbol in PICTURES:
            self.walls.append(sprite("tiles/" + PICTURES[symbol]))
        elif symbol in PLANTS:
            self.plants.append(sprite("tiles/" + PLANTS[symbol]))
        elif symbol == "=":
            self.bridges.append(sprite("tiles/bridgeB"))
        elif symbol == "~":
            self.ferry.append(plank := sprite("tiles/bridgeA"))
            plank.change_x = 1
            plank.boundary_left, plank.boundary_right = plank.left - 200, plank.right + 40
        elif symbol == "e":
            self.enemies.append(enemy := sprite("enemies/slimePurple"))
            enemy.change_x = -CRAWL
        elif symbol == "G":
            self.gems.append(sprite("items/gemRed"))
        elif symbol == "P":
            self.player = sprite("animated_characters/female_adventurer/femaleAdventurer_idle")

    def engine_for(self, sprite: arcade.Sprite) -> PhysicsEngineSlopes:
        """The engines share their ground. The player's alone moves the ferry."""
        return PhysicsEngineSlopes(
            sprite,
            walls=self.walls,
            platforms=self.ferry,
            one_way=[self.bridges, self.ferry],
            gravity_constant=GRAVITY,
            tilt=sprite is not self.player,
            move_platforms=sprite is self.player,
        )

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.held.add(symbol)
        if symbol == key.DOWN:
            self.engine.drop_through()
        elif symbol == key.UP and self.engine.can_jump():
            self.engine.jump(JUMP)
        elif symbol == key.UP and self.engine.wall_side:
            self.player.velocity, self.kick_ticks = (-RUN * self.engine.wall_side, JUMP), 12

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.held.discard(symbol)

    def on_fixed_update(self, delta_time: float) -> None:
        player = self.player
        if self.kick_ticks:  # a wall jump can't be steered at first
            self.kick_ticks -= 1
        else:
            player.change_x = RUN * ((key.RIGHT in self.held) - (key.LEFT in self.held))
        if self.engine.wall_side:
            player.change_y = max(player.change_y, -WALL_SLIDE)
        self.engine.update()
        for enemy in self.enemies:
            self.crawl(enemy, self.enemy_engines[enemy])

        for enemy in player.collides_with_list(self.enemies):
            if player.change_y < 0:
                enemy.kill()
                player.change_y = JUMP / 2
            else:
                player.position = self.start
        for gem in player.collides_with_list(self.gems):
            gem.kill()
            self.message.text = "You got it!"

    def crawl(self, enemy: arcade.Sprite, engine: PhysicsEngineSlopes) -> None:
        """Turn at walls and ledges, and short of the player's start."""
        way = 1 if enemy.change_x > 0 else -1
        is_at_end = engine.ground_sprite and not engine.ground_ahead(way * TILE / 2)
        if is_at_end or (way < 0 and enemy.left < 3 * TILE):
            enemy.change_x, enemy.scale_x = -enemy.change_x, way * SCALE
        engine.update()

    def on_draw(self) -> None:
        self.clear()
        for sprites in (self.plants, self.walls, self.bridges, self.ferry, self.gems, self.enemies):
            sprites.draw()
        arcade.draw_sprite(self.player)
        self.message.draw()


if __name__ == "__main__":
    arcade.Window(TILE * len(LEVEL[0]), TILE * len(LEVEL), "Slopes in arcade").run(Game())
