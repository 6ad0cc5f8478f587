"""Starts, doors, actors and signs, which are read alike from a tile and from an object."""

from collections.abc import Sequence

from slopegame.errors import quoted
from slopegame.game.actors.actor import ActorType
from slopegame.game.triggers import GOAL, Trigger
from slopegame.loaders.builder import LevelBuilder, default_facing, foot_of
from slopegame.loaders.start import StartOffer, Sureness
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.parse.classify import words_in
from slopegame.loaders.tiled.parse.labels import Label, Meaning
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import as_number, texts_in
from slopegame.terrain.shapes import Box

_SIGN_PROPERTIES = ("text", "message", "msg", "hint", "dialog", "dialogue")
_ENTRANCE_WORDS = {"main", "start", "entrance", "entry", "in", "back", "previous", "prev"}


def add_actor(
    builder: LevelBuilder, kind: ActorType, box: Box, labels: Sequence[Label], mirrored: bool
) -> None:
    builder.add_actor(kind, box, facing_of(labels, default_facing(kind), mirrored))


def facing_of(labels: Sequence[Label], default: int, mirrored: bool) -> int:
    """The side that something faces. A `mirrored` tile turns round, and a property decides."""
    facing = -default if mirrored else default
    for label in reversed(labels):
        for name in ("direction", "facing"):
            value = label.properties.get(name)
            way = as_number(value) or {"left": -1, "right": 1}.get(str(value).lower())
            facing = (1 if way > 0 else -1) if way else facing
    return facing


def add_start(
    job: TiledImport, layer: Layer, labels: Sequence[Label], meaning: Meaning, box: Box, seen: Box
) -> None:
    """Offer a start. `seen` is the part of its box that its picture fills, or else all of it."""
    called = [*labels, *(layer.labels[:1] if meaning.by_layer else ())]
    is_sure = not meaning.clue or any(label.is_start_by_name for label in called)
    if not is_sure and any(label.may_spawn_anything for label in labels):
        rank = Sureness.DOUBTFUL
    else:
        rank = Sureness.BY_LAYER if meaning.by_layer else Sureness.BY_WORDS
    # A box that only marks a place to start says nothing of the player's size.
    is_player = any(label.is_player for label in called) and (meaning.clue or labels[0].option)
    size = (seen[2] - seen[0], seen[3] - seen[1]) if is_player else None
    rank = rank if meaning.clue else Sureness.SAID
    job.builder.offer_start(StartOffer(foot_of(box), rank, meaning.clue, size))


def note_goal(job: TiledImport, labels: Sequence[Label], meaning: Meaning, goal: Trigger) -> None:
    """Remember a goal that was guessed, since it may turn out to be the way in."""
    if goal.kind is GOAL and meaning.clue:
        job.guessed_goals[goal] = next((x for x in labels if x.is_door), labels[0])


def offer_entrance(job: TiledImport) -> None:
    """Offer a door as the start: one that is named as the way in, or the first of several."""
    doors = {goal: label for goal, label in job.guessed_goals.items() if label.is_door}
    for goal, label in doors.items():
        words = {*words_in(label.name)} - {"door"}
        if words and words <= _ENTRANCE_WORDS:
            clue = f"door {quoted(label.name)}"
            job.builder.offer_start(StartOffer(foot_of(goal[1:]), Sureness.BY_DOOR, clue))
            return
    near_edge = job.builder.reach[0] / 4
    first = min(doors, key=lambda goal: goal.left, default=None)
    if first and first.left < near_edge and any(g.left > 2 * near_edge for g in job.guessed_goals):
        offer = StartOffer(foot_of(first[1:]), Sureness.DOUBTFUL, "leftmost of its doors")
        job.builder.offer_start(offer)


def sign_text(labels: Sequence[Label]) -> str:
    """The text that a sign's properties give it. The items of a list are joined."""
    values = (label.properties.get(name) for label in labels for name in _SIGN_PROPERTIES)
    return " ".join(next(filter(None, map(texts_in, values)), ()))


def add_sign(builder: LevelBuilder, meaning: Meaning, box: Box, text: str) -> bool:
    """Add a sign, and return whether it was added. One with no text is only a picture."""
    if text.strip():
        builder.add_sign(foot_of(box), text)
    elif not meaning.clue:
        builder.warn("blank-sign", "a sign has no property text, so it says nothing", foot_of(box))
    return bool(text.strip())
