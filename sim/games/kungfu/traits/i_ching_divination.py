"""I-Ching Divination: three dice are rolled before the match, and each may replace a die of his.

Ruling: that is any Combat die, and any die rolled against his Q, activation included. The enemy's
AI never looks at them.
"""

from sim.engine.bitsets import lowest
from sim.engine.dice import d6, stream_of
from sim.engine.jit import rare_rule
from sim.games.kungfu.board.choices import pick
from sim.games.kungfu.board.journal import log, used
from sim.games.kungfu.log_terms import Event
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Purpose, Trait


@rare_rule
def cast(battle: Battle, model: Model) -> None:
    for _ in range(3):
        model.gifts.omens = model.gifts.omens * 10 + d6(
            battle.dice, stream_of(model.id, Purpose.TEST)
        )
    log(battle, Event.TEST, model.id, -1, Trait.I_CHING_DIVINATION, model.gifts.omens)


@rare_rule
def instead_of_rolling(battle: Battle, model: Model, wanted: int) -> int:
    """The face that he plays, or 0 to roll."""
    faces, omens = 1, model.gifts.omens
    while omens:
        faces, omens = faces | 1 << omens % 10, omens // 10
    # Advice: the lowest that will do, keeping a 5 or a 6 for a roll that needs one.
    useful = faces & -(1 << wanted) & (-1 if wanted >= 5 else (1 << 5) - 1)
    face = pick(battle, model, faces, max(0, lowest(useful)))
    if face:
        used(battle, model, Trait.I_CHING_DIVINATION)
        column = 1
        while model.gifts.omens // column % 10 != face:
            column *= 10
        model.gifts.omens = model.gifts.omens // (10 * column) * column + model.gifts.omens % column
    return face
