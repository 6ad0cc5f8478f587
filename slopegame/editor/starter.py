"""What a new map starts as: something that can be played at once, with a hill to drag."""

_COLUMNS = 112
_ROWS = [*[""] * 9, "..P", *[""] * 9, "G".rjust(_COLUMNS - 7, "."), *["#" * _COLUMNS] * 3]

STARTER = "\n".join(
    [
        "@title My level",
        *(row.ljust(_COLUMNS, ".") for row in _ROWS),
        "@curve 0,13 4,13 16,4 20,7 26,3",
        "",
    ]
).encode()
