"""`check` and the solver, in their own processes."""

import pytest

from slopegame.editor.checker import Checker
from slopegame.editor.checks import solve, survey
from tests.app.desktop import wait_until
from tests.editing import FLAT, Hand


def reports_of(task, text, path):
    reports = []
    task(text, path, reports.append)
    return reports


def test_warnings_have_their_places_and_go_when_the_map_changes(tmp_path):
    hand = Hand(tmp_path / "map.txt", FLAT + "@curve 24,6 30,6\n")
    checker = Checker(hand.editor)
    checker.check()
    wait_until(lambda: checker.is_checked, "the check")
    assert checker.problems() == [("a goal is buried in the ground", False, (28.5, 2), None)]
    assert checker.overview.size == (30, 11)
    hand.use("erase").click((26, 6))
    assert not checker.problems() and not checker.is_checked and checker.overview


def test_an_error_that_only_the_whole_map_shows_is_found_too(tmp_path):
    hand = Hand(tmp_path / "map.txt", FLAT + "@landmark oak 3,2\n" * 13)
    checker = Checker(hand.editor)
    checker.check()
    (problem,) = wait_until(checker.problems, "the check")
    assert problem.text.startswith("line 24: @landmark is one too many") and problem.is_error
    assert problem.key == list(hand.editor.document.directives)[-1]


@pytest.mark.slow
def test_the_solver_can_be_stopped_and_finds_a_way(tmp_path):
    checker = Checker(Hand(tmp_path / "map.txt", FLAT).editor)
    checker.solve()
    assert checker.is_solving and not checker.solution.is_final
    checker.stop_solving()
    assert checker.solution is None
    checker.solve()
    wait_until(lambda: not checker.is_solving, "the solver")
    assert checker.solution.message.startswith("found a way")
    assert checker.solution.way[-1][0] > 27 * 32


def test_the_solver_says_how_close_it_came(tmp_path):
    last = reports_of(solve, "###.\n#P#G\n####\n", tmp_path / "map.txt")[-1]
    assert last.is_final and not last.way and last.reached
    assert 52 <= last.closest[0] <= 54 and last.message.startswith("no way found")


def test_a_guessed_start_is_told_in_place(tmp_path):
    found = reports_of(survey, "..G\n###\n", tmp_path / "map.txt")[-1]
    assert [(each.text, each.place) for each in found.warnings] == [
        ("the map has no start, so this is a guess", (16, 32))
    ]
