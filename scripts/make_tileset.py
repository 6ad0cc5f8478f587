"""Remake resources/tiled: the tileset and the starter map that `slopegame new` writes."""

from dataclasses import replace
from math import ceil
from types import SimpleNamespace

from PIL import Image, ImageDraw, ImageOps

from slopegame.app.system import load_graphics
from slopegame.bundled import RESOURCES
from slopegame.game.actors.actor import Actor, ActorType
from slopegame.game.triggers import Trigger
from slopegame.game.world import World
from slopegame.loaders.builder import LevelBuilder, default_facing
from slopegame.loaders.cutting import shaped_tile
from slopegame.loaders.text.grid import ACTOR_SYMBOLS, START, TILE_SYMBOLS, TRIGGER_SYMBOLS
from slopegame.loaders.tiled.parse.classify import KINDS, Role, name_of
from slopegame.terrain import tiles
from slopegame.terrain.materials import HARD, ICE, MATERIALS, SOFT
from slopegame.terrain.shapes import Shape, box
from slopegame.terrain.tiles import AIR, TILE, WALL, Frame, OneWayLine, made_of, ramp

COLUMNS = 12
SIZE = (TILE, TILE)
# Icons, by class: Kenney's picture, its size in px, and its lift in the cell.
# A trigger or an actor that has none here is drawn as the game draws it.
ICONS = {
    "start": ("animated_characters/female_adventurer/femaleAdventurer_idle", 30, 0),
    "goal": (None, 32, 0),
    "coin": ("items/gold_1", 20, 6),
    "hazard": (None, 32, 0),
    "walker": ("enemies/slimePurple", 28, 0),
    "boulder": (None, 28, 0),  # the game draws its own
    "hopper": ("enemies/frog", 28, 0),
    "flier": ("enemies/bee", 28, 0),
    "spring": (None, 26, 0),
    "checkpoint": ("items/flagYellow1", 32, 0),
    "gem": ("items/gemBlue", 24, 4),
    "sign": (None, 28, 0),
}
# Maps hold these tiles by their numbers, so a new kind goes at the end of this list.
LATER = ["booster", "loop", "track", "cog", "hedgehog", "conker", "shark", "penguin"]
CLASSES = [*ICONS, *LATER]

SCENERY = ("cave", "trunk", "leaves")  # for a layer behind the ground

LEVEL = r"""
..........................................................................................
..........................................................................................
.................................................*......................................G.
.............................o.o.......................................o..............####
...........................H-----...............---...................................####
............ooo............H...........................B..............................####
.........../###ab..........H..........................................................####
..P..12###########\...E....H...%%.^........C...S........F.........>...........>.......####
####################################.....#################################################
####################################.....#################################################
"""
OBJECTS = """\
  <object id="1" name="lift" type="mover" x="1152" y="256" width="64" height="14">
   <properties>
    <property name="dx" type="float" value="96"/>
    <property name="dy" type="float" value="0"/>
    <property name="speed" type="float" value="1"/>
    <property name="wait" type="int" value="30"/>
   </properties>
  </object>
  <object id="2" type="one-way" x="528" y="144">
   <polyline points="0,0 96,-16 208,16 288,-8"/>
  </object>
  <object id="3" type="curve" x="736" y="256">
   <polyline points="0,0 48,-20 96,0"/>
  </object>
  <object id="4" gid="{sign}" x="112" y="256" width="32" height="32">
   <properties>
    <property name="text" value="Press {{jump}} to jump"/>
   </properties>
  </object>
  <object id="5" type="loop" x="2192" y="96" width="160" height="160">
   <ellipse/>
  </object>
  <object id="6" type="track" x="2592" y="256">
   <polyline points="0,0 160,0 160,-160"/>
  </object>
"""


def ramps(wide, tall, ceiling=False):
    """Those that rise to the right and then those that fall, each in the order of a hill."""
    parts = range(wide * tall)
    rising = [ramp(1, wide, tall, part, ceiling) for part in parts]
    return rising + [ramp(-1, wide, tall, part, ceiling) for part in reversed(parts)]


