"""Garbage collection, in the processes that are firecon's own."""

import gc

_OBJECTS_BETWEEN_SWEEPS = 50_000


def collect_seldom() -> None:
    """Imports and battles make many objects and few cycles, so most sweeps would find nothing.

    In the server, a full sweep also holds up every open game while it reads their logs.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
