"""Drawing a new skill ("Skills", "Skill Chits"). A choice goes by the price list."""

from sim.engine.bitsets import members
from sim.engine.dice import any_of, d6, die, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.board.journal import count_use, note
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.numbers import Chit
from sim.games.streetfight.sheets import DOUBLED, SKILL, WARES, rating_in
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import NOBODY, SKILLS, Rule, Skill

_MOST_DRAWS = 200


@rule
def _open_to(battle: Battle, character: Character, had: bool) -> int:
    """The set of skills that he could take. With `had`, only those that he would double."""
    found = 0
    for skill in range(SKILLS):
        held = rating_in(character.sheet.skills, skill)
        if held < battle.book.charts.most_rating[skill] and (held or not had):
            found |= 1 << skill
    return found


@rule
def _worth(battle: Battle, character: Character, skills: int) -> int:
    worth = 0
    for skill in members(skills):
        ware = (DOUBLED if rating_in(character.sheet.skills, skill) else SKILL) + skill
        worth += battle.book.prices.costs[character.sheet.rank * WARES + ware]
    return worth


@rule
def _best(battle: Battle, character: Character, skills: int) -> int:
    """As a set of one, or of none."""
    best = skills & -skills
    for skill in members(skills):
        if _worth(battle, character, 1 << skill) > _worth(battle, character, best):
            best = 1 << skill
    return best


@rule
def _draw(battle: Battle, character: Character) -> Chit:
    charts = battle.book.charts
    return charts.chits[die(battle.dice, stream_of(character.id, 3), charts.chit_count) - 1]


@rule
def _pick(battle: Battle, character: Character, offers: int, liking: int) -> tuple[int, int]:
    """The skills and draws of the best of so many chits that show skills, or with -1 the worst."""
    chosen, draws, open_skills = 0, 0, _open_to(battle, character, False)
    for _ in range(_MOST_DRAWS):
        chit = _draw(battle, character)
        skills = chit.skills & open_skills
        if skills:
            gain = _worth(battle, character, skills) - _worth(battle, character, chosen)
            if not chosen or liking * gain > 0:
                chosen, draws = skills, chit.draws
            offers -= 1
            if not offers:
                break
    return chosen, draws


@rule
def _gain(battle: Battle, character: Character, skills: int) -> None:
    for skill in members(skills):
        character.sheet.skills += 1 << 2 * skill
        count_use(battle, character, Rule.NEW_SKILL)
        note(battle, Event.LEARNED, character.id, NOBODY, skill, 0)


@rare_rule
def learn(battle: Battle, character: Character) -> None:
    """A chit that he cannot use is drawn again."""
    if rating_in(character.sheet.skills, Skill.SIDEWALK_DEMON):
        _gain(battle, character, _best(battle, character, _open_to(battle, character, False)))
        return
    owed, stream = 1, stream_of(character.id, 3)
    for _ in range(_MOST_DRAWS):
        chit, doubles = _draw(battle, character), _open_to(battle, character, True)
        skills, draws = chit.skills & _open_to(battle, character, False), chit.draws
        if chit.picks_from:
            skills, draws = _pick(battle, character, chit.picks_from, 1)
        elif chit.enemy_picks:
            skills, draws = _pick(battle, character, d6(battle.dice, stream), -1)
        elif chit.doubles_by_choice:
            skills = _best(battle, character, doubles)
        elif chit.doubles_at_random and doubles:
            skills = 1 << any_of(battle.dice, stream, doubles)
        if skills or not (chit.skills or chit.doubles_by_choice or chit.doubles_at_random):
            _gain(battle, character, skills)
            owed += draws - 1
        if not owed:
            return