def palette():
    """Each entry is a tile and the one that is painted as if above it, or an object's class."""
    slopes = [each for wide in (1, 2, 3, 4) for each in ramps(wide, 1)]
    feet = [ramp(way, wide, 1, 0, False) for wide in (1, 2, 3, 4) for way in (1, -1)]
    halves = [shaped_tile(Shape(*SIZE, [box(0, y, TILE, y + 16)])) for y in (0, 16)]
    planks = [
        replace(AIR, frame=Frame.ONE_WAY, lines=(OneWayLine(1, ((0, a), (TILE, b))),))
        for a, b in ((0, TILE), (TILE, 0))
    ]
    materials = [SOFT, ICE]
    special = [made_of(t, m) for m in materials for t in (WALL, *ramps(1, 1))]
    plain = [*slopes, *halves, tiles.ONE_WAY, *planks, tiles.LADDER, *special]
    steep = ramps(1, 2)
    return [
        (WALL, AIR),
        (WALL, WALL),
        *ICONS,
        *((tile, AIR) for tile in plain),
        *((WALL, foot) for foot in feet),
        *zip(steep, (steep[1], AIR, AIR, steep[2]), strict=True),
        *((tile, WALL) for wide in (1, 2) for tile in ramps(wide, 1, True)),
        *((made_of(WALL, material), WALL) for material in materials),
        *((AIR, plank) for plank in planks),
        *SCENERY,
        *(each for name in LATER for each in later(name)),
    ]


def later(name):
    """The entries of a kind or a material in `LATER`."""
    if name not in MATERIALS:
        return [name]
    ground = [made_of(tile, MATERIALS[name]) for tile in (WALL, *ramps(1, 1))]
    return [*((tile, AIR) for tile in ground), (ground[0], WALL)]


def track_icon(name, theme):
    image = Image.new("RGBA", (4 * TILE, 4 * TILE))
    angles = (0, 360) if name == "loop" else (0, 180)
    for inset, colour in ((0, theme.track[0]), (6, theme.track[1])):
        corners = (inset, inset, 4 * TILE - 1 - inset, 4 * TILE - 1 - inset)
        ImageDraw.Draw(image).arc(corners, *angles, colour, 14)
    return image.reduce(4)


def picture_of(entry):
    from slopegame.app.render.art import caves, objects, trees
    from slopegame.app.render.art.ground import paint_tile
    from slopegame.app.render.art.textures import picture
    from slopegame.app.render.art.themes import theme_named

    theme = theme_named("meadow")
    if entry in SCENERY:
        images = caves.cave_wall(theme, "rock", 8), trees.trunk(theme), trees.crown(theme)
        return images[SCENERY.index(entry)].resize(SIZE, Image.Resampling.LANCZOS)
    if entry not in CLASSES:
        return paint_tile(theme, *entry, SIZE)
    if entry in ("loop", "track"):
        return track_icon(entry, theme)
    if entry not in ICONS:
        return as_in_game(KINDS[entry])
    name, side, lift = ICONS[entry]
    drawn = {"boulder": objects.boulder, "spring": objects.spring, "sign": objects.signpost}
    drawn |= {"goal": lambda: objects.chequered_flag(0), "hazard": objects.spikes}
    image = picture(name) if name else drawn[entry]().image
    image = image.crop(image.getchannel("A").getbbox())
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    cell = Image.new("RGBA", SIZE)
    corner = (TILE - image.width) // 2, TILE - image.height - lift
    cell.paste(image, corner)
    return cell


def as_in_game(kind):
    """A cell with the first sprite that the game draws for a trigger or an actor."""
    from slopegame.app.render.actors import ACTOR_PICTURES
    from slopegame.app.render.triggers import TRIGGER_PICTURES, ShownTrigger

    textures = []
    batch = SimpleNamespace(put=lambda texture, *place, **more: textures.append(texture))
    if isinstance(kind, ActorType):
        ACTOR_PICTURES[kind](batch, Actor(0, 0, facing=default_facing(kind), kind=kind), 0, 0, TILE)
    else:
        world = World(LevelBuilder(2, 2).build())
        TRIGGER_PICTURES[kind](
            batch, ShownTrigger(Trigger(kind, *kind.box), 0, 0, TILE, TILE, world, 0)
        )
    image = textures[0].image
    image = image.crop(image.getchannel("A").getbbox())
    return ImageOps.pad(image, SIZE, Image.Resampling.LANCZOS, centering=(0.5, 1))


