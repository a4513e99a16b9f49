"""Sending an arm to a process that may not share our disk."""

import io
import pickle
from functools import lru_cache
from typing import Any

from firecon.core.engine.scenario import BaseScenario
from firecon.core.rules.plugins import pickle_recipe
from firecon.core.validation.errors import InputError
from firecon.lab.arms import Arm

MOST_ARMS = 256  # more scenarios than any run has, or each would be set up again and again


class _Packer(pickle.Pickler):
    def reducer_override(self, part: object) -> Any:  # as Pickler declares it
        return pickle_recipe(part) or NotImplemented


def pack(arm: Arm) -> bytes:
    """Its scenario goes apart, so that a worker sets it up once whoever commands."""
    packed_scenario = io.BytesIO()
    try:
        _Packer(packed_scenario).dump(arm.scenario)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        fault = f"a rule or captain cannot be sent to workers ({error})."
        raise InputError(fault, remedy="Define each at the top of a file.") from error
    return pickle.dumps(vars(arm) | {"scenario": packed_scenario.getvalue()})


def unpack(packed_arm: bytes) -> Arm:
    keys = pickle.loads(packed_arm)
    return Arm(**keys | {"scenario": _set_up(keys["scenario"])})


@lru_cache(MOST_ARMS)
def _set_up(packed_scenario: bytes) -> BaseScenario:
    scenario: BaseScenario = pickle.loads(packed_scenario)
    return scenario
