"""Redraw the pictures in sheets.md."""

from pathlib import Path

from firecon.api.sheets.writing import write_sheet

PICTURES = Path(__file__).parent / "pictures"

if __name__ == "__main__":
    write_sheet(PICTURES / "key.toml", PICTURES / "key.svg", force=True)
    write_sheet(
        PICTURES / "key-house-rules.toml", PICTURES / "key-house-rules.svg", rules="all", force=True
    )
    write_sheet("destroyer", PICTURES / "key-naval.svg", force=True)
