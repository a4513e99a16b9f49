"""Finding the engine's names in its words, and putting a side's own in their place."""

import re
from collections.abc import Mapping


class Names:
    """`called` gives what to say for each name, and `parts` for a label that follows its `'s`.

    >>> names = Names({"Wasp": "Bogey K7", "Wasp 2": "Wasp 2"}, {"Wasp": {"PDS #3": "PDS"}})
    >>> names.put_in("Wasp's PDS #3 covers Wasp 2."), names.found_in("Wasps sting Wasp 2.")
    ("Bogey K7's PDS covers Wasp 2.", ['Wasp 2'])
    """

    def __init__(
        self, called: Mapping[str, str], parts: Mapping[str, Mapping[str, str]] | None = None
    ) -> None:
        # What has been put in stays as it is, if the words come through again.
        self._called = {**{shown: shown for shown in called.values()}, **called}
        self._parts = parts or {}
        names = "|".join(map(re.escape, sorted(self._called, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)({names or '(?!)'})(?!\w)")

    def found_in(self, words: str) -> list[str]:
        return self._pattern.findall(words)

    def put_in(self, words: str) -> str:
        first, *rest = self._pattern.split(words)
        return first + "".join(
            self._called[name] + self._with_part(name, after)
            for name, after in zip(rest[::2], rest[1::2], strict=True)
        )

    def _with_part(self, name: str, after: str) -> str:
        if name not in self._parts or not after.startswith("'s "):
            return after
        parts = self._parts[name]
        label = max((label for label in parts if after.startswith(label, 3)), key=len, default="")
        return f"'s {parts[label]}{after[3 + len(label) :]}" if label else after
