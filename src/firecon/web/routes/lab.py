"""Setting up a question for the lab, and the jobs that answer it."""

from fastapi import APIRouter, Depends
from pydantic import BaseModel, Field

from firecon.api import setups, suggestions
from firecon.service.lab_queue import jobs
from firecon.service.lab_queue.jobs import Job, WholeJob
from firecon.service.lab_queue.questions import MOST_BATTLES, Question, ShipRequest
from firecon.service.lab_queue.running import MOST_MINUTES
from firecon.service.scenarios import ScenarioRequest
from firecon.web.dependencies import DatabaseDep, Id, QueueDep, refuse_repeated_keys

router = APIRouter(tags=["lab"], dependencies=[Depends(refuse_repeated_keys)])


class Lab(BaseModel):
    games: dict[str, setups.Allowed]
    most_battles: int = Field(description="For each rule set, value or design.")
    most_minutes: int = Field(description="A job is then stopped, and keeps its results so far.")
    most_waiting: int
    most_kept: int


@router.get("/lab")
def about_lab() -> Lab:
    """What a scenario of each game may have, and the limits on jobs."""
    return Lab(
        games=setups.allowed(),
        most_battles=MOST_BATTLES,
        most_minutes=MOST_MINUTES,
        most_waiting=jobs.MOST_WAITING,
        most_kept=jobs.MOST_KEPT,
    )


@router.post("/scenario")
def check_scenario(asked: ScenarioRequest) -> setups.Setup:
    """Each side's points, and what is wrong with its designs."""
    return setups.setup(asked.scenario_document, asked.rule_set)


@router.post("/lab/variables")
def list_variables(asked: ScenarioRequest) -> list[suggestions.Variable]:
    """The usual keys for the `vary` of a balance."""
    return suggestions.of_scenario(asked.scenario_document, asked.rule_set)


@router.post("/lab/changes")
def list_changes(asked: ShipRequest) -> suggestions.Changes:
    """The usual entries for the `add` and `change` of a price."""
    return suggestions.of_ship(asked.design, asked.rule_set)


@router.get("/jobs")
def list_jobs(database: DatabaseDep, queue: QueueDep) -> list[Job]:
    """Every job that is kept, the latest first."""
    listed = jobs.listings(database)
    for job in listed:
        queue.bring_up_to_date(job)
    return listed


@router.post("/jobs", status_code=202)
def add_job(question: Question, database: DatabaseDep, queue: QueueDep) -> WholeJob:
    """Queue a question. Jobs run one at a time, and a full queue gets 429."""
    return read_job(queue.add(question), database, queue)


@router.get("/jobs/{id}")
def read_job(id: Id, database: DatabaseDep, queue: QueueDep) -> WholeJob:
    """One job, with its question and any result."""
    job = jobs.read(database, id)
    queue.bring_up_to_date(job)
    return job


@router.post("/jobs/{id}/cancel")
def cancel_job(id: Id, database: DatabaseDep, queue: QueueDep) -> WholeJob:
    """Stop a job. One that is running takes a moment, and keeps its results so far."""
    queue.cancel(id)
    return read_job(id, database, queue)


@router.delete("/jobs/{id}", status_code=204)
def remove_job(id: Id, queue: QueueDep) -> None:
    """Delete a job and its files, even while it runs."""
    queue.remove(id)
