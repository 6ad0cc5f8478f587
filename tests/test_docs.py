"""The docs are true of the product."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.make_docs import settings_table
from tests.scenes import level_of

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FOLDERS = (
    ".ci",
    ".github",
    "docs",
    "examples",
    "maps",
    "resources",
    "scripts",
    "slopegame",
    "tests",
)
# A word in code type is a path if it has a folder in it, or is the name of a source file. One with
# a part in capitals, such as maps/NAME.txt, stands for many, and .venv is made by the scripts.
PATH = re.compile(r"(?!\.venv/)(\.?[a-z_][a-z0-9_-]*/[a-z0-9_./-]*|\w+\.(py|md|toml|sh|yml))")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language=""):
    found = re.findall(r"^```(\w*)\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)
    return [code for kind, code in found if kind == language]


def test_the_table_of_settings_is_up_to_date():
    assert text_of("docs/settings.md").endswith(settings_table())


def anchors(page):
    """The names by which a link can point at the page's headings."""
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    def works(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    return [link for link in re.findall(r"\]\((?!http)([^)]+)", text_of(page)) if not works(link)]


def missing_paths(page, files):
    """The paths in the page's code spans and shell blocks that none of `files` ends with."""
    code = " ".join(re.findall(r"`([^`\n]+)`", text_of(page)) + blocks(page, "sh"))
    paths = [word for word in code.split() if PATH.fullmatch(word)]
    return [path for path in paths if not any(f.endswith("/" + path.rstrip("/")) for f in files)]


@pytest.fixture(scope="module")
def files():
    found = [*ROOT.iterdir(), *(path for name in FOLDERS for path in (ROOT / name).rglob("*"))]
    # A folder that has been moved may live on in a checkout, holding only compiled files.
    kept = [path for path in found if path.is_file() and path.suffix != ".pyc"]
    relative = [path.relative_to(ROOT) for path in kept]
    return {f"/{each.as_posix()}" for path in relative for each in (path, *path.parents)}


@each_page
def test_links_lead_to_a_file_and_to_its_heading(page):
    assert broken_links(page) == []


@each_page
def test_the_paths_that_a_page_names_exist(page, files):
    assert missing_paths(page, files) == []


def test_a_wrong_link_or_path_is_noticed(tmp_path, files):
    page = tmp_path / "page.md"
    page.write_text(
        "# A tick\n[a](#a-tick) [b](page.md#a-tock) [c](gone.md)\n"
        "`terrain/tiles.py` `gone.py` `terrain/gone` `maps/NAME.txt`\n```sh\nscripts/gone -x\n```"
    )
    assert broken_links(page) == ["page.md#a-tock", "gone.md"]
    assert missing_paths(page, files) == ["gone.py", "terrain/gone", "scripts/gone"]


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
