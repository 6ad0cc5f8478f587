"""What the editor costs, on the largest bundled level and on one that is ten times as long.

    python -m tests.benchmarks editor

A frame is timed as in `busiest_frame`, off screen at 1280 × 720. Frames of play and frames of the
drag take turns, so that a busy machine slows both alike.
"""

import os
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from slopegame.app.garbage import full_collections_deferred
from slopegame.editor.directive import directives_in
from slopegame.editor.probe import Probe
from slopegame.editor.text.document import Document
from slopegame.loaders.load import bundled_levels
from slopegame.replay.playback import Playback
from tests.benchmarks.busiest_frame import playing, timed
from tests.editing import Hand

TIMES = 10


def document_of(path):
    return Document.of(path.read_bytes(), path)


def largest_level():
    def cells(path):
        columns, rows = document_of(path).rows.size
        return columns * rows

    return max(bundled_levels().values(), key=cells)


def lengthened(path, times):
    """A map's text, so many times over from left to right. What a map has few of is not."""
    document = document_of(path)
    wide, rows = document.rows.size[0], document.rows.symbols[::-1]
    lines = [
        row.ljust(wide, ".") + row.replace("P", ".").ljust(wide, ".") * (times - 1) for row in rows
    ]
    lines += [line.text for line in document.directives.values()]
    repeated = [
        d for d in directives_in(document).values() if d.kind.name not in ("landmark", "chase")
    ]
    lines += [each.moved(wide * n, 0).text for n in range(1, times) for each in repeated]
    return "\n".join(lines)


def hardest_point(document):
    """The point of a curve that moves the most ground, and a probe that slides through it."""

    def span(choice):
        points, n = choice
        return points[min(n + 2, len(points) - 1)][0] - points[max(n - 2, 0)][0]

    curves = [d.points for d in directives_in(document).values() if d.kind.name == "curve"]
    points, n = max(((each, n) for each in curves for n in range(1, len(each) - 1)), key=span)
    return points[n], Probe(points[max(n - 2, 0)], slides=True)


def wandering(point, count):
    """Places near a point. No two are alike, so that nothing is found in a cache."""
    x, y = point
    return [(x + n / count - 0.5, y + 0.3 + 1.5 * (n * 7 % count) / count) for n in range(count)]


def edit_costs(paths, count):
    """For each kind of edit, the median CPU seconds on each map, with the probe's new path."""
    hands, costs = [Hand(path) for path in paths], {}
    point, probe = hardest_point(hands[0].editor.document)
    top = hands[0].editor.size[1] - 1
    for n, place in enumerate(wandering(point, count)):
        for turn, hand in enumerate(hands):
            hand.editor.probe, cell = probe, (point[0] + n % 9, top - n // 9)
            near = place[0], place[1] + turn / 50  # or one map would find the other's tiles
            for name, edit in {
                "dragging that point": lambda: hand.use("select").drag(point, near, ctrl=True),  # noqa: B023
                "undoing that": hand.editor.undo,
                "painting a cell": lambda: hand.use("paint").click(cell),  # noqa: B023
            }.items():
                began = process_time()
                edit()
                assert hand.editor.path.states
                costs.setdefault(name, [[] for _ in hands])[turn].append(process_time() - began)
    return {name: [median(times) for times in each] for name, each in costs.items()}


def frame_costs(window, level, path, count):
    """The seconds of frames of play, of a drag, and of the switches to play and back."""
    from arcade import key

    from tests.maker import Maker

    def frame(act):
        return timed(window, lambda: (act(), maker.view.on_draw()))[0]

    maker = Maker(window, path)
    point, maker.editor.probe = hardest_point(maker.editor.document)
    maker.view.camera.show(point)
    frame(maker.wait)
    switches = [frame(lambda tap=tap: maker.tap(tap)) for tap in (key.ENTER, key.ESCAPE) * 3]

    _, play = playing(Playback(level.with_suffix(".replay")).session, window.size)
    timed(window, play)
    maker.point(point)
    maker.press()
    maker.view.mouse.ctrl = True  # with no snap, every frame moves the point
    plays, drags, seen = [], [], set()
    for place in wandering(point, count):
        plays.append(timed(window, play)[0])
        drags.append(frame(lambda place=place: maker.point(place)))
        seen.add(maker.editor.document)
    assert len(seen) == count
    maker.release()
    settling = max(frame(maker.wait) for _ in range(12))
    maker.view.on_hide_view()
    return median(plays), drags, settling, switches


def table(quick):
    from slopegame.app.window import new_window

    level, count = bundled_levels()["fairground"] if quick else largest_level(), 3 if quick else 60
    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, XDG_DATA_HOME=folder, XDG_CONFIG_HOME=folder),
        full_collections_deferred(),
    ):
        paths = Path(folder, "once.txt"), Path(folder, "long.txt")
        for path, times in zip(paths, (1, 1 if quick else TIMES), strict=True):
            path.write_text(lengthened(level, times), encoding="utf-8")
        window = new_window(visible=False)
        frames = [frame_costs(window, level, path, count) for path in paths[: 1 if quick else 2]]
        window.close()
        edits = edit_costs(paths, count)

    def row(title, figure):
        return title, *map(figure, frames)

    yield "", f"`{level.stem}`", f"{TIMES} times as long"
    yield row("a frame of play", lambda each: f"{each[0] * 1e3:.0f} ms")
    yield row("a frame of the drag: median", lambda each: f"{median(each[1]) / each[0]:.1f} ×")
    yield row("95th percentile", lambda each: f"{quantiles(each[1], n=20)[18] / each[0]:.1f} ×")
    yield row(
        "the frame that paints the hill, once the hand rests",
        lambda each: f"{each[2] / each[0]:.1f} ×",
    )
    yield row(
        "to play: the first time, and the slower of two more",
        lambda each: f"{each[3][0]:.2f} s, {max(each[3][2::2]):.2f} s",
    )
    yield row("and back", lambda each: f"{max(each[3][1::2]):.2f} s")
    for name, costs in edits.items():
        yield f"CPU for {name}", *(f"{cost * 1e3:.1f} ms" for cost in costs)
