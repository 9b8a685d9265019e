"""Firing through what is in the way ("Ignoring Cover", "Cover Protection")."""

from sim.engine.jit import rule
from sim.games.factions.board.journal import use
from sim.games.factions.board.sight import furniture_of
from sim.games.factions.log_terms import Roll
from sim.games.factions.rules.rolls import check
from sim.games.factions.state import Battle, Character, Sight
from sim.games.factions.terms import NOTHING, TACTIC, Cover, Skill, Tactic


@rule
def places_him(battle: Battle, attacker: Character, sight: Sight) -> bool:
    """The Notice check. Where there is no Cover, it is a shield that he fires through."""
    use(battle, attacker, TACTIC + Tactic.IGNORING_COVER)
    difficulty = battle.book.charts.cover_notice[sight.cover if sight.cover else Cover.MAJOR]
    return check(battle, attacker, Roll.IGNORING_COVER, Skill.NOTICE, difficulty) >= 0


@rule
def in_the_way(battle: Battle, sight: Sight, shielded: bool) -> tuple[int, int]:
    """The Locations that are behind something, and its Protection."""
    covered = battle.book.charts.covered
    if sight.piece != NOTHING:
        kind = furniture_of(battle, sight.piece)
        return covered[kind.cover], kind.protection
    return (covered[Cover.MAJOR], battle.book.rulings.shield_protection) if shielded else (0, 0)
