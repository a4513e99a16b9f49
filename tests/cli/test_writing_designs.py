"""`--sheet`, `--export` and `--share` together."""

from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "flags",
    [
        "gnat --sheet out.svg --export out.txt",
        "gnat --sheet out.png --export out.toml",
        "gnat --export out.toml --paper letter",
        "destroyer --sheet out.svg --share",
    ],
)
def test_a_command_writes_all_of_its_files_or_none(flags, firecon):
    assert firecon(f"ship {flags}").code == 2
    assert list(Path().glob("out.*")) == []
