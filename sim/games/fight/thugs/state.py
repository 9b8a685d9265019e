"""What a fight against Thugs keeps beside the duel's Bout.

A group on the stage is one of the Bout's Fighters, so that the duel's referee can judge it. Its
`life` is its members. The book tracks each group's Range by itself, so each has a line of its own,
on which the Fighter has a place too.
"""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.fight.terms import Conduct, Tally
from sim.games.fight.thugs.terms import MAX_GROUPS, STAGE, Feat, ThugEvent, Trait


class ThugRules(Record):
    clock: int
    at_once: int
    events: bool
    hit_and_run: bool  # no rule, but how the Fighters play
    spread_adds_target: bool
    strength_in_combos: bool
    strength_counts_twice: bool
    unskilled_agility: bool


class Group(Record):
    members: int
    initiative: int  # this and the damage, with any Gun, are die sizes
    accuracy: int
    damage: int
    defense: int
    life_save: int
    threat_level: int
    traits: int


class Place(Record):
    """On the stage. It is empty while its group has no members."""

    number: int  # of the group in its gang
    group: Group
    fighter_x: int  # while he faces another group
    events: int  # the ThugEvents in force
    next_events: int
    crossfire: int  # Thugs who fall as the turn ends
    due: bool  # it has yet to act
    attacks: bool  # in a tie
    stood: int  # where it does so from


class Career(Record):
    """What one group has done."""

    tally: Annotated[Array[int], len(Tally)]  # in this match
    conduct: Annotated[Array[int], len(Conduct)]


class Usage(Record):
    traits: Annotated[Array[int], len(Trait)]
    events: Annotated[Array[int], len(ThugEvent)]
    feats: Annotated[Array[int], len(Feat)]
    saves: int  # Life Saves that were made


class Scene(Record):
    rules: ThugRules
    experts: int  # the ids of the Weapon Experts who have a melee weapon
    own_dice: bool  # the Thugs do not roll what another gang would, though the Fighter does
    count: int  # of groups
    arrived: int
    engaged: int  # the place of the group that the Fighter faces
    poisoner: int  # the number of the group whose Gradual Effect he last took
    # The Fighter's turn.
    expertise: bool  # is still to be spent
    full_agility: bool
    full_defense: bool  # was his before the present action, which it does not hinder
    actions_left: int  # after the present one
    thrashing: bool  # the present one is an extra action
    held: bool  # he is to act after the last group
    shielded: bool  # against simultaneous attacks
    forestalled: int  # the places that his Priority struck in a tie
    places: Annotated[Array[Place], STAGE]
    groups: Annotated[Array[Group], MAX_GROUPS]
    careers: Annotated[Array[Career], MAX_GROUPS]
    usage: Usage
