"""Running dry, jamming, fumbling, and putting a gun right ("Out of Ammo & Jams", "Fix Gun")."""

from sim.engine.bitsets import holds
from sim.engine.jit import rare_rule, rule
from sim.games.streetfight.ai.notes import take_stock
from sim.games.streetfight.board.journal import use
from sim.games.streetfight.board.status import rating
from sim.games.streetfight.rules.hits import THROWN, hit_at, in_the_open
from sim.games.streetfight.rules.throws import one_die
from sim.games.streetfight.rules.wounds import knock
from sim.games.streetfight.state import Battle, Character
from sim.games.streetfight.terms import Fall, Rule, Skill, Throw


@rule
def run_dry(battle: Battle, firer: Character, gun: int) -> None:
    firer.empty |= 1 << gun
    use(battle, firer, Rule.OUT_OF_AMMO)
    if firer.maimed:
        take_stock(battle, firer)  # he may never reload it


@rule
def jam(battle: Battle, firer: Character, gun: int) -> None:
    firer.jammed |= 1 << gun
    use(battle, firer, Rule.JAM)


@rule
def give_up(battle: Battle, firer: Character, guns: int, why: int) -> None:
    firer.carried &= ~guns
    use(battle, firer, why)
    take_stock(battle, firer)


@rule
def after_the_throw(battle: Battle, firer: Character, gun: int, ones: int, sixes: int) -> None:
    clumsiness = rating(firer, Skill.CLUMSY)
    if ones - sixes >= battle.book.rules.jam_margin:
        jam(battle, firer, gun)
    elif clumsiness and ones and ones > sixes - clumsiness:
        use(battle, firer, Skill.CLUMSY)
        jam(battle, firer, gun)
    if ones > sixes and (battle.book.rulings.jams_also_empty or not holds(firer.jammed, gun)):
        run_dry(battle, firer, gun)
    if battle.book.options.fumbles and ones >= battle.book.rules.fumble_ones:
        _fumble(battle, firer, gun)


@rare_rule
def _fumble(battle: Battle, firer: Character, gun: int) -> None:
    """The book leaves this to a gamesmaster. Three of its ideas are equally likely here."""
    use(battle, firer, Rule.FUMBLE)
    face = one_die(battle, firer, Throw.FUMBLE, 1)
    if face <= 2:
        knock(battle, firer, Fall.KNOCKED_DOWN)
    elif face <= 4:
        give_up(battle, firer, 1 << gun, Rule.BROKEN_GUN)
    else:  # not by `hit`, in which a Marksman would pick the worst place
        location = one_die(battle, firer, Throw.LOCATION, 1) - 1
        hit_at(battle, firer, firer, in_the_open(), location, THROWN)


@rule
def fix(battle: Battle, character: Character, gun: int) -> None:
    rules = battle.book.rules
    face = one_die(battle, character, Throw.FIXING, rules.breaks_on + 1)
    if face <= rules.breaks_on:
        give_up(battle, character, 1 << gun, Rule.BROKEN_GUN)
    elif face >= rules.clears_on:
        character.jammed &= ~(1 << gun)
        use(battle, character, Rule.JAM_CLEARED)
