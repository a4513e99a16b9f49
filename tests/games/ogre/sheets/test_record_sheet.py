"""Record sheets of the naval game."""

from xml.etree import ElementTree

import pytest

from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.sheets.damage import NavalDamageMarks
from firecon.games.ogre.sheets.record_sheet import unit_card
from firecon.games.ogre.shipyard.building import build
from firecon.games.ogre.tables import printed_tables
from firecon.render.sheets.drawing import svg
from tests.render.sheets.reading import crossed_off, fleet_of, rows, sheet, tagged, words

ESCORT = {
    "name": "Escort",
    "mode": "sea",
    "draft": "shallow",
    "size": 12,
    "move": 6,
    "hull": 10,
    "weapons": {"heavy-naval-gun": 2, "torpedo": 1, "missile-launcher": 2, "vls": 1},
    "magazine": {"naval-missile": 5, "vls": 4},
}


@pytest.mark.parametrize(("ogre", "band"), [("ogre-mk-iii", 15), ("ogre-mk-v", 20)])
def test_an_ogres_treads_are_in_three_speed_bands(ogre, band):
    drawn = sheet(ogre)

    assert [len(row) for row in rows(drawn, "hull")] == [band] * 3
    assert words(drawn).endswith(f'treads {3 * band} 6" 4" 2"')


def test_uneven_bands_end_where_the_speed_drops():
    # Each band is 3 1/3 boxes: 7 left is still in the first, and 4 left in the second.
    assert rows(sheet(ESCORT), "hull") == [[1, 2, 3, 4], [5, 6, 7], [8, 9, 10]]


def test_weapons_show_their_figures_and_a_box_for_each_mount():
    drawn = sheet(ESCORT)

    assert 'heavy naval gun 6 14" 3 torpedo 6 8" 3 missile launcher 4 20" 4' in words(drawn)
    assert len(tagged(drawn, "mount")) == 6


def test_launchers_share_a_magazine_and_a_vls_has_its_own():
    magazines = tagged(sheet(ESCORT), "magazine")

    assert [(words(m), len(tagged(m, "round"))) for m in magazines] == [
        ("naval missile", 5),
        ("VLS", 4),
    ]


def test_a_small_unit_has_a_defence_and_no_hull():
    drawn = sheet("gev")

    assert 'move 8"+6" · defence 2' in words(drawn)
    assert (len(tagged(drawn, "hull")), len(tagged(drawn, "squad"))) == (0, 1)


def test_a_battles_damage_is_crossed_off():
    design = build(fleet_of(ESCORT).ships[0], printed_tables())
    hurt = Unit(0, 0, 0, "Escort", design)
    hurt.damage = 3
    hurt.use_round(hurt.mounts[2])
    hurt.lose(hurt.mounts[3])  # which takes a round with it

    card = unit_card(design, NavalDamageMarks.of(hurt))
    drawn = ElementTree.fromstring(svg(card.drawn(), card.title))

    assert crossed_off(drawn, "hull") == [1, 2, 3]
    assert crossed_off(drawn, "mount") == [2, 3]
    assert [crossed_off(magazine, "round") for magazine in tagged(drawn, "magazine")] == [[1], []]
