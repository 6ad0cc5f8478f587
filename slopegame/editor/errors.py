"""The errors of editing."""

from slopegame.errors import SlopeGameError


class EditError(SlopeGameError):
    """An edit can't be made. The message says why, and the map is as it was."""


class ChangedOnDiskError(SlopeGameError):
    """Saving would overwrite what another program has written."""
