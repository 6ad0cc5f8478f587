"""Starts, actors and signs, which are read alike from a tile and from an object."""

from collections.abc import Sequence

from slopegame.game.actors.actor import ActorType
from slopegame.loaders.builder import LevelBuilder, default_facing, foot_of
from slopegame.loaders.start import StartOffer
from slopegame.loaders.tiled.parse.classify import Label, Meaning
from slopegame.loaders.tiled.parse.node import as_number, truth
from slopegame.terrain.shapes import Box

_SIGN_PROPERTIES = ("text", "message", "msg", "hint", "dialog", "dialogue")


def add_actor(
    builder: LevelBuilder, kind: ActorType, box: Box, labels: Sequence[Label], mirrored: bool
) -> None:
    """Add an actor. A `mirrored` tile turns it round, and a property decides over that."""
    facing = default_facing(kind) * (-1 if mirrored else 1)
    for label in reversed(labels):
        for name in ("direction", "facing"):
            value = label.properties.get(name)
            way = as_number(value) or {"left": -1, "right": 1}.get(str(value).lower())
            facing = (1 if way > 0 else -1) if way else facing
    builder.add_actor(kind, box, facing)


def add_start(builder: LevelBuilder, meaning: Meaning, box: Box) -> None:
    """Offer a start. The kind `start` is surest, then the object's words, then its layer's."""
    rank = 2 if meaning.by_layer else 1 if meaning.clue else 0
    builder.offer_start(StartOffer(foot_of(box), rank, meaning.clue))


def sign_text(labels: Sequence[Label]) -> str:
    """The text that a sign's properties give it."""
    values = (label.properties.get(name) for label in labels for name in _SIGN_PROPERTIES)
    texts = (value for value in values if isinstance(value, str) and truth(value) is None)
    return next(filter(str.strip, texts), "")


def add_sign(builder: LevelBuilder, meaning: Meaning, box: Box, text: str) -> bool:
    """Add a sign, and return whether it was added. One with no text is only a picture."""
    if text.strip():
        builder.add_sign(foot_of(box), text)
    elif not meaning.clue:
        builder.warn("blank-sign", "a sign has no property text, so it says nothing", foot_of(box))
    return bool(text.strip())
