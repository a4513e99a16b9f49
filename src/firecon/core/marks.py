"""What a battle marks on a piece's record sheet, declared once for cloning, saving and loading."""

from collections.abc import Mapping


class MarkList:
    """The marks that a class declares: each of its attributes, with the value that it has when new.

    A piece derives from that class. A mark is a flag, a number, text, or a list of whole numbers.

    >>> class Wounds:
    ...     hits: int = 0
    ...     fled: bool = False
    >>> marks, scout = MarkList(Wounds), Wounds()
    >>> marks.restore(scout, {"hits": 2})
    >>> marks.to_json(scout)
    {'hits': 2, 'fled': False}
    """

    def __init__(self, declaration: type) -> None:
        self._names = [name for name in vars(declaration) if not name.startswith("_")]

    def copy(self, piece: object, twin: object) -> None:
        for name in self._names:
            setattr(twin, name, _unshared(getattr(piece, name)))

    def to_json(self, piece: object) -> dict[str, object]:
        return {name: _unshared(getattr(piece, name)) for name in self._names}

    def changes(self, piece: object, new: object) -> dict[str, object]:
        """Only the marks in which it differs from a new one."""
        return {k: mark for k, mark in self.to_json(piece).items() if mark != getattr(new, k)}

    def restore(self, piece: object, saved: Mapping[str, object]) -> None:
        """A mark that was not saved stays as new, so adding one needs no migration."""
        for name in self._names:
            if name in saved:
                kind, mark = type(getattr(piece, name)), saved[name]
                if kind is float and isinstance(mark, int):
                    mark = float(mark)
                if type(mark) is not kind:
                    raise TypeError(f"{name} cannot be {mark!r}")
                setattr(piece, name, _unshared(mark))


def _unshared(mark: object) -> object:
    return list(mark) if isinstance(mark, list) else mark
