"""No rule wins by its name: the user's value wins, and any other clash is refused."""

from dataclasses import replace
from itertools import combinations, permutations

import pytest

import firecon
from firecon.core.rules import AddStep, amend_turn
from firecon.core.scoring import Die
from firecon.core.state import Step
from firecon.core.validation.errors import InputError
from firecon.formats.documents import Document
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.design.blueprint import DesignKey
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.shipyard.samples import sample_weapons
from firecon.games.ogre.game import OGRE_NAVAL

NAMES = ["alpha", "zulu"]  # either side of your-rules, and of every built-in rule
BOTH_WAYS = pytest.mark.parametrize("names", list(permutations(NAMES)))
TORPEDO, PDS_POINTS = "weapons.torpedo.attack", "systems.pds.points_per_mass"
BAND = "systems.beam.class-2.attack.band_mu"


def rule(name, base=firecon.HouseRule, **hooks):
    return type("Mine", (base,), {"name": name, "__module__": __name__, **hooks})()


def naval(name, values):
    return rule(name, firecon.NavalRule, amend_tables=lambda _, tables: tables.changed(values))


def changing_system(name, kind, change):
    def amend_tables(self, tables):
        return replace(tables, systems={**tables.systems, kind: change(tables.systems)})

    return rule(name, amend_tables=amend_tables)


def pricing_pds(name, price):
    def change(systems):
        return replace(systems["pds"], points_per_mass=price(systems["pds"].points_per_mass))

    return changing_system(name, "pds", change)


def refitting_beams(name, **changes):
    def refit(self, fitting, entry):
        if fitting.type != "beam":
            return fitting
        new = {key: change(getattr(fitting.attack, key)) for key, change in changes.items()}
        return replace(fitting, attack=replace(fitting.attack, **new))

    return rule(name, refit=refit)


def values(game, *rules, **options):
    return game.rules.table_values(load_rulebook(game, RuleSelection(rules, options)))


def beam(*rules, rank=2, **options):
    weapons = sample_weapons(load_rulebook(FULL_THRUST, RuleSelection(rules, options)))
    return next(each.attack for each in weapons if (each.type, each.rank) == ("beam", rank))


def refusal(job, *arguments):
    with pytest.raises(InputError) as refused:
        job(*arguments)
    return str(refused.value)


@pytest.mark.parametrize("name", NAMES)
def test_the_users_value_wins_over_a_rules(name):
    at_sea, in_space = naval(name, {TORPEDO: 3}), pricing_pds(name, lambda _: 7)
    rule_set = Document({"tables": {TORPEDO: 9}})

    assert values(OGRE_NAVAL, at_sea)[TORPEDO] == 3
    assert values(OGRE_NAVAL, at_sea, **{f"tables.{TORPEDO}": 9})[TORPEDO] == 9
    assert values(OGRE_NAVAL, at_sea, rule_set)[TORPEDO] == 9
    assert values(FULL_THRUST, in_space, **{f"tables.{PDS_POINTS}": 3})[PDS_POINTS] == 3


@BOTH_WAYS
def test_two_values_for_one_entry_are_refused_unless_the_user_gives_it(names):
    at_sea = [naval(name, {TORPEDO: n}) for name, n in zip(names, (3, 5), strict=True)]
    # One of them insists on the book's own price.
    in_space = [pricing_pds(names[0], lambda _: 3), pricing_pds(names[1], lambda _: 5)]
    shown = "(3 or 5)" if names[0] == "alpha" else "(5 or 3)"

    for game, rules, key in ((OGRE_NAVAL, at_sea, TORPEDO), (FULL_THRUST, in_space, PDS_POINTS)):
        assert refusal(values, game, *rules) == (
            f"the rules alpha and zulu disagree on {key} {shown}. Switch one of them off."
        )
        assert values(game, *rules, **{f"tables.{key}": 4})[key] == 4


@BOTH_WAYS
def test_rules_that_agree_or_scale_or_keep_apart_all_apply(names):
    first, second = names
    both = values(
        OGRE_NAVAL, naval(first, {TORPEDO: 3}), naval(second, {TORPEDO: 3, "cruise.keep_clear": 5})
    )
    scaled = pricing_pds(first, lambda n: n * 2), pricing_pds(second, lambda n: n * 5)
    lance = changing_system(first, "lance", lambda systems: replace(systems["needle-beam"]))
    apart = values(FULL_THRUST, lance, scaled[1])

    assert (both[TORPEDO], both["cruise.keep_clear"]) == (3, 5)
    assert values(FULL_THRUST, *scaled)[PDS_POINTS] == 3 * 2 * 5
    assert apart[PDS_POINTS] == 3 * 5
    assert apart["systems.lance.attack.band_mu"] == apart["systems.needle-beam.attack.band_mu"]


