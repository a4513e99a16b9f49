"""The user's library, and what comes with firecon."""

from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query

from firecon.api import catalogue
from firecon.formats.lookup import FLEET, SCENARIO, SHIP
from firecon.service.requests import Data, document
from firecon.service.store import library
from firecon.service.store.library import LibraryItem, Listing, NewItem
from firecon.web.dependencies import DatabaseDep, Id

router = APIRouter(tags=["library"])

_built_ins = cache(catalogue.built_ins)


@router.get("/built-ins")
def list_built_ins() -> list[catalogue.BuiltIn]:
    """The scenarios, fleets and ships that any request may name."""
    return _built_ins()


@router.get("/built-ins/{name}")
def read_built_in(name: str) -> Data:
    """The keys of a built-in's file."""
    return document(name, SHIP, FLEET, SCENARIO).data


@router.get("/library")
def list_library(database: DatabaseDep) -> list[Listing]:
    """All that the user has saved, the latest first."""
    return library.listings(database)


@router.post("/library", status_code=201)
def add_item(item: NewItem, database: DatabaseDep) -> LibraryItem:
    """Save something new. It need not be finished, or legal."""
    return library.add(database, [item])[0]


@router.get("/library/{id}")
def read_item(id: Id, database: DatabaseDep) -> LibraryItem:
    """One saved item, with its data."""
    return library.read(database, id)


@router.put("/library/{id}")
def change_item(
    id: Id,
    item: NewItem,
    revision: Annotated[int, Query(description="The one that was edited. A stale one gets 409.")],
    database: DatabaseDep,
) -> LibraryItem:
    """Replace a saved item."""
    return library.change(database, id, item, revision)


@router.delete("/library/{id}")
def remove_item(id: Id, database: DatabaseDep) -> LibraryItem:
    """Delete an item. It is sent back, so that it can be added again."""
    return library.remove(database, id)
