"""Maps drawn in a test, as the sprites of an arcade game."""

import arcade
from arcade.hitbox import HitBox

from tests.scenes import HALF_WIDTH, HEIGHT, level_of


def sprite_of(corners, **attributes):
    """A sprite with this hit box."""
    xs, ys = zip(*corners, strict=True)
    x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    sprite = arcade.SpriteSolidColor(max(xs) - min(xs), max(ys) - min(ys), x, y)
    sprite.hit_box = HitBox([(a - x, b - y) for a, b in corners], sprite.position)
    for name, value in attributes.items():
        setattr(sprite, name, value)
    return sprite


def block(left, bottom, right, top, **attributes):
    return sprite_of([(left, bottom), (right, bottom), (right, top), (left, top)], **attributes)


def player_at(x, y, width=2 * HALF_WIDTH, height=HEIGHT):
    """(x, y) is the point between the feet."""
    return block(x - width / 2, y, x + width / 2, y + height)


def listed(*sprites, hashed=True, cell=128):
    result = arcade.SpriteList(use_spatial_hash=hashed, spatial_hash_cell_size=cell, lazy=True)
    result.extend(sprites)
    return result


def polygons_of(level, scale=1):
    grid = level.grid
    return [
        [
            ((column * grid.tile_width + x) * scale, (row * grid.tile_height + y) * scale)
            for x, y in polygon
        ]
        for column in range(grid.columns)
        for row in range(grid.rows)
        for polygon in grid.tile(column, row).shape.polygons
    ]


def game_of(drawing, engine, scale=1, hashed=True, size=(), **options):
    """An engine on a drawn map, with its player at the start."""
    level = level_of(drawing)
    walls = listed(*map(sprite_of, polygons_of(level, scale)), hashed=hashed)
    player = player_at(level.start[0] * scale, level.start[1] * scale, *size)
    return engine(player, walls=walls, **options)
