"""The event log as a Story: of one fight, or of the two by which gangs of Thugs are compared."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sim.games.actors import parties_of
from sim.games.fight.building import Fighter
from sim.games.fight.sheets import MAX_TEAM
from sim.games.fight.telling.attacks import Attacks
from sim.games.fight.telling.entries import Entry
from sim.games.fight.telling.happenings import Happenings
from sim.games.fight.telling.script import Script
from sim.games.fight.terms import Event, Manner
from sim.games.fight.thugs.matchup.arena import Fought
from sim.games.fight.thugs.telling.cast import Party, crowds_of, fighters_of
from sim.games.fight.thugs.telling.notes import Notes
from sim.games.fight.thugs.telling.scene import ThugScene
from sim.games.fight.thugs.telling.turns import ThugTurns
from sim.games.fight.thugs.terms import Note
from sim.games.protocol import Gang
from sim.games.stories import Stage, Step, Story

_OF_NOBODY = (Event.ROUND, Event.TURN, Event.CLOCK, Event.ROUND_ENDS)
_OPENERS = (*_OF_NOBODY, Event.GUARD, Event.EXPLODES, Note.ACTS, Note.THUGS_ACT, Note.THUG_EVENT)
_RELAY = "The Fighters come on one at a time, each when the one before has fallen."


def story_of(fought: Fought, gangs: Sequence[Gang], team: Sequence[Fighter], side: int) -> Story:
    """The Thugs are the gang of that `side`, and the fight has been watched."""
    parties = list(parties_of(gangs).items())
    scenario = _RELAY if len(team) > 1 else ""
    steps = _steps(fought, team, parties[1 - side], gangs[side], parties[side], scenario)
    return Story(Stage("Range"), scenario, dict(parties), "Life Bar", {}, tuple(steps))


def story_of_both(
    fights: Sequence[Fought], gangs: Sequence[Gang], yardstick: Fighter, showings: Sequence[float]
) -> Story:
    """Each fight is a round."""
    parties: list[Party] = list(parties_of(gangs).items())
    neither: Party = f"{yardstick.name} [yardstick]", "hostile"
    scenario = f"Each gang of Thugs meets {yardstick.name}, and the one that does better wins."
    first, second = (
        _steps(fought, [yardstick], neither, gang, party, opening)
        for fought, gang, party, opening in zip(fights, gangs, parties, (scenario, ""), strict=True)
    )
    cleared = dict.fromkeys(key for step in first for key in step.changes)
    second = [replace(x, round=2, turn=x.turn + first[-1].turn) for x in second]
    second[0] = replace(second[0], changes={**cleared, **second[0].changes})
    told = " against ".join(f"{x:.3f} for {y}" for x, (y, _) in zip(showings, parties, strict=True))
    verdict = f"The mean of the Thugs left and the Life Bar taken is {told}."
    if showings[0] == showings[1]:
        verdict += " So the quicker win, or the slower defeat, decides."
    second[-1] = replace(second[-1], lines=(*second[-1].lines, "", verdict))
    everyone = dict([*parties, neither])
    return Story(Stage("Range"), scenario, everyone, "Life Bar", {}, (*first, *second))


def _steps(
    fought: Fought, team: Sequence[Fighter], own: Party, gang: Gang, theirs: Party, opening: str
) -> list[Step]:
    fighters, log = fighters_of(fought.bout, team, own), fought.bout.log
    crowds = crowds_of(fought.scene, gang, theirs, [me.name for me in fighters])
    scene = ThugScene(fought.bout, int(fought.scene.rules.clock), fighters, crowds)
    script = Script(scene)
    turns = ThugTurns(script)
    attacks = Attacks(script, turns.have_hit)
    tellers: dict[Any, Callable[[Entry], None]] = {}
    for narrator in (turns, attacks, Happenings(script, turns), Notes(script, scene, turns)):
        tellers.update(narrator.tellers())
    script.write(*[opening] * bool(opening), "")
    script.write(*(line for me in scene.cast.values() for line in me.introduction()))
    events = log.entries[: scene.known_events].tolist()
    for number, (kind, who, detail, what, amount, _, _) in enumerate(events):
        responds = kind == Event.DECLARES and Manner.REACTION <= what <= Manner.REFLECTION
        opens = number and (kind in _OPENERS or responds)
        if opens:
            script.close()
        if kind == Note.ARRIVES:
            scene.arrive(who - MAX_TEAM, what)
        me = fighters[who] if who < MAX_TEAM else scene.places[who - MAX_TEAM]
        if opens:
            script.begin(None if kind in _OF_NOBODY else me)
        if kind == Event.ROUND:
            scene.begin_round()
        scene.advance(number)
        amount = int(scene.staged(amount)) if kind == Event.EXPLODES else amount
        tellers[kind](entry := Entry(kind, me, what, amount, detail))
        attacks.follow(entry)
    if lost := log.length - len(events):
        script.write("", f"The log is full, and leaves out the last {lost:,} events.")
    script.close()
    return script.steps
