"""Resolving one attack, for a game that is played elsewhere. Nothing is stored."""

from fastapi import APIRouter

from firecon.play.quick_attack import AttackPreview, Resolution
from firecon.service.quick_attacks import AttackRequest, RollRequest

router = APIRouter(prefix="/attack", tags=["play"])


@router.post("/prospect")
def weigh_attack(asked: AttackRequest) -> AttackPreview:
    """Which weapons bear, why the others do not, and the exact odds."""
    return asked.attack().preview()


@router.post("/resolution")
def resolve_attack(asked: RollRequest) -> Resolution:
    """Fire, with real dice or firecon's, and mark the damage and any threshold check."""
    return asked.attack().resolve(asked.faces, asked.handful, asked.roll)