@pytest.mark.parametrize("names", list(permutations([*NAMES, "mike"])))
def test_a_clash_that_only_a_third_rule_brings_about_is_refused(names):
    rules = [
        pricing_pds(names[0], lambda n: n + 10),
        pricing_pds(names[1], lambda n: n + 10),
        pricing_pds(names[2], lambda n: min(n, 20) if n > 20 else n),
    ]

    assert PDS_POINTS in refusal(values, FULL_THRUST, *rules)


@BOTH_WAYS
def test_refits_that_disagree_are_refused_and_others_all_apply(names):
    long = refitting_beams(names[0], band_mu=lambda _: 18.0)
    short = refitting_beams(names[1], band_mu=lambda _: 6.0)
    hard = refitting_beams(names[1], by_screen=lambda _: (Die((2,) * 6),))

    assert "alpha and zulu disagree on the class 1 beam's attack.band_mu" in refusal(
        beam, long, short
    )
    assert (beam(long, hard).band_mu, beam(long, hard).die(0).mean) == (18, 2)


@pytest.mark.parametrize("name", NAMES)
def test_a_refit_may_scale_the_users_value_but_not_replace_it(name):
    fixed = refitting_beams(name, band_mu=lambda _: 18.0)
    doubled = refitting_beams(name, band_mu=lambda band: band * 2)

    assert beam(fixed, **{f"tables.{BAND}": 12}).band_mu == 12
    assert beam(fixed, rank=3, **{f"tables.{BAND}": 12}).band_mu == 18
    assert beam(fixed, rank=3, **{"tables.systems.beam.attack.band_mu": 9}).band_mu == 9
    assert beam(doubled, **{f"tables.{BAND}": 9}).band_mu == 18


def test_a_refit_leaves_what_the_user_wrote_of_a_new_weapon():
    def refit(self, fitting, entry):
        attack = fitting.attack and replace(fitting.attack, band_mu=18.0, fires_aft=True)
        return replace(fitting, attack=attack)

    graser = Document({"weapons": {"graser": {"mass": 2, "points": 8, "band_mu": 7, "dice": 1}}})
    rulebook = load_rulebook(FULL_THRUST, RuleSelection([rule("zulu", refit=refit), graser]))

    (attack,) = (each.attack for each in sample_weapons(rulebook) if each.type == "graser")
    assert (attack.band_mu, attack.fires_aft) == (7, True)


def test_two_guides_for_one_topic_are_refused():
    rules = [rule(name, guides=lambda _: {"fire": lambda *_: None}) for name in NAMES]

    assert "alpha and zulu both claim the guide for 'fire'" in refusal(values, FULL_THRUST, *rules)


def test_the_built_in_rules_share_no_guide():
    for one, other in combinations(FULL_THRUST.rules.built_in, 2):
        assert not one().guides().keys() & other().guides().keys()


def test_two_meanings_for_one_design_key_are_refused():
    rules = [
        rule(name, design_keys=(DesignKey("crew", int, default, on=("ship",)),))
        for default, name in enumerate(NAMES)
    ]

    assert "alpha and zulu both claim the design key 'crew'" in refusal(values, FULL_THRUST, *rules)


def adding(name, *steps):
    added = [AddStep(Step(step, print), after) for step, after in steps]
    return rule(name, turn_changes=lambda _: added)


@BOTH_WAYS
def test_added_steps_go_in_one_order_whatever_the_rules_are_called(names):
    rules = [
        adding(names[0], ("morale", "fire"), ("boarding", "fire"), ("prizes", "surrender")),
        adding(names[1], ("surrender", "fire")),
    ]

    turn = amend_turn(
        [Step("fire", print), Step("end", print)], sorted(rules, key=lambda r: r.name)
    )

    assert [step.name for step in turn] == [
        "fire",
        "morale",
        "boarding",
        "surrender",
        "prizes",
        "end",
    ]


PLUGIN = """
from dataclasses import replace
import firecon

class Heavy(firecon.{base}):
    name = "{name}"

    def amend_tables(self, tables):
        return {amended}
"""


@pytest.mark.parametrize(
    ("scenario", "base", "amended", "setting"),
    [
        (
            "all-rules",
            "HouseRule",
            "replace(tables, threshold_needs=(2, 2, 2), cover_range_mu=12.0)",
            {"tables.threshold_needs": [6, 6, 6]},
        ),
        (
            "convoy",
            "NavalRule",
            "tables.changed({'weapons.torpedo': {'attack': 1, 'range': 20}})",
            {f"tables.{TORPEDO}": 9},
        ),
    ],
)
def test_renaming_a_plugin_never_changes_a_battle(tmp_path, scenario, base, amended, setting):
    def events(name):
        path = tmp_path / f"{name}.py"
        path.write_text(PLUGIN.format(base=base, name=name, amended=amended))
        return firecon.battle(scenario, seed=1, plugins=[path], options=setting).events

    assert events("alpha") == events("zulu")
