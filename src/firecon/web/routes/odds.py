"""Exact odds. As on the command line, a question that needs a house rule switches it on."""

from typing import Annotated, Generic, TypeVar

from fastapi import APIRouter
from pydantic import BaseModel, BeforeValidator, Field

from firecon.api import odds, odds_choices
from firecon.core.odds import DescribedOdds, Odds
from firecon.core.odds.ranges import LONGEST_RANGE_MU, RangeMean
from firecon.core.validation.forms import Flag, Name, Number, Whole
from firecon.formats.library import SHIP
from firecon.formats.rulesets import RuleSelection
from firecon.games.fullthrust.arcs import FORE
from firecon.games.fullthrust.houserules.modular_missiles import pricing, questions
from firecon.games.fullthrust.odds import ship_attacks
from firecon.games.fullthrust.odds.attacks import shot_odds
from firecon.games.fullthrust.odds.broadside import Broadside
from firecon.games.ogre.odds.questions import NavalOdds, naval_odds
from firecon.service.requests import NameOrData, Ruled, document
from firecon.web.routes.rules import RulesOfGame

router = APIRouter(prefix="/odds", tags=["odds"])

Result = TypeVar("Result", bound=Odds)
Range = Annotated[Number, Field(description=f"In MU, from 0 to {LONGEST_RANGE_MU:,}.")]
Level = Annotated[Whole, Field(description="One of the choices' `levels`.")]
Screens = Annotated[Whole, Field(description="The target's screen level.")]


def _one_or_more(documented: object) -> BeforeValidator:
    """A plain union would put the names of its branches in a refusal."""
    return BeforeValidator(
        lambda given: given if isinstance(given, list) else [given],
        json_schema_input_type=documented,
    )


class Answer(BaseModel, Generic[Result]):
    odds: Result = Field(description="What `firecon odds` gives with --json.")
    by_range: list[RangeMean] = Field(
        default=[],
        description="The same question's mean at every range. It is empty if range makes no "
        "difference, or if hundreds of weapons have too many bands between them.",
    )


class BeamQuestion(Ruled):
    beam_class: Annotated[list[Whole], _one_or_more(Whole | list[Whole])]
    """Several all fire."""
    range_mu: Range
    fcs: Level = odds.STANDARD_LEVEL
    screens: Screens = 0
    stealth: Level = odds.STANDARD_LEVEL
    ecm: Level = odds.STANDARD_LEVEL


class SalvoQuestion(Ruled):
    pds: Whole = 0
    scatterguns: Whole = 0


class VolleyQuestion(SalvoQuestion):
    range_mu: Range
    launcher: Name | None = None
    """A pattern, such as SML-2x4. Unless given, a launcher with none."""
    salvos: Whole = 1
    missile: Name | None = None
    """Such as ER-SM2. Unless given, the launcher's standard one."""
    warhead: Name | None = None
    guidance: Level = odds.STANDARD_LEVEL
    evade: Whole | None = None
    """Terminal attack points. Unless given, all that the spare range buys."""
    screens: Screens = 0
    stealth: Level = odds.STANDARD_LEVEL
    ecm: Level = odds.STANDARD_LEVEL
    escorts: Whole = 0
    """The target's friends whose ECM counts (RS-8)."""


class MissileQuestion(SalvoQuestion):
    drive: Name = "normal"
    fuel: Whole = 1
    guidance: Name = "normal"
    warheads: Annotated[list[Name], Field(min_length=1, max_length=100)] = ["normal"]
    light_beams: Whole = 0
    """Class 1 beams used as point defence."""
    fighters: Whole = 0
    """Escorting fighters, counted singly."""
    beams: list[Whole] = []
    """The class of each beam that fires at a heavy missile from `range_mu`."""
    range_mu: Range = 6
    screens: Screens = 0


class AttackOddsQuestion(Ruled):
    attacker: NameOrData
    target: NameOrData
    range_mu: Range
    arc: Name = "F"
    """The attacker's arc that the target is in."""
    painter: NameOrData | None = None
    """A friend, near enough, that lends a fire control (SP-1)."""


