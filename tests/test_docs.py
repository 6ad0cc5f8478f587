"""The docs are true of the product."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.make_docs import settings_table
from tests.scenes import level_of

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language=""):
    found = re.findall(r"^```(\w*)\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)
    return [code for kind, code in found if kind == language]


def test_the_table_of_settings_is_up_to_date():
    assert text_of("docs/settings.md").endswith(settings_table())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", text_of(page))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readmes_map_can_be_won(slopegame, tmp_path):
    (tmp_path / "hill.txt").write_text(blocks("README.md")[0])
    command = re.search(r"^slopegame (run hill.txt .*)", text_of("README.md"), re.MULTILINE)[1]
    assert slopegame(*command.split()).returncode == 0


def test_the_maps_on_the_formats_page_load():
    maps = [block for block in blocks("docs/maps.md") if "gentle" not in block]
    assert len([level_of(text) for text in maps]) >= 2


def test_the_python_example_runs():
    (example,) = blocks("docs/python.md", "python")
    assert subprocess.run([sys.executable, "-c", example], capture_output=True).returncode == 0
