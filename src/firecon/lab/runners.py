"""Where battles are fought: in this process, or in a pool of workers."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from typing import Protocol

from firecon.core.garbage import collect_seldom
from firecon.core.validation.errors import FireconError
from firecon.lab.arms import Arm, Series, fight_batch
from firecon.lab.interrupts import interrupts_held, spare_resource_tracker
from firecon.lab.transfer import MOST_ARMS, pack, unpack

MOST_WORKERS = 61  # Windows allows no more

_BATCH_SECONDS = 0.1
_GLANCE_SECONDS = 0.1
_GRACE_SECONDS = 1.0  # for a dismissed worker to finish its batch


class Runner(Protocol):
    workers: int
    batch_seconds: float  # long enough that handing a batch out costs little

    def start(self, arm: Arm, seed: int, numbers: range) -> Callable[[], Series]:
        """Call what it returns to wait for these battles' results."""


def processors() -> int:
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


@contextmanager
def open_runner(workers: int) -> Iterator[Runner]:
    if workers == 1:
        yield _Alone()
        return
    # Windows can only spawn, so every platform does: there is then one behaviour to test.
    context = multiprocessing.get_context("spawn")
    spare_resource_tracker()
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (lifeline,))
    try:
        yield _Pool(pool, workers)
    except BrokenProcessPool as error:
        raise FireconError(
            "a worker process died.",
            remedy="Try one worker. In a script, start workers only under `if __name__ == "
            '"__main__":`.',
        ) from error
    finally:
        with interrupts_held(), lifeline:
            our_end.close()
            pool.shutdown(cancel_futures=True)


class _Alone:
    workers = 1
    batch_seconds = _BATCH_SECONDS

    def start(self, arm: Arm, seed: int, numbers: range) -> Callable[[], Series]:
        return partial(fight_batch, arm, seed, numbers)


class _Pool:
    batch_seconds = _BATCH_SECONDS

    def __init__(self, pool: ProcessPoolExecutor, workers: int) -> None:
        self.workers = workers
        self._pool = pool
        self._pack = lru_cache(MOST_ARMS)(pack)

    def start(self, arm: Arm, seed: int, numbers: range) -> Callable[[], Series]:
        packed_arm = self._pack(arm)
        with interrupts_held():  # this may start a worker
            return partial(_awaited, self._pool.submit(_work, packed_arm, seed, numbers))


def _awaited(batch: Future[Series]) -> Series:
    """In short spells: on Windows, and in a job of the site, Ctrl-C does not break off a wait."""
    while not batch.done():
        wait([batch], _GLANCE_SECONDS)
    return batch.result()


def _work(packed_arm: bytes, seed: int, numbers: range) -> Series:
    return fight_batch(unpack(packed_arm), seed, numbers)


def _start_worker(lifeline: Connection) -> None:
    """A stop is the parent's to handle. Except on Windows, a worker starts deaf to them all."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
    threading.Thread(target=_follow_parent, args=[lifeline], daemon=True).start()


def _follow_parent(lifeline: Connection) -> None:
    """End when the parent has finished or been killed, even from a battle that never would."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    time.sleep(_GRACE_SECONDS)
    os._exit(1)
