"""What a user's own captain sees of a hidden unit."""

import pytest

from tests.games.ogre.captain.test_own_captain import first_sight


def test_a_hidden_enemy_is_only_a_place_where_it_was_seen():
    view = first_sight(lambda view, _: view, theirs="attack-submarine", rules=["hidden-movement"])

    assert (view.enemies, [each.design for each in view.hidden]) == ([], ["Them"])
    with pytest.raises(ValueError, match="earlier move"):
        view.advice(view.friends[0])
