"""Sending an arm to a process that may not share our disk."""

import io
import pickle
from functools import lru_cache
from typing import Any

from firecon.core.rules.plugins import pickle_recipe
from firecon.core.validation.errors import InputError
from firecon.lab.arms import Arm

MOST_ARMS = 256  # more than any run has, or each would be packed and set up again and again


class _Packer(pickle.Pickler):
    def reducer_override(self, part: object) -> Any:  # as Pickler declares it
        return pickle_recipe(part) or NotImplemented


def pack(arm: Arm) -> bytes:
    packed_arm = io.BytesIO()
    try:
        _Packer(packed_arm).dump(arm)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        fault = f"they cannot be sent to workers ({error})."
        raise InputError(fault, "rules", remedy="Define each at the top of a file.") from error
    return packed_arm.getvalue()


@lru_cache(MOST_ARMS)
def unpack(packed_arm: bytes) -> Arm:
    arm: Arm = pickle.loads(packed_arm)
    return arm
