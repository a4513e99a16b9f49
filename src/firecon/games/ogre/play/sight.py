"""A naval battle, as one side sees it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from firecon.core.events import Reader, Record
from firecon.core.rules import Rule
from firecon.core.validation.names import counted
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.play import reach
from firecon.games.ogre.play.log_reader import NavalLogReader
from firecon.games.ogre.sheets import map_scenes
from firecon.games.ogre.sheets.damage import NavalDamageMarks
from firecon.games.ogre.sheets.record_sheet import unit_card
from firecon.play.log import Transcript
from firecon.play.scenes import Detail, LogLine, Piece, PieceId, Scene
from firecon.play.sight import Sight
from firecon.render.maps.scenes import Setting
from firecon.render.sheets.drawing import svg

_DESTROYER_HULL = 20
_SMALLEST = 0.6


class NavalSight(Sight[NavalBattle]):
    def setting(self) -> Setting:
        return map_scenes.setting(self.battle)

    def scene(self) -> Scene:
        pieces = [self._piece(unit) for unit in self.battle.units]
        return Scene(
            pieces=pieces, features=map_scenes.changes(self.battle), notes=self._notes_on(None)
        )

    def id_of(self, thing: object) -> PieceId:
        assert isinstance(thing, Unit)
        return self._token(f"unit {thing.index}")

    def name_of(self, thing: object) -> str:
        assert isinstance(thing, Unit)
        return thing.name

    def detail(self, piece: PieceId, target: PieceId | None) -> Detail | None:
        unit, quarry = self.find(piece), self.find(target) if target != piece else None
        if not isinstance(unit, Unit):
            return None
        seen, notes = self._seen(unit), self._piece(unit).notes
        card = unit_card(unit.design, NavalDamageMarks.of(seen), unit.name)
        aimed_at = None
        if isinstance(quarry, Unit):
            away = f'{seen.range_to(self._seen(quarry)):.2f}" away'
            notes.append(f"{quarry.name} {'was last seen' if self._lost(quarry) else 'is'} {away}.")
            if quarry.in_play and quarry.side != unit.side and not self._lost(quarry):
                aimed_at = quarry
                notes += reach.why_changed(seen, quarry) if unit.in_play else []
        bands = reach.bands(seen, aimed_at) if unit.in_play else []
        return Detail(sheet=svg(card.drawn(), card.title), bands=bands, notes=notes)

    def lines(
        self,
        events: Iterable[Record],
        earlier: Sequence[Record] = (),
        kept: Transcript | None = None,
    ) -> list[LogLine]:
        """What a unit did while it was hidden stays secret after it is found."""
        self._log_reader = NavalLogReader(self.battle, self.viewer, earlier)
        return super().lines(events, earlier, kept)

    def _reader(self, event: Record) -> Reader:
        self._log_reader.notice(event)
        return self._log_reader

    def _rules(self) -> Sequence[Rule]:
        return self.battle.terms.rulebook.rules

    def _things(self) -> list[Unit]:
        return self.battle.units

    def _lost(self, unit: Unit) -> bool:
        """From this side's sight."""
        return unit.hidden and not self.commands(unit.side)

    def _seen(self, unit: Unit) -> Unit:
        return self._supposed.units[unit.index] if self._lost(unit) else unit

    @cached_property
    def _supposed(self) -> NavalBattle:
        assert self.viewer is not None
        return self.battle.as_seen_by(self.viewer)

    def _piece(self, unit: Unit) -> Piece:
        seen, lost, hull = self._seen(unit), self._lost(unit), unit.design.hull
        drawn = map_scenes.piece(self.battle, seen)
        return Piece(
            id=self.id_of(unit),
            side=unit.side,
            name=unit.name,
            shape="contact" if lost else drawn.shape,
            at=drawn.at,
            state="submerged" if lost and unit.in_play else drawn.state,
            speed=seen.speed() if unit.in_play and not lost else None,
            size=round(max(_SMALLEST, (hull / _DESTROYER_HULL) ** (1 / 3)), 2),
            count=seen.squads if unit.design.squads > 1 else None,
            hull_left=unit.hull_left() / hull if hull and not lost else None,
            objective=drawn.objective,
            notes=[self._last_seen(unit)] if lost else self._state(unit) + self._notes_on(unit),
        )

    def _last_seen(self, unit: Unit) -> str:
        ago = (self.battle.player_turn() - unit.seen_at) // 2
        when = f"{counted(ago, 'turn')} ago" if ago else "this turn"
        return f"hidden: last seen near here {when}"

    def _state(self, unit: Unit) -> list[str]:
        if not unit.in_play:
            return []
        design = unit.design
        strength = f"defence {unit.defence()}"
        if design.hull:
            strength = f"{design.body_name()} {unit.hull_left()} of {design.hull}"
        hindrances = {
            "disabled": unit.is_disabled(),
            "stuck": unit.stuck,
            f"cannot move ({unit.held_by})": unit.held_by,
            f"cannot fire ({unit.silenced_by})": unit.silenced_by,
            "hidden from the enemy": unit.hidden,
        }
        move = f'move {unit.speed()}", ' if design.move else ""
        return [
            move + strength,
            unit.footing.name,
            *(note for note, so in hindrances.items() if so),
        ]
