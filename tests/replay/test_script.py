import pytest

from slopegame import Keys, SlopeGameError
from slopegame.replay.script import read_script, ticks


def test_a_script_gives_the_keys_of_each_tick():
    assert list(ticks(read_script("right:2 right+jump:1 left:0 none:1"))) == [
        Keys(right=True),
        Keys(right=True),
        Keys(right=True, jump=True),
        Keys(),
    ]


def test_a_file_may_have_comments_and_any_encoding(tmp_path):
    (tmp_path / "k").write_bytes("# go\r\nRight:2, up:1 # on\r\n\r\n".encode("utf-16"))
    assert read_script(f"@{tmp_path}/k") == read_script("right:2 up:1")


@pytest.mark.parametrize("text", ["", "right", "right:", "right:-1", "right:1.5", ":3", "up:²"])
def test_a_malformed_script_is_refused(text):
    with pytest.raises(SlopeGameError, match="--keys: "):
        read_script(text)


def test_an_error_in_a_file_has_its_place(tmp_path):
    (tmp_path / "k").write_text("right:1\nup:1 fly:2")
    with pytest.raises(SlopeGameError, match="k:2:6: unknown key 'fly'"):
        read_script(f"@{tmp_path}/k")
