"""Fighting battles on a Dask cluster."""

import logging
import pickle
import re
import threading
import time
import warnings
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any
from uuid import uuid4

from firecon.core.validation.errors import FireconError, InputError, within
from firecon.core.validation.names import quote
from firecon.lab.arms import Arm, Series, fight_batch
from firecon.lab.fingerprints import rules_code, this_firecon
from firecon.lab.interrupts import interrupts_held
from firecon.lab.runners import Runner
from firecon.lab.transfer import MOST_ARMS, pack, unpack

CONNECT_SECONDS = 4.0
POLL_SECONDS = 2.0
NO_WORKERS_SECONDS = 120.0  # how long a run waits when its last worker has gone
ANSWER_SECONDS = 15.0

_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})", re.ASCII)
_SAME = "Install the same on every machine, and restart the workers."

_log = logging.getLogger(__name__)
_one_at_a_time = threading.Lock()  # a worker's threads would share an arm, and gain nothing


@contextmanager
def open_cluster(address: str) -> Iterator[Runner]:
    found = _ADDRESS.fullmatch(address) if isinstance(address, str) else None
    if not found or not 0 < int(found[1]) < 2**16:
        fault = f"{quote(address)} is not an address."
        raise InputError(fault, "scheduler", remedy="Write one such as tcp://10.0.0.5:8786.")
    try:
        import distributed
    except ImportError:
        fault = "a cluster needs Dask."
        raise InputError(fault, "scheduler", remedy='Run: pip install "firecon[cluster]"') from None
    dask: Any = distributed  # most of it has no annotations
    with _dask_log_silenced():
        client = _connect(dask, address)
        try:
            yield _Cluster(client, address)
        except dask.KilledWorker as error:
            fault = "one batch of battles killed several workers."
            raise InputError(
                fault, "scheduler", remedy="Look in their logs for the cause."
            ) from error
        finally:
            with interrupts_held(), suppress(OSError):
                client.close(timeout=CONNECT_SECONDS)


def _connect(dask: Any, address: str) -> Any:
    class Client(dask.Client):  # type: ignore[misc]
        def start(self, **keys: object) -> None:
            """Dask's own timeout does not cover a port that listens and says nothing."""
            try:
                super().start(callback_timeout=1.25 * CONNECT_SECONDS, **keys)
            except TimeoutError:
                self.close()
                raise

    try:
        with warnings.catch_warnings():
            # We check the versions that matter ourselves.
            warnings.simplefilter("ignore", dask.versions.VersionMismatchWarning)
            return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # whatever listens there may answer with anything
        cause = "" if isinstance(error, OSError) else f" ({type(error).__name__}: {error})"
        remedy = "Check the address, or start one with `dask scheduler`."
        fault = f"no Dask scheduler answers at {address}{cause}."
        raise InputError(fault, "scheduler", remedy=remedy) from error


@contextmanager
def _dask_log_silenced() -> Iterator[None]:
    """Dask logs a traceback for each fault that we are about to put into words."""
    logger = logging.getLogger("distributed")
    before = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        logger.setLevel(before)


