"""Bringing a saved game of an earlier format up to today's."""

from typing import Any

VERSION = 3


def migrated(game: dict[str, Any], version: int) -> dict[str, Any]:
    """Format 2 only added keys, which have defaults. Damage is left for the schema to find."""
    return dict(_keep_old_rules(game)) if version < 3 else game


def _keep_old_rules(game: dict[str, Any]) -> Any:
    """A game that began before format 3 was judged by plain points."""
    return _with(game, ("plan", "victory", "by"), "points")


def _with(table: Any, path: tuple[str, ...], value: object) -> Any:
    if not path:
        return value
    if not isinstance(table, dict):
        return table
    return table | {path[0]: _with(table.get(path[0], {}), path[1:], value)}