def tile_xml(number, entry):
    if entry in SCENERY:
        return f' <tile id="{number}" type="scenery"/>\n'
    if entry in ("loop", "track"):  # as a class, these count only on an ellipse and a polyline
        kind = f'<properties>\n   <property name="kind" value="{entry}"/>\n  </properties>'
        return f' <tile id="{number}" type="{entry}">\n  {kind}\n </tile>\n'
    if entry in CLASSES:
        return f' <tile id="{number}" type="{entry}"/>\n'
    tile, inner = entry[0], ""
    kind = "ladder" if tile.ladder else "one-way" if tile.lines else "solid"
    if tile.material is not HARD:
        material = f'<property name="material" value="{tile.material.name}"/>'
        inner += f"  <properties>\n   {material}\n  </properties>\n"
    shapes = [("polygon", each) for each in tile.shape.polygons]
    for form, points in shapes + [("polyline", line.points) for line in tile.lines]:
        listed = " ".join(f"{x:g},{TILE - y:g}" for x, y in points)
        inner += '  <objectgroup draworder="index">\n   <object id="1" x="0" y="0">\n'
        inner += f'    <{form} points="{listed}"/>\n   </object>\n  </objectgroup>\n'
    return f' <tile id="{number}" type="{"none" if tile is AIR else kind}">\n{inner} </tile>\n'


def tileset_xml(entries, sheet):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="slopegame" tilewidth="{TILE}" tileheight="{TILE}" '
        f'tilecount="{sheet.width * sheet.height // TILE**2}" columns="{COLUMNS}">\n'
        f' <image source="slopegame-tiles.png" width="{sheet.width}" height="{sheet.height}"/>\n'
        f"{''.join(tile_xml(number, entry) for number, entry in enumerate(entries))}</tileset>\n"
    )


def map_xml(entries):
    ground = {symbol: tile for symbol, tile in TILE_SYMBOLS.items() if tile is not AIR}
    ground["H"] = tiles.LADDER
    ground |= dict(zip("/\\12ab", ramps(1, 1) + ramps(2, 1), strict=True))
    kinds = {START: Role.START, **TRIGGER_SYMBOLS, **ACTOR_SYMBOLS}
    rows = LEVEL.split()

    def gid(character, over):
        if character not in ground:
            return entries.index(name_of(kinds[character])) + 1 if character in kinds else 0
        tile, above = ground[character], ground.get(over, AIR)
        tries = (above, AIR if above.shape.empty else WALL, AIR)
        return next(entries.index((tile, t)) + 1 for t in tries if (tile, t) in entries)

    pairs = zip(rows, ["." * len(rows[0]), *rows], strict=False)
    data = ",\n".join(",".join(map(str, map(gid, row, over))) for row, over in pairs)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    solid = '  <properties>\n   <property name="solid" type="bool" value="true"/>\n  </properties>'
    objects = OBJECTS.format(sign=entries.index("sign") + 1)
    return f"""\
<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} \
tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="3" nextobjectid="7">
 <properties>
  <property name="theme" value="meadow"/>
  <property name="title" value="My level"/>
 </properties>
 <tileset firstgid="1" source="slopegame-tiles.tsx"/>
 <layer id="1" name="Ground" {size}>
{solid}
  <data encoding="csv">
{data}
</data>
 </layer>
 <objectgroup id="2" name="Objects">
{solid}
{objects} </objectgroup>
</map>
"""


def main():
    load_graphics(off_screen=True)
    entries, folder = palette(), RESOURCES / "tiled"
    sheet = Image.new("RGBA", (COLUMNS * TILE, ceil(len(entries) / COLUMNS) * TILE))
    for number, entry in enumerate(entries):
        sheet.paste(picture_of(entry), (number % COLUMNS * TILE, number // COLUMNS * TILE))
    sheet.save(folder / "slopegame-tiles.png", optimize=True)
    (folder / "slopegame-tiles.tsx").write_bytes(tileset_xml(entries, sheet).encode())
    (folder / "starter.tmx").write_bytes(map_xml(entries).encode())


if __name__ == "__main__":
    main()
