"""What a fight teaches, and who is there for the next one ("Experience")."""

from sim.engine.bitsets import members
from sim.engine.dice import d6, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.board.journal import count_use, note
from sim.games.streetfight.board.status import among, has, rating
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules.skill_chits import learn
from sim.games.streetfight.state import FATE, Battle, Character
from sim.games.streetfight.terms import (
    MAX_CHARACTERS,
    NOBODY,
    USES,
    Gun,
    Rank,
    Rule,
    Skill,
    Weapon,
    Wound,
)


@rule
def is_fair_game(battle: Battle, victim: Character) -> bool:
    sheet = victim.sheet
    armed = sheet.gun_count > 0 or sheet.weapon != Weapon.FIST
    return armed and not sheet.woman and not among(victim, battle.senseless | battle.surrendered)


@rule
def take_on(battle: Battle, attacker: Character, victim: Character, shoots: bool) -> None:
    """As a shot or an attack begins."""
    battle.senseless = battle.knocked_out
    deeds = attacker.deeds
    deeds.fought = deeds.fought or attacker.side != victim.side or has(attacker, Skill.EVIL)
    if shoots or among(victim, battle.senseless):
        shameful = not is_fair_game(battle, victim) and not has(attacker, Skill.EVIL)
        deeds.disgraced = deeds.disgraced or shameful


@rule
def credit(battle: Battle, by: Character, victim: Character, wound: int) -> None:
    """For a flesh wound or worse. One who is out of action counts as seriously wounded."""
    if not battle.in_campaign or by.id == victim.id:
        return
    deeds, worth = by.deeds, 1
    if by.side == victim.side or not is_fair_game(battle, victim):
        worth = rating(by, Skill.EVIL)
        if not worth:
            return
        count_use(battle, by, Skill.EVIL)
    deeds.wounded = True
    if wound >= Wound.SERIOUS_WOUND and not among(victim, deeds.victims):
        deeds.victims |= victim.bit
        deeds.victim_count += worth
    if wound == Wound.DEAD:
        deeds.killed = True
        deeds.killed_a_legend = deeds.killed_a_legend or victim.sheet.rank == Rank.STREET_LEGEND


@rare_rule
def after_the_fight(battle: Battle) -> None:
    for number in range(2):
        side = battle.sides[number]
        for row in range(side.gang.length):
            sheet = side.gang.sheets[row]
            sheet.laid_up = max(0, sheet.laid_up - 1)
        for i in members(side.roster):
            character = battle.characters[i]
            character.sheet.dead = among(character, battle.dead)
            if not character.sheet.dead:
                out = among(character, battle.out_of_action)
                extra = battle.book.rulings.out_of_action_misses if out else 0
                character.sheet.laid_up = character.serious_wounds + extra
                _advance(battle, character)
            side.gang.sheets[i % MAX_CHARACTERS] = character.sheet
        if battle.book.rules.recruits:
            _recruit(battle, number)


@rule
def _advance(battle: Battle, character: Character) -> None:
    deeds, rank, rules = character.deeds, character.sheet.rank, battle.book.rules
    if deeds.disgraced or (among(character, battle.surrendered) and not has(character, Skill.EVIL)):
        return
    famous = deeds.victim_count >= rules.victims_for_a_legend or deeds.killed_a_legend
    if (deeds.fought, deeds.killed, famous, False)[rank]:
        count_use(battle, character, Rule.PROMOTION)
        character.sheet.rank += 1
        note(battle, Event.PROMOTED, character.id, NOBODY, character.sheet.rank, 0)
    earned = (False, deeds.killed, deeds.killed, deeds.wounded)[rank]
    bonus = deeds.killed_a_legend and rules.legend_slayers_learn
    for _ in range((1 if earned else 0) + (1 if bonus else 0) if battle.book.options.skills else 0):
        learn(battle, character)


@rule
def _recruit(battle: Battle, number: int) -> None:
    """He has a pistol. In a full gang he takes a dead man's place, if there is one."""
    side, face = battle.sides[number], d6(battle.dice, stream_of(FATE, 2 + number))
    row = side.gang.length
    for earlier in range(row if row == MAX_CHARACTERS else 0):
        row = earlier if side.gang.sheets[earlier].dead else row
    if face < 4 or row == MAX_CHARACTERS:
        return
    side.gang.length = max(side.gang.length, row + 1)
    side.gang.sheets[row] = battle.nobody.sheet
    sheet = side.gang.sheets[row]
    sheet.line, sheet.rank = -1, Rank.GANGER if face == 6 else Rank.PLUG
    sheet.gun_count, sheet.guns[0].gun = 1, Gun.PISTOL
    side.totals.usage[sheet.rank * USES + Rule.RECRUIT] += 1
    note(battle, Event.RECRUITED, NOBODY, NOBODY, sheet.rank, number)
