"""`slopegame levels`: list the bundled levels."""

import json

import click

from slopegame.campaign.levels import Campaign, Entry


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with worlds and medal times.")
def levels(as_json: bool) -> None:
    """List the bundled levels, in the order of play."""
    entries = Campaign().entries
    if as_json:
        click.echo(json.dumps([_described(entry) for entry in entries], indent=2))
        return
    width = max(len(entry.name) for entry in entries)
    for entry in entries:
        click.echo(f"{entry.name:{width}}  {entry.title}")


def _described(entry: Entry) -> dict[str, object]:
    return {
        "name": entry.name,
        "title": entry.title,
        "world": entry.world,
        "bonus": entry.bonus,
        "medals": entry.medals._asdict() if entry.medals else None,
    }
