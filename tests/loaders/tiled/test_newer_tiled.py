"""What Tiled 1.9 to 1.12 write, and files from other programs and computers."""

import json

import pytest
from PIL import Image

from slopegame import SlopeGameError, load_map
from slopegame.game.triggers import SPIKES
from slopegame.loaders.image import decode_picture
from tests.tiled_maps import object_layer, properties, spans_at, tile_layer

FLAT = tile_layer("...... ...... ...... ######")
BOX = {"x": 32, "y": 32, "width": 32, "height": 32}


def tmx(folder, objects):
    (path := folder / "map.tmx").write_text(
        '<map width="6" height="4" tilewidth="32" tileheight="32">'
        f'<objectgroup name="Walls">{objects}</objectgroup></map>'
    )
    return load_map(path)


def test_a_capsule_has_round_ends(tmp_path):
    level = tmx(tmp_path, '<object x="0" y="64" width="128" height="64"><capsule/></object>')
    tops = [spans_at(level, x)[0][1] for x in (2, 8, 64, 126)]
    assert tops == pytest.approx([43.14, 53.17, 64, 43.14], abs=0.05)


def test_an_object_has_its_own_opacity(project):
    level = project.level(FLAT, object_layer("Deco", BOX | {"gid": 1, "opacity": 0.25}))
    assert level.artwork.behind[1].objects[0].opacity == 0.25


@pytest.mark.parametrize(
    ("name", "items", "hurts"),
    [("damage", ["1"], 1), ("damage", [], 0), ("tags", ["red", "lava"], 1)],
)
def test_a_list_property_means_the_same_in_both_formats(project, tmp_path, name, items, hurts):
    listed = {"name": name, "type": "list", "value": [{"value": item} for item in items]}
    from_json = project.level(FLAT, object_layer("A", BOX | {"properties": [listed]}))
    tags = "".join(f'<item value="{item}"/>' for item in items)
    from_xml = tmx(
        tmp_path,
        '<object x="32" y="32" width="32" height="32"><properties>'
        f'<property name="{name}" type="list">{tags}</property></properties></object>',
    )
    assert len(from_json.triggers) == hurts and from_xml.triggers == from_json.triggers


def test_classes_have_the_defaults_of_the_nearest_project(project):
    def save(path, **members):
        classes = [{"name": "Cactus", "type": "class", "members": properties(**members)}]
        path.write_text(json.dumps({"propertyTypes": classes}))

    save(project.folder / "far.tiled-project", kind="coin")
    project.folder /= "game"
    project.folder.mkdir()
    save(near := project.folder / "near.tiled-project", kind="hazard")
    tame = BOX | {"type": "Cactus", "properties": properties(kind="none")}
    layers = FLAT, object_layer("A", BOX | {"type": "Cactus"}, tame)
    level = project.level(*layers)
    assert [trigger.kind for trigger in level.triggers] == [SPIKES] and near in level.files
    near.write_text("{")
    assert [warning.kind for warning in project.level(*layers).warnings] == ["broken-project"]


def test_sixteen_bit_grey_keeps_its_shade_and_its_clear_colour(tmp_path):
    image = Image.frombytes("I;16", (2, 1), b"\x00\x40\x01\x40")
    image.save(tmp_path / "a.png", transparency=0x4001)
    read = decode_picture((tmp_path / "a.png").read_bytes(), "a")
    assert read.tobytes() == bytes([64, 64, 64, 255, 64, 64, 64, 0])


@pytest.mark.parametrize(
    "folder", [":resources:", "C:\\Py\\arcade\\resources\\", "../venv/arcade/resources/assets/"]
)
def test_a_path_into_any_copy_of_arcade_finds_ours(project, folder):
    tileset = {"image": f"{folder}images/tiles/grassCenter.png"}
    assert spans_at(project.level(FLAT, tileset=tileset), 16) == ((0, 32),)


def test_svg_and_ldtk_are_named(project):
    (project.folder / "a.svg").write_text("<svg/>")
    with pytest.raises(SlopeGameError, match="is an SVG"):
        project.level(FLAT, tileset={"image": "a.svg"})
    with pytest.raises(SlopeGameError, match=r"LDtk.*export to Tiled"):
        load_map(project.save({"defs": {}, "levels": []}, "world.ldtk"))
