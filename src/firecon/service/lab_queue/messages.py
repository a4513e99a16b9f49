"""What a job's process tells the server."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    """A job has several stages, such as a pilot and each check, and each counts from 0."""

    stage: int
    done: int  # battles
    expected: int


@dataclass(frozen=True)
class Found:
    title: str
    verdict: str
    cautions: list[str]
    battles_fought: str  # in words
    result: str  # JSON
    csv: str | None  # with no battles there is no table, and no report follows
    whole: bool  # nothing cut it short


@dataclass(frozen=True)
class Reported:
    page: str


@dataclass(frozen=True)
class Failed:
    reason: str


Message = Progress | Found | Reported | Failed
