"""Settling each part of the scenario that was left to chance ("Scenarios").

The players' own choices, of plot, variant and location, are drawn evenly. The complication and the
V.I.P. are rolled on the book's tables. They are rolled early, but no player sees them until
everyone is deployed.
"""

from sim.engine.codes import plain
from sim.engine.dice import below, stream_of
from sim.engine.jit import rare_rule, rule
from sim.games.kungfu.board.strangers import spare_id
from sim.games.kungfu.locations import reinforcements
from sim.games.kungfu.plots import plot_rules
from sim.games.kungfu.scenario_terms import RANDOM, Plot, Variant, Vip
from sim.games.kungfu.state import Battle
from sim.games.kungfu.terms import TABLE, Purpose

_VIP_APPEARS = 3
_EXPERIMENTS = plain(
    Vip.DINOSAUR,
    Vip.DINOSAUR,
    Vip.SUPER_SOLDIER,
    Vip.CYBORG,
    Vip.TIME_TRAVELLER,
    Vip.TIME_TRAVELLER,
)


@rule
def draw_scenario(battle: Battle) -> None:
    asked = battle.scenario
    if asked.plot | asked.location | asked.complication | asked.vip:
        _draw(battle)


@rare_rule
def _draw(battle: Battle) -> None:
    asked, scene, dice = battle.scenario, battle.scene, battle.dice
    # Every draw is always made, so that fixing one part leaves the others as they were.
    stream = stream_of(TABLE, Purpose.CHOICE)
    plot, location = 1 + below(dice, stream, 6), 1 + below(dice, stream, asked.book_locations)
    thing, captive = Variant.HIDDEN + below(dice, stream, 3), Variant.EXTRA + below(dice, stream, 2)
    complication, appears = 1 + below(dice, stream, 6), 1 + below(dice, stream, 6) >= _VIP_APPEARS
    vip, experiment = 1 + below(dice, stream, 6), _EXPERIMENTS[below(dice, stream, 6)]
    vip = Vip.NONE if not appears else experiment if vip == 6 else vip
    if scene.lost_blades & battle.sides[battle.attacker].roster:  # see `verdict.inherit`
        plot = Plot.TAKE_SOMETHING
    scene.on, scene.first_attacker = True, battle.attacker
    scene.plot = scene.first_plot = _or_drawn(asked.plot, plot)
    scene.location, scene.vip = _or_drawn(asked.location, location), _or_drawn(asked.vip, vip)
    scene.complication = _or_drawn(asked.complication, complication)
    if scene.plot == Plot.TAKE_SOMETHING:
        scene.variant = _or_drawn(asked.thing, thing)
    elif scene.plot == Plot.CAPTURE_SOMEONE:
        has_extras = plot_rules.possible_captives(battle) != 0
        scene.variant = _or_drawn(asked.captive, captive) if has_extras else Variant.CIVILIAN
    if scene.variant == Variant.CIVILIAN:
        scene.aims.hidden_id = _keep_an_id(battle)
    if scene.vip != Vip.NONE:
        scene.guest.spare_id = _keep_an_id(battle)
    reinforcements.remember(battle)


@rule
def _or_drawn(asked: int, drawn: int) -> int:
    return drawn if asked == RANDOM else asked


@rule
def _keep_an_id(battle: Battle) -> int:
    i = spare_id(battle)
    battle.scene.kept_ids |= 1 << i
    return i