class _Call:
    """Unpickling it makes the call. So the scheduler sees only bytes, and needs no firecon."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[object, ...]:
        return self._call


@dataclass(eq=False)
class _Batch:
    future: Any
    answer: bytes | None = None


class _Cluster:
    def __init__(self, client: Any, address: str) -> None:
        self._client = client
        self._address = address
        self._pack = lru_cache(MOST_ARMS)(_pack)
        self._order = count()
        self._awaited: weakref.WeakSet[_Batch] = weakref.WeakSet()  # Dask cancels any we drop
        with self._connection_errors():
            self._count_workers()
            if not self._present:
                fault = "the cluster has no workers."
                raise InputError(
                    fault, "scheduler", remedy=f"Start some with `dask worker {address}`."
                )
            self._check_workers()

    def start(self, arm: Arm, seed: int, numbers: range) -> Callable[[], Series]:
        call = pickle.dumps(_Call(_work, this_firecon(), *self._pack(arm), seed, numbers))
        with interrupts_held(), self._connection_errors():
            key, priority = f"firecon-{uuid4().hex}", -next(self._order)
            batch = _Batch(self._client.submit(pickle.loads, call, key=key, priority=priority))
        self._awaited.add(batch)
        return lambda: self._wait(batch)

    def _wait(self, batch: _Batch) -> Series:
        empty_since: float | None = None
        while batch.answer is None:
            with self._connection_errors():
                if time.monotonic() - self._counted >= POLL_SECONDS:
                    self._count_workers()
                with suppress(TimeoutError):
                    self._fetch(batch)
            if self._present or batch.answer is not None:
                empty_since = None
            elif empty_since is None:
                empty_since = time.monotonic()
                _log.warning("The cluster has lost its last worker. Waiting for another.")
            elif time.monotonic() - empty_since > NO_WORKERS_SECONDS:
                fault = "the cluster has no workers left."
                raise InputError(fault, "scheduler", remedy="Start some, and run this again.")
        answer: Series | FireconError = pickle.loads(batch.answer)
        if isinstance(answer, FireconError):
            raise answer
        return answer

    def _fetch(self, batch: _Batch) -> None:
        """Bring home every finished batch with this one: a trip for each would be too slow."""
        error = batch.future.exception(POLL_SECONDS)
        if isinstance(error, ImportError):
            raise _version_mismatch("a worker that joined", error)
        ready = list({batch, *(b for b in self._awaited if b.future.status == "finished")})
        answers = self._ask(self._client.gather, [each.future for each in ready])
        for each, answer in zip(ready, answers, strict=True):
            each.answer = answer
            self._awaited.discard(each)

    def _count_workers(self) -> None:
        self._present = len(self._ask(self._client.nthreads))
        self._counted = time.monotonic()
        self.workers = max(1, self._present)
        self.batch_seconds = max(0.3, self.workers / 50)  # at most 50 batches a second

    def _check_workers(self) -> None:
        """Each batch checks again, for a worker that joins later."""
        call = pickle.dumps(_Call(this_firecon))
        answers = self._ask(self._client.run, pickle.loads, call, on_error="return")
        for worker, theirs in sorted(answers.items()):
            if theirs != this_firecon() and not isinstance(theirs, OSError):  # or it has just gone
                raise _version_mismatch(f"the worker {worker}", theirs)

    def _ask(self, question: Callable[..., Any], *arguments: object, **keys: object) -> Any:
        return self._client.sync(question, *arguments, callback_timeout=ANSWER_SECONDS, **keys)

    @contextmanager
    def _connection_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            fault = f"the cluster at {self._address} stopped answering."
            raise InputError(fault, "scheduler", remedy="Mend it, and run this again.") from error


def _version_mismatch(worker: str, theirs: object, ours: str = "") -> InputError:
    runs = f"runs {theirs}" if isinstance(theirs, str) else f"cannot load firecon ({theirs})"
    return InputError(
        f"{worker} {runs}, and this is {ours or this_firecon()}.", "scheduler", remedy=_SAME
    )


def _pack(arm: Arm) -> tuple[bytes, dict[str, str]]:
    scenario = arm.scenario
    parts = [("rules", rule.name, rule.__module__) for rule in scenario.rulebook.rules]
    parts += [("captain", name, own.__module__) for name, own in scenario.own_captains.items()]
    for place, name, module in parts:
        if module == "__main__":
            remedy = "Move it to a file of its own, and give that in `plugins`."
            raise InputError(f"workers cannot see {name} in your script.", place, remedy=remedy)
    return pack(arm), rules_code(arm)


def _work(ours: str, packed_arm: bytes, code: dict[str, str], seed: int, numbers: range) -> bytes:
    """Run by a worker. A refusal is an answer, so that it arrives just as it was raised."""
    try:
        if this_firecon() != ours:
            raise _version_mismatch("a worker that joined", this_firecon(), ours)
        with _one_at_a_time:
            return pickle.dumps(fight_batch(_unpack(packed_arm, code), seed, numbers))
    except FireconError as error:
        return pickle.dumps(error)


def _unpack(packed_arm: bytes, code: dict[str, str]) -> Arm:
    """A plug-in's file comes with the arm, but an installed rule is the worker's own copy."""
    with within("scheduler"):
        try:
            arm = unpack(packed_arm)
        except (ImportError, AttributeError) as error:
            raise InputError(f"a worker cannot load a plug-in ({error}).", remedy=_SAME) from error
        for name, theirs in rules_code(arm).items():
            if theirs != code.get(name):
                raise InputError(f"a worker has another version of {name}.", remedy=_SAME)
    return arm
