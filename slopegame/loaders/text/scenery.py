"""The lines of a text map that are only seen: caves and trees, which stand behind the ground."""

from slopegame.game.level import Tree
from slopegame.loaders.draft import Draft
from slopegame.loaders.limits import MOST_CAVE_CORNERS, MOST_TREES
from slopegame.loaders.text.arguments import Arguments
from slopegame.loaders.text.source import SourceLine
from slopegame.terrain.tiles import TILE


def read_cave(line: SourceLine, draft: Draft) -> None:
    arguments = Arguments(line, draft.sheet, 3)
    draft.caves.append(tuple(arguments.points))
    if sum(map(len, draft.caves)) > MOST_CAVE_CORNERS:
        raise arguments.error(f"takes the caves past their limit of {MOST_CAVE_CORNERS:,} points")


def read_tree(line: SourceLine, draft: Draft) -> None:
    arguments = Arguments(line, draft.sheet, 1, ("base",))
    (x, top), *more = arguments.points
    if more:
        raise arguments.error("needs one point, the top of its trunk")
    if len(draft.trees) == MOST_TREES:
        raise arguments.error(f"is one too many. The limit is {MOST_TREES:,}")
    base = TILE * arguments.number("base", 0, 0, top / TILE)
    draft.trees.append(Tree(x, base, top))
