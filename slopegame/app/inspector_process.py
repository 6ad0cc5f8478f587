"""The far end of the `Inspector`. It answers each request until its input is closed."""

import os
import pickle
import sys
from contextlib import suppress
from io import BytesIO

from slopegame.app.inspector import Report
from slopegame.app.system import load_graphics
from slopegame.campaign.pack_entry import PackEntry
from slopegame.campaign.progress import Best
from slopegame.errors import SlopeGameError, SystemLibraryError
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.replay.recording import Recording


def serve(off_screen: bool) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing that a library prints can get among the answers
    can_draw = _open_hidden_window(off_screen)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):  # the game has ended
        while True:
            request = pickle.load(sys.stdin.buffer)
            try:
                entry, bests = pickle.loads(request)
                report = report_on(entry, bests, can_draw)
            except SlopeGameError:  # the zip has gone since the game read it
                report = Report()
            pickle.dump(report, answers)
            answers.flush()
    os._exit(0)  # there is nothing to save, and what is left in `answers` has nowhere to go


def report_on(entry: PackEntry, bests: list[Best], draws: bool) -> Report:
    level = None
    with suppress(SlopeGameError):  # which the inspection then meets, and keeps
        level = entry.load()
    entry.inspect(bests, level)
    if not level or entry.error or not draws:
        return Report(entry.inspection)
    return Report(entry.inspection, _thumbnail(level, entry.route or Recording.of(World(level))))


def _open_hidden_window(off_screen: bool) -> bool:
    try:
        load_graphics(off_screen)
        from slopegame.app.window import new_window

        new_window(visible=False)
    except SystemLibraryError:
        return False
    return True


def _thumbnail(level: Level, route: Recording) -> bytes:
    from slopegame.app.ui.thumbnails import draw_thumbnail  # loads arcade

    file = BytesIO()
    draw_thumbnail(level, route).save(file, "JPEG", quality=90)
    return file.getvalue()
