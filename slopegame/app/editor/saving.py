"""Saving, exporting and leaving, with the questions that keep work from being lost."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from slopegame.app.context import AppContext
from slopegame.app.editor.dialogs import Question
from slopegame.app.ui.style import shown_path
from slopegame.app.ui.toasts import Toast
from slopegame.app.ui.widgets import Action, Screen
from slopegame.campaign.export import export
from slopegame.campaign.library import is_in_own_folder
from slopegame.editor.drafts import Draft, drafts
from slopegame.editor.editor import Editor
from slopegame.editor.errors import ChangedOnDiskError
from slopegame.errors import MapError, SlopeGameError


def _nothing() -> None:
    pass


class Saving:
    """The editor's dealings with the disk. `ask` opens a dialog."""

    def __init__(self, editor: Editor, context: AppContext, ask: Callable[[Screen], object]):
        self._editor, self._context, self._ask = editor, context, ask
        self._has_warned = False

    def save(self, then: Action = _nothing) -> None:
        """Save the map, and only if that is done, go on."""
        self._write(self._editor.save, then)

    def export(self) -> None:
        self.save(self._export)

    def leave(self, go: Action) -> None:
        """Leave the editor, once the user has said what is to become of any unsaved work."""
        editor = self._editor

        def discard() -> None:
            editor.discard_draft()
            go()

        if editor.is_modified or editor.record.is_waiting(editor.settled):
            state = "has been deleted" if editor.file.has_gone else "has changes that are not saved"
            self._question(
                "Save first?",
                f"{self._name} {state}.",
                ("Save", partial(self.save, go)),
                ("Don't save", discard),
                ("Stay", _nothing),
            )
        else:
            editor.keep_draft()
            go()

    def offer_draft(self, restore: Callable[[Draft], object]) -> None:
        """Offer back this map's unsaved work, or in place of a new level, that of any map."""
        file = self._editor.file
        takes_any = file.is_new and is_in_own_folder(file.path)
        for draft in sorted(drafts(), key=lambda draft: not draft.is_of(file.path)):
            if draft.is_of(file.path) and file.exists and draft.data == file.saved.data:
                draft.drop()
            elif draft.is_of(file.path) or takes_any:
                self._question(
                    "Unsaved work",
                    f"There are unsaved changes to {shown_path(draft.path, 70)}, from an editor "
                    "that was stopped or is still open.",
                    ("Restore", partial(restore, draft)),
                    ("Discard", draft.drop),
                    ("Later", _nothing),
                )
                return

    def keep_up(self, may_reload: bool) -> None:
        """Write the draft, and take up what another program has saved if nothing would be lost."""
        editor = self._editor
        try:
            editor.keep_draft()
        except MapError as error:
            if not self._has_warned:
                self._context.toasts.warn("Unsaved work can't be kept safe", str(error))
            self._has_warned = True
        with suppress(SlopeGameError):  # it may be half written. If it stays so, saving asks
            if may_reload and not editor.is_modified and (document := editor.file.reread()):
                editor.load(document)
                self._context.toasts.add(Toast("Reloaded, since another program has saved the map"))

    @property
    def _name(self) -> str:
        return shown_path(self._editor.file.path, 70)

    def _write(self, save: Action, then: Action) -> None:
        editor = self._editor
        copy = "Save a copy", partial(self._write, editor.save_a_copy, then)
        try:
            save()
        except ChangedOnDiskError:
            text = f"Another program has changed {self._name} since it was opened here."
            overwrite = partial(self._write, partial(editor.save, overwrite=True), then)
            self._question(
                "Changed on disk",
                text,
                copy,
                ("Overwrite", overwrite),
                ("Load theirs", self._revert),
                ("Cancel", _nothing),
            )
        except SlopeGameError as error:
            self._question("Not saved", str(error), copy, ("Cancel", _nothing))
        else:
            self._context.library.remember_map(editor.file.path)
            self._context.toasts.add(Toast(f"Saved {self._name}"))
            self._write_replay()
            then()

    def _write_replay(self) -> None:
        try:
            self._editor.record.write()
        except SlopeGameError as error:
            self._context.toasts.warn("The replay can't be saved", str(error))

    def _revert(self) -> None:
        self._editor.load(self._editor.file.revert())
        self._context.toasts.add(Toast("Loaded. Undo brings your own version back"))

    def _export(self) -> None:
        done = export([self._editor.file.path], self._context.library)
        self._context.toasts.add(
            Toast("Exported. A friend drops the zip on the game", done.message)
        )

    def _question(self, heading: str, text: str, *choices: tuple[str, Action]) -> None:
        self._ask(Question(self._context, heading, text, choices))
