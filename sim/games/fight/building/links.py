"""What moves ask of each other: follow-ups, Buffs, enhancers, pools and styles."""

from collections.abc import Iterator

from sim.games.fight.building.faults import Fault
from sim.games.fight.building.fighters import Fighter, SpecialMove
from sim.games.fight.building.parts import gathered, listed

_OF_A_POOL = ("Extended Reload", "More Charges", "Special Move Reload")


def link_faults(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    for check in (_named, _follow_up, _one_giver, _pool, _style, _limited_choice):
        yield from check(move, fighter)


def opener_of(move: SpecialMove) -> str:
    """The Element that the move before it must have."""
    return "Opening Throw" if move.has("Multi-Part Throw") else "Opening Move"


def _named(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    changed = [change.move for change in move.changes]
    for name in filter(
        None, (move.follows, move.ends, move.enhances_super, *move.enhances, *changed)
    ):
        if name == move.name:
            yield Fault("it names itself, where it must name another move", unplayable=True)
        elif not fighter.styles_of(move) & fighter.styles_of(fighter.move(name)):
            yield Fault(f"it names {name}, which is in none of its styles")
    if move.ends and not (buff := fighter.move(move.ends)).has("Early Ending"):
        why = f"it ends {move.ends}, which must have Buff and Early Ending"
        yield Fault(why, unplayable=not buff.has("Buff"))
    if move.enhances_super and not fighter.move(move.enhances_super).is_super:
        yield Fault(f"it enhances {move.enhances_super}, which is no Super Move", unplayable=True)
    if move.ends and move.enhances_super:
        yield Fault("the simulator cannot play End Buff with Super Move Enhancer", unplayable=True)
    for change in move.changes:
        if lacked := gathered(change.drop, less=fighter.move(change.move).parts):
            yield Fault(f"{change.move} has no {listed(lacked)} to drop", unplayable=True)


def _follow_up(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    if not move.follows:
        return
    if not fighter.move(move.follows).has(opener_of(move)):
        yield Fault(f"it follows {move.follows}, which lacks {opener_of(move)}", unplayable=True)
    rivals = [
        other.name
        for other in fighter.moves
        if other != move and other.follows == move.follows and opener_of(other) == opener_of(move)
    ]
    if rivals and not move.has("Move Sub-Set"):
        yield Fault(
            f"{listed(rivals)} can also follow {move.follows}. "
            "A sequence has one next move; for a choice of them, use Move Sub-Set."
        )
    before = move
    for _ in fighter.moves:
        before = fighter.move(before.follows) if before.follows else before
    if before.follows and move.follows != move.name:
        yield Fault("the moves that it follows go round in a circle", unplayable=True)


def _one_giver(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    """A row of the sheet has one link of each kind."""
    givers = {
        "Buff": [m.name for m in fighter.moves for change in m.changes if change.move == move.name],
        "Power Enhancer": [m.name for m in fighter.moves if move.name in m.enhances],
    }
    for element, those in givers.items():
        if len(those) > 1:
            why = f"{listed(those)} change it, and the simulator holds one {element} for a move"
            yield Fault(why, unplayable=True)
    taunts = [other for other in fighter.moves if other.has("Taunt Element Addition")]
    if move in taunts[1:]:
        why = f"the simulator holds one Taunt that adds Elements, and he has {taunts[0].name}"
        yield Fault(why, unplayable=True)


def _pool(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    reloads = move.has("Reload") or move.has("Super Reload")
    users = [other for other in fighter.moves if other.own_pool and other.own_pool == move.pool]
    if not users:
        if reloads:
            yield Fault("it has no pool to reload", unplayable=True)
        return
    first = users[0]
    if move.has("Reload") and not first.has("Special Move Reload"):
        yield Fault(f"it reloads {first.name}, which must then have Special Move Reload")
    if move.has("Super Reload") and (first.has("No Reload") or first.has("Special Move Reload")):
        yield Fault(f"it reloads {first.name}, which has No Reload or Special Move Reload")
    if move in users[1:]:
        shares = f"it shares a pool with {first.name}"
        if move.has("No Reload") or first.has("No Reload"):
            yield Fault(f"{shares}, and one with No Reload cannot be shared")
        for name in _OF_A_POOL:
            if move.has(name) != first.has(name):
                yield Fault(f"{shares}, so both or neither must have {name}")


def _style(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    if move.has("End Style") and fighter.styles and fighter.styles_of(move) & 1:
        yield Fault("End Style is not for a move of the Base Style. Give the move its `styles`.")


def _limited_choice(move: SpecialMove, fighter: Fighter) -> Iterator[Fault]:
    limited = any(other.has("Limited Choice") for other in fighter.moves if other.is_super)
    if limited and move.is_super and not move.has("Limited Choice"):
        yield Fault("one Super Move has Limited Choice, so all of them must")