class NavalQuestion(Ruled):
    weapon: Annotated[list[Name], _one_or_more(Name | list[Name])]
    groups: list[Whole] = []
    """How many of the weapons, in order, make each attack. Unless given, as many as may."""
    target: Name = "hull"
    submerged: Flag = False
    defence: Whole | None = None
    """The target's, in place of its own."""
    ring: Whole | None = None
    """The target's ring in a cruise missile's blast."""


@router.post("/choices")
def list_odds_choices(
    asked: RulesOfGame,
) -> odds_choices.FullThrustChoices | odds_choices.NavalChoices:
    """What the questions of one game may name, under a rule set."""
    if asked.game == "ogre-naval":
        return odds_choices.naval_choices(asked.rule_set)
    return odds_choices.full_thrust_choices(asked.rule_set)


@router.post("/beam")
def ask_beam(asked: BeamQuestion) -> Answer[DescribedOdds]:
    """The damage that one beam or several roll, at a ship of mass 2,000 and thrust 0."""
    ships = odds.beam_and_target(
        RuleSelection(asked.rule_set), **asked.model_dump(exclude={"rules", "range_mu"})
    )
    shot = shot_odds(*ships, odds.checked_range(asked.range_mu))
    return Answer(
        odds=odds.described(shot, ships[0].rulebook), by_range=Broadside(*ships, FORE).by_range()
    )


@router.post("/salvo")
def ask_salvo(asked: SalvoQuestion) -> Answer[DescribedOdds]:
    """The damage of a Fleet Book salvo that has found its target."""
    salvo = odds.salvo_odds(pds=asked.pds, scatterguns=asked.scatterguns, rules=asked.rule_set)
    return Answer(odds=salvo)


@router.post("/volley")
def ask_volley(asked: VolleyQuestion) -> Answer[DescribedOdds]:
    """The damage of a volley under revised-salvos."""
    defences = odds.point_defences(asked.pds, asked.scatterguns)
    request = RuleSelection(asked.rule_set)
    target = odds.volley_target(request, defences, asked.screens, asked.stealth, asked.ecm)
    volley = odds.volley_at(
        target,
        launcher=asked.launcher,
        salvos=asked.salvos,
        missile=asked.missile,
        warhead=asked.warhead,
        guidance=asked.guidance,
        escorts=asked.escorts,
        evade=asked.evade,
    )
    found = volley.odds(odds.checked_range(asked.range_mu))
    return Answer(odds=odds.described(found, target.rulebook), by_range=volley.by_range())


@router.post("/missile")
def ask_missile(asked: MissileQuestion) -> Answer[questions.MissileOdds]:
    """What one missile does to the ship that it attacks, under modular-missiles."""
    rulebook = pricing.with_missiles(asked.rule_set, None, ())
    strike = questions.strike_by(
        rulebook,
        pricing.missile_entry(asked.drive, asked.fuel, asked.guidance, asked.warheads),
        questions.missile_defences(asked.pds, asked.scatterguns, asked.light_beams, asked.screens),
        fighters=asked.fighters,
        beams=asked.beams,
        range_mu=asked.range_mu,
    )
    return Answer(odds=questions.strike_odds(strike, rulebook), by_range=strike.by_range())


@router.post("/attack")
def ask_attack(asked: AttackOddsQuestion) -> Answer[ship_attacks.AttackOdds]:
    """One turn of a ship's direct fire on another: damage, thresholds and the kill."""
    range_mu = odds.checked_range(asked.range_mu)
    aim = ship_attacks.take_aim(
        RuleSelection(asked.rule_set),
        document(asked.attacker, SHIP),
        document(asked.target, SHIP),
        asked.arc,
        None if asked.painter is None else document(asked.painter, SHIP),
    )
    return Answer(odds=ship_attacks.odds_at(aim, range_mu), by_range=aim.by_range())


@router.post("/naval")
def ask_naval(asked: NavalQuestion) -> Answer[NavalOdds]:
    """The fire of one weapon of Ogre naval or several, all in range."""
    return Answer(odds=naval_odds(**asked.model_dump(exclude={"rules"}), rules=asked.rule_set))
