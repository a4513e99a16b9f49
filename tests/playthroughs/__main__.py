"""Rewrite the stored playthroughs: `make playthroughs`."""

from tests.playthroughs.transcripts import PLAYTHROUGHS, STORED, transcript

STORED.mkdir(exist_ok=True)
for name, playthrough in PLAYTHROUGHS.items():
    (STORED / f"{name}.txt").write_text(transcript(playthrough), encoding="utf-8", newline="\n")
