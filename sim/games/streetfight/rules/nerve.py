"""Testing nerve ("Nerve")."""

from sim.engine.bitsets import count, members
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.board.journal import modifier, use
from sim.games.streetfight.board.sight import gap
from sim.games.streetfight.board.status import (
    among,
    conscious,
    enemies,
    friends,
    has,
    in_play,
    nausea,
    rating,
    side_of,
)
from sim.games.streetfight.rules.throws import throw
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import Rank, Rule, Skill, Throw


@rule
def gone_down(battle: Battle) -> int:
    return battle.out | battle.badly_hurt | battle.knocked_out | battle.lost_nerve


@rule
def is_busted_up(battle: Battle, character: Character, grazed: bool) -> bool:
    """Just after a graze or a wound."""
    rank = character.sheet.rank
    if grazed:
        return rank == Rank.PLUG
    wounds = character.flesh_wounds + character.serious_wounds
    enough = wounds >= battle.book.charts.classes[rank].busted_up
    return enough and (rank != Rank.STREET_LEGEND or character.serious_wounds > 0)


@rare_rule
def count_the_fallen(battle: Battle) -> None:
    """Each tests once, when half his friends are first down. A failure can spread."""
    testing = True
    while testing:
        testing = False
        for i in members(conscious(battle) & ~(battle.lost_nerve | battle.tested_for_friends)):
            character = battle.characters[i]
            fallen = count(friends(battle, character) & gone_down(battle))
            if fallen and 2 * fallen >= count(friends(battle, character)):
                battle.tested_for_friends |= character.bit
                test(battle, character)
                testing = True


@rare_rule
def test(battle: Battle, character: Character) -> None:
    if not among(character, in_play(battle) & ~battle.lost_nerve):
        return
    if has(character, Skill.WHITE_KNIGHT):
        use(battle, character, Skill.WHITE_KNIGHT)
        return
    use(battle, character, Rule.NERVE_TEST)
    if not throw(battle, character, Throw.NERVE, nerve_dice(battle, character), 6):
        battle.lost_nerve |= character.bit
        use(battle, character, Rule.LOST_NERVE)


@rule
def nerve_dice(battle: Battle, character: Character) -> int:
    rules, skills = battle.book.rules, battle.book.skills
    dice = battle.book.charts.classes[character.sheet.rank].nerve
    flesh = rules.nerve_flesh_wound * character.flesh_wounds
    serious = rules.nerve_serious_wound * character.serious_wounds
    dice += modifier(battle, True, character, Rule.FLESH_WOUNDS, flesh)
    dice += modifier(battle, True, character, Rule.SERIOUS_WOUNDS, serious)
    down, own = gone_down(battle), side_of(battle, character).roster
    if count(down & ~own) > count(down & own):
        dice += modifier(battle, True, character, Rule.WINNING, rules.nerve_winning)
    for skill, each in (
        (Skill.NERVES_OF_STEEL, skills.nerves_of_steel),
        (Skill.TRUE_GRIT, skills.true_grit),
        (Skill.PSYCHO, skills.true_grit),
        (Skill.WUSS, skills.wuss),
        (Skill.YELLOW, skills.yellow),
    ):
        dice += modifier(battle, True, character, skill, each * rating(character, skill))
    dice += modifier(battle, True, character, Skill.DRUNK, nausea(battle, character))
    return dice + _leadership(battle, character) + _terror(battle, character)


@rule
def _leadership(battle: Battle, character: Character) -> int:
    """Only one Boss counts: one whose nerve has failed, or else the one who helps most."""
    skills, best, leader = battle.book.skills, 0, character.id
    for i in members(side_of(battle, character).roster):
        boss = battle.characters[i]
        if not has(boss, Skill.BOSS):
            continue
        if among(boss, battle.lost_nerve):
            return modifier(battle, True, boss, Skill.BOSS, skills.boss_broken)
        if among(boss, conscious(battle)):
            dice = skills.boss_far * rating(boss, Skill.BOSS)
            if gap(boss, character) <= skills.boss_inches:
                dice = max(dice, skills.boss_near)
            if dice > best:
                best, leader = dice, i
    return modifier(battle, True, battle.characters[leader], Skill.BOSS, best)


@rule
def _terror(battle: Battle, character: Character) -> int:
    """Only the most Terrifying enemy counts."""
    most, worst = 0, character.id
    for i in members(enemies(battle, character) & conscious(battle) & ~battle.lost_nerve):
        if rating(battle.characters[i], Skill.TERRIFYING) > most:
            most, worst = rating(battle.characters[i], Skill.TERRIFYING), i
    dice = most * battle.book.skills.terrifying
    return modifier(battle, True, battle.characters[worst], Skill.TERRIFYING, dice)
