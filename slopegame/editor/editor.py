"""All that the editor knows of one map. The tools and the window work on this."""

from contextlib import suppress
from math import floor, inf

from slopegame.editor.clipboard import Clipboard
from slopegame.editor.directive import Directive, directive_of
from slopegame.editor.directive_types import Form
from slopegame.editor.drafts import Draft, DraftFile
from slopegame.editor.errors import EditError
from slopegame.editor.handles import without_point
from slopegame.editor.history import History
from slopegame.editor.live.level import LiveLevel
from slopegame.editor.map_file import MapFile
from slopegame.editor.palette import Swatch, palette_of
from slopegame.editor.pictures import moved_with_its_pictures
from slopegame.editor.probe import Probe, Run, Tracer
from slopegame.editor.prototypes import without_lines
from slopegame.editor.record import Record
from slopegame.editor.resizing import with_room
from slopegame.editor.selection import Clip, Selection
from slopegame.editor.text.document import Document
from slopegame.errors import MapError, printable
from slopegame.terrain.queries import surface_below
from slopegame.terrain.shapes import Point
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import TILE

SNAPS = (0.5, 0.25, 0.01, 1)  # tiles; the finest counts as none

_MAGNET = 1.5  # tiles from which something that stands is drawn to the ground


class Editor:
    """A map's text and its level, always in step, with the selection and the probe.

    A gesture calls `preview` with each state that it passes through, made from `settled`. Then it
    calls `commit`, which makes one step to undo, or `cancel`.
    """

    def __init__(self, file: MapFile, clipboard: Clipboard | None = None):
        self.file, self.history = file, History(file.saved)
        self.live = LiveLevel(file.saved, printable(file.path.stem))
        self.record = Record(file)
        self.size = self.live.size  # of the settled map
        self.selection = Selection(
            tuple(line.key for line in self.document.named("curve") if file.is_new)
        )
        self.clipboard = clipboard or Clipboard()
        self.snap = SNAPS[0]
        self.symbol = ""  # that is painted
        self.probe: Probe | None = self._first_probe()
        self.trail: list[list[Point]] = []  # of the last test run: a line for each life
        self._tracer = Tracer(self.live)
        self._traced: tuple[object, float, Run] = None, 0, Run()
        self._draft = DraftFile()

    @property
    def document(self) -> Document:
        """The map as it is shown, with any gesture that is under way."""
        return self.history.current

    @property
    def settled(self) -> Document:
        """The map without that gesture."""
        return self.history.settled

    @property
    def is_modified(self) -> bool:
        """Whether leaving would lose anything of the map."""
        return self.settled.lines != self.file.saved.lines or self.file.has_gone

    @property
    def start(self) -> Point:
        x, y = self.live.start
        return x / TILE, y / TILE

    @property
    def swatch(self) -> Swatch:
        """What is painted. It is plain ground until something else is chosen."""
        palette = palette_of(self.document)
        by_default = sorted(palette.values(), key=lambda swatch: not swatch.is_block)[0]
        return palette.get(self.symbol, by_default)

    @property
    def selected(self) -> Directive | None:
        """The directive with a place that is selected, if one alone is."""
        line = self.document.directives.get(self.selection.only_key or 0)
        return directive_of(line) if line else None

    @property
    def path(self) -> Run:
        """The probe's next five seconds."""
        return self.path_as_far_as(-inf, inf)

    def path_as_far_as(self, left: float, right: float) -> Run:
        """The same, or at least until the probe has gone out of a stretch of the map."""
        if not (probe := self.probe):
            return Run()
        limit = right - probe.place[0] if probe.side > 0 else probe.place[0] - left
        if self._traced[0] != (self.document, probe) or self._traced[1] < limit:
            self._traced = (self.document, probe), limit, self._tracer.trace(probe, limit)
        return self._traced[2]

    # Changing the map

    def preview(self, document: Document) -> None:
        self._follow(document)
        self.history.current = document

    def commit(self) -> None:
        self.history.commit()
        self._settle()

    def cancel(self) -> None:
        self.history.current = self.settled
        self._settle()

    def edit(self, document: Document) -> None:
        """Make one whole step."""
        self.preview(document)
        self.commit()

    def rewrite(self, key: int, text: str) -> None:
        """Give a directive other text, as a step. If that would break it, it is refused."""
        had_error = self.live.error_of(key)
        self.preview(self.settled.with_lines({key: text}))
        if (error := self.live.error_of(key)) and not had_error:
            self.cancel()
            raise EditError(error)
        self.commit()

    def undo(self) -> None:
        self.history.undo()
        self._after_a_leap()

    def redo(self) -> None:
        self.history.redo()
        self._after_a_leap()

    def with_room(self, right: float, top: float) -> Document:
        """The settled map, grown if need be to reach so far."""
        return with_room(self.settled, self.size, right, top)

    # Places

    def change_snap(self) -> None:
        self.snap = SNAPS[(SNAPS.index(self.snap) + 1) % len(SNAPS)]

    def in_steps(self, offset: Point, is_free: bool = False) -> Point:
        """An offset in whole steps of the snap. `is_free` turns the snap off."""
        step = min(SNAPS) if is_free else self.snap
        dx, dy = (round(floor(value / step + 0.5) * step, 2) for value in offset)
        return dx, dy

    def snapped(self, place: Point, is_free: bool = False) -> Point:
        """The nearest place where a point may be put."""
        x, y = (max(value, 0) for value in self.in_steps(place, is_free))
        return (
            (min(x, self.size[0]), min(y, self.size[1])) if self.settled.is_number_grid else (x, y)
        )

    def on_the_ground(self, place: Point, form: Form = Form.FOOT) -> Point:
        """A place, moved onto any ground just above or below it. A loop falls from any height."""
        x, y = place
        surface = surface_below(Terrain(self.live.grid), x * TILE, (y + _MAGNET) * TILE)
        is_near = surface and (form is Form.LOOP or surface[0] / TILE > y - _MAGNET)
        return (x, round(surface[0] / TILE, 2)) if surface and is_near else place

    def put_probe(self, place: Point, is_free: bool = False) -> None:
        """Put the probe at a place, or unless `is_free`, on the ground if that is near."""
        x, y = min(max(place[0], 0), self.size[0]), max(place[1], 0)
        place = (x, y) if is_free else self.on_the_ground((x, y))
        self.probe = (self.probe or Probe(place))._replace(place=place)

    # The selection

    def contents(self) -> Clip:
        if (clip := Clip.of(self.settled, self.selection)).is_empty:
            raise EditError("Select something first: click it, or drag a box round it")
        return clip

    def copy(self) -> None:
        self.clipboard.put(self.contents(), self.settled)

    def cut(self) -> None:
        self.copy()
        self.selection = self.selection._replace(point=None)
        self.delete()

    def delete(self) -> None:
        """Delete the point that was last touched, or if it can't be spared, all the selection."""
        key, point, directive = self.selection.only_key, self.selection.point, self.selected
        if key and directive and point is not None and (less := without_point(directive, point)):
            self.rewrite(key, less.text)
            self.selection = Selection((key,))
            return
        cleared = Clip.of(self.settled, self.selection).deleted_from(self.settled)
        self.edit(without_lines(cleared, self.selection.keys))
        self.selection = Selection()

    def mirror(self) -> None:
        clip = self.contents()
        document, mirrored = clip.mirrored(self.with_room(*clip.box[2:]))
        self.edit(mirrored.in_place_of(clip, document))

    def nudge(self, across: int, up: int) -> None:
        """Move the selection by so many steps of the snap, or by whole cells if it has any."""
        step = 1 if self.selection.block else max(self.snap, 0.1)
        self.preview_move(self.contents(), across * step, up * step)
        self.commit()

    def preview_move(self, clip: Clip, dx: float, dy: float) -> None:
        """Preview the selection's contents, which are `clip`, in another place."""
        moved = clip.moved(dx, dy)
        self.preview(moved.in_place_of(clip, self.with_room(*moved.box[2:])))
        self.selection = self.selection._replace(block=moved.block)

    # The files

    def save(self, overwrite: bool = False) -> None:
        """Save the map. A new one that has no name yet is named after its title."""
        if self.file.is_unnamed:
            self.file.name_after(self.live.scenery.title)
            self.record.follow_file()
        self.file.save(self.settled, overwrite)
        self.discard_draft()

    def save_a_copy(self) -> None:
        """Save to a new file, and go on with that one."""
        self.file.become_a_copy()
        self.record.follow_file()
        if (folder := self.file.path.parent) != self.settled.folder:
            moved = moved_with_its_pictures(self.settled, folder)
            self.history.move_to(folder)
            self.edit(moved)
        self.save()

    def keep_draft(self) -> None:
        """Bring the draft up to date: there is one just while there is unsaved work."""
        if self.is_modified:
            self._draft.keep(self.file, self.settled)
        else:
            self._draft.drop()

    def discard_draft(self) -> None:
        self._draft.drop()

    def restore(self, draft: Draft) -> None:
        """Take up unsaved work, as a step. If the file has changed since, saving will ask."""
        self.load(Document.of(draft.data, self.file.path))
        self.file.digest, self.probe = draft.digest, self._first_probe()
        with suppress(MapError):  # and then the old draft stays
            self.keep_draft()
            draft.drop()

    def load(self, document: Document) -> None:
        """Replace the whole map, as a step."""
        self.edit(document)
        self.selection = Selection()

    def _first_probe(self) -> Probe:
        x, y = self.start  # it goes beside that, so that both can be seen and dragged
        return Probe((x + 1, y), slides=self.file.is_new)

    def _follow(self, document: Document) -> None:
        (x0, y0), (x1, y1) = self.live.document.origin, document.origin
        self.live.follow(document)
        dx, dy = x1 - x0, y1 - y0
        if dx or dy:  # the map has grown at its left or its bottom, and all that is on it has moved
            self.selection = Selection()
            self.trail = [[(x + dx, y + dy) for x, y in life] for life in self.trail]
            if probe := self.probe:
                self.probe = probe._replace(place=(probe.place[0] + dx, probe.place[1] + dy))

    def _settle(self) -> None:
        self._follow(self.document)
        self.size = self.live.size

    def _after_a_leap(self) -> None:
        """Keep a directive selected if it is still there. Cells may be anywhere by now."""
        self._settle()
        key = self.selection.only_key
        self.selection = Selection((key,) if key and key in self.document.directives else ())
