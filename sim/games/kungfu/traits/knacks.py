"""Traits that simply switch off one core rule.

- Danger Sense: nobody gets an ambush bonus against the model.
- Group Fighter: nobody gets an outnumbering bonus against the model.
- Free Disengage: the model leaves hand-to-hand without Free Hacks.
- Ground Fighter: attacks on the model get no bonus for its being Knocked Down. Ruling: when it
  attacks from the ground, its foe has the bonus as usual.
- Fire Into Hand-to-hand: the model may shoot enemies who are fighting its friends.
- Jumper: the model's Chi Leaps cost no Chi.

Good Shot, Long Move and Short Move are plain numbers in `data/traits.toml`.
"""

from sim.engine.jit import rule
from sim.games.kungfu.board.journal import count_use
from sim.games.kungfu.board.status import among, has
from sim.games.kungfu.state import Battle, Model
from sim.games.kungfu.terms import Trait


@rule
def waives(battle: Battle, model: Model, trait: int, live: bool) -> bool:
    """Whether the model has the trait. Ask only when the rule would otherwise apply."""
    if not has(battle, model, trait):
        return False
    if live:
        count_use(battle, model, trait)
    return True


@rule
def disengages_freely(battle: Battle, model: Model, live: bool) -> bool:
    free = not among(model, battle.scene.encumbered)
    return free and waives(battle, model, Trait.FREE_DISENGAGE, live)
