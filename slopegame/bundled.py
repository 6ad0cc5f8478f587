"""Where the maps and resources that ship with the game are."""

from pathlib import Path


def _folder(name: str) -> Path:
    """A wheel has the folder inside the package; a checkout has it beside the package."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name


MAPS = _folder("maps")
RESOURCES = _folder("resources")
