"""The event log as a Story: which events make one step, and who tells each."""

from collections.abc import Sequence
from typing import Any

from sim.games.actors import parties_of
from sim.games.fight.building import Fighter
from sim.games.fight.elements import Element
from sim.games.fight.telling.attacks import Attacks
from sim.games.fight.telling.cast import Member, cast_of
from sim.games.fight.telling.entries import Entry, entries_of
from sim.games.fight.telling.happenings import Happenings
from sim.games.fight.telling.scene import Scene
from sim.games.fight.telling.script import Script
from sim.games.fight.telling.turns import Turns
from sim.games.fight.terms import ELEMENT, Effect, Event, Rule
from sim.games.protocol import Gang
from sim.games.stories import Stage, Story

_OF_NOBODY = (Event.ROUND, Event.TURN, Event.CLOCK, Event.ROUND_ENDS)
_OPENERS = (
    *(Event.DECLARES, Event.GUARD, Event.OUT_OF_REACH, Event.ACTION, Event.STANDS),
    *(Event.ENTERS, Event.EXPLODES, *_OF_NOBODY),
)
_OF_A_DECLARATION = (Rule.CROSS_UP, Rule.FULL_OFFENSE, ELEMENT + Element.RANDOM_EFFECT)
# The log has these just before the defence that they are part of.
_OF_A_DEFENCE = (Rule.FULL_DEFENSE, ELEMENT + Element.CHARGE_BACK)


def _is_rule(entry: Entry, usages: Sequence[int]) -> bool:
    return entry.kind == Event.RULE and entry.what in usages


def _is_a_defence(entry: Entry) -> bool:
    """Full Defense is also an action, and then no Guard follows it."""
    return entry.kind == Event.GUARD or (
        _is_rule(entry, _OF_A_DEFENCE) and entry.then == Event.GUARD
    )


def _springs(entry: Entry) -> bool:
    """Whether it is of a Triggered Interrupt, whose defence is paid for before the log has it."""
    ends = entry.kind == Event.WEARS_OFF and entry.what == Effect.TRIGGERED_INTERRUPT
    return ends or _is_rule(entry, [ELEMENT + Element.TRIGGERED_INTERRUPT])


def _actor(scene: Scene, opener: Entry) -> Member | None:
    """Whose step it is. An attack is the attacker's, though the log has the defence first."""
    if opener.kind in _OF_NOBODY:
        return None
    return scene.foe_of(opener.me) if _is_a_defence(opener) else opener.me


def _opens_a_step(last: Entry, entry: Entry) -> bool:
    if entry.kind == Event.GUARD and _springs(last):
        return False
    if _is_a_defence(entry) and (last.kind == Event.TO_HIT or _is_a_defence(last)):
        return last.kind == Event.GUARD  # two blows at once are one step
    if entry.kind == Event.STEPS:  # unless they come with a move
        declared = last.kind == Event.MOVE or _is_rule(last, _OF_A_DECLARATION)
        at_once = (
            last.kind == Event.STEPS and last.me is not entry.me and last.amount == entry.amount
        )
        return not (declared or at_once)
    if entry.kind == Event.RECOVERS:
        return not entry.detail and not (last.kind == Event.STANDS and last.me is entry.me)
    if _is_rule(entry, [ELEMENT + Element.SUSTAINED_HOLD]):
        return bool(entry.amount)
    return entry.kind in _OPENERS or _is_rule(entry, (Rule.CUT_IN, *_OF_A_DEFENCE))


def _format_of(bout: Any, teams: Sequence[Sequence[Fighter]]) -> str:
    told = []
    if sum(map(len, teams)) > 2:
        told.append("Tag teams." if bout.rules.tag else "A relay, in which each duel is a round.")
    if bout.rules.rounds_to_win > 1:
        told.append(f"The first side with {bout.rules.rounds_to_win} wins takes the match.")
    return " ".join(told)


def story_of(bout: Any, gangs: Sequence[Gang], teams: Sequence[Sequence[Fighter]]) -> Story:
    """`bout` has been played with its log on and watching."""
    cast = cast_of(bout, gangs, teams)
    scene = Scene(bout, cast)
    script = Script(scene)
    turns = Turns(script)
    attacks = Attacks(script, turns.have_hit)
    tellers = {**turns.tellers(), **attacks.tellers(), **Happenings(script, turns).tellers()}
    scenario = _format_of(bout, teams)
    script.write(*[scenario] * bool(scenario), "")
    script.write(*(line for me in cast.values() for line in me.introduction()))
    entries = entries_of(bout.log, scene.known_events, cast)
    for number, entry in enumerate(entries):
        if number and _opens_a_step(entries[number - 1], entry):
            if entry.kind == Event.CLOCK:
                attacks.tell_the_lost()
            script.close()
            script.begin(_actor(scene, entry))
        scene.advance(number)
        tellers[entry.kind](entry)
        attacks.follow(entry)
    script.close()
    if lost := bout.log.length - len(entries):
        script.begin(None)
        scene.skip_to_the_end()
        script.take_as_told()
        script.write("", f"The log is full, and leaves out the last {lost:,} events.")
        script.close()
    return Story(Stage("Range"), scenario, parties_of(gangs), "Life Bar", {}, tuple(script.steps))
