"""`slopegame levels`: list the bundled levels, or a pack's."""

import json
import os
from pathlib import Path

import click

from slopegame.campaign.levels import Campaign, Entry
from slopegame.campaign.packs import open_pack
from slopegame.cli.output import error_line
from slopegame.errors import MapError, printable
from slopegame.loaders.load import is_pack

_MAX_WIDTH = 40  # of the column of names


@click.command()
@click.argument("pack_name", metavar="[PACK]", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with worlds and medal times.")
def levels(pack_name: str | None, as_json: bool) -> None:
    """List the bundled levels or those of PACK, in the order of play."""
    entries = (Campaign() if pack_name is None else open_pack(_path_of(pack_name))).entries
    width = min(max(len(entry.name) for entry in entries), _MAX_WIDTH)
    for entry in entries:
        if as_json or entry.preview.has_gem is None:  # only loading a Tiled map gives its title
            entry.inspect()
        if not as_json:
            click.echo(f"{entry.name:{width}}  {entry.title}")
        if problem := error_line(entry.path, entry.error) if entry.error else entry.replay_error:
            click.echo(printable(problem), err=True)
    if as_json:
        click.echo(json.dumps([_described(entry) for entry in entries], indent=2))


def _path_of(name: str) -> Path:
    if not (is_pack(name) or os.path.isdir(name)):  # noqa: PTH112 - it may have a level's name
        cause = "this is no pack" if os.path.lexists(name) else "no such pack"
        raise MapError(f"{printable(name)}: {cause}. A pack is a folder or a zip of maps")
    return Path(name)


def _described(entry: Entry) -> dict[str, object]:
    return {
        "name": entry.name,
        "title": entry.title,
        "world": entry.world,
        "bonus": entry.bonus,
        "medals": entry.medals._asdict() if entry.medals else None,
    }
