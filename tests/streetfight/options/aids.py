"""The positions and turns that these tests share. Side a's first man acts on side b's."""

from sim.engine.bitsets import members
from sim.games.streetfight.ai import calls
from sim.games.streetfight.log_terms import Event
from sim.games.streetfight.rules import nerve, wounds
from sim.games.streetfight.terms import RAPIDS, Action, Fall, Grip, Location, Throw, Weapon, Wound
from tests.streetfight.stage import Scene, man

BLANK = 2  # a face that neither hits, trips nor empties a gun
MISS = [BLANK] * 3  # a Ganger's pistol, at close range
ONE_HIT = [6, BLANK, BLANK]
HEAD, CHEST, RIGHT_ARM, LEFT_ARM, BELLY, LEGS = range(1, 7)  # as thrown
GRAZE = [CHEST, 1]
NERVE = {"nerve": True}


def skilled(*skills, **more):
    return {"skills": skills, **more}


def armed(*weapons, **more):
    return {"weapons": weapons, **more}


def duel(a=None, b=None, settings=None, inches=5):
    """Two Gangers with pistols, face to face, unless `a` and `b` say otherwise."""
    return Scene([man(**(a or {}))], [man(at=(10, 10 + inches), **(b or {}))], settings)


def brawl(a=None, b=None, settings=None, inches=1.1):
    """Likewise, but unarmed and in contact."""
    return duel(armed() | (a or {}), armed() | (b or {}), settings, inches)


def behind(kind, scene):
    """Side b's man has that cover, an inch in front of him."""
    return scene.piece(kind, 10, scene.b[0].y - 1, 4, 0.5)


def shoot(scene, dice, grip=Grip.ONE_HANDED, back=False):
    """The number of firing dice in each throw. With `back`, b fires at a."""
    firer, target = (scene.b[0], scene.a[0]) if back else (scene.a[0], scene.b[0])
    scene.turn(firer, Action.FIRE, target, dice, grip=grip)
    return scene.thrown(Throw.FIRING)


def strike(scene, dice, row=Weapon.FIST):
    """The number of attack dice, and then that of defence dice if he defended."""
    scene.turn(scene.a[0], Action.FIGHT, scene.b[0], dice, weapon=row)
    return scene.thrown(Throw.ATTACK) + scene.thrown(Throw.DEFENCE)


def fires_with(scene, count, **more):
    return shoot(scene, [BLANK] * count, **more) == [count]


def fights_with(scene, *counts, row=Weapon.FIST, first=()):
    return strike(scene, [*first, *[BLANK] * sum(counts)], row) == list(counts)


def holds_nerve_on(scene, count, character=None):
    """Whether his test has so many dice. He passes it, if it has any."""
    scene.run(nerve.test, scene.a[0] if character is None else character, dice=[6] * count)
    return scene.thrown(Throw.NERVE) == [count]


def move(scene, dice, character=None, action=Action.MOVE, to=(35, 10)):
    """How far east he got."""
    character = scene.a[0] if character is None else character
    start = float(character.x)
    scene.turn(character, action, dice=dice, x=to[0], y=to[1])
    return round(character.x - start, 6)


def idle(scene, dice=(), character=None):
    """What he does in a turn in which his player would do nothing."""
    scene.turn(scene.a[0] if character is None else character, Action.UNSPENT, dice=dice)
    return Action(scene.events(Event.ORDER)[0].what)


def put_in(scene, character, *sets):
    for name in sets:
        scene.battle[name] |= character.bit


def knock_out(scene, character):
    put_in(scene, character, "knocked_down", "knocked_out")


def hurt(scene, victim, wound=Wound.FLESH_WOUND, location=Location.CHEST, dice=(), by=None):
    """By the other side's first man. The victim needs no turn to recover."""
    by = (scene.a if victim.side else scene.b)[0] if by is None else by
    scene.run(wounds.suffer, by, victim, location, wound, Fall.NONE, dice=dice)
    scene.battle.must_recover &= ~victim.bit


def harm(scene, character=None):
    """In words, what has become of him."""
    character = scene.b[0] if character is None else character
    for name in ("dead", "out_of_action"):
        if scene.is_in(character, name):
            return name.replace("_", " ")
    told = [f"flesh {Location(x).name.lower()}" for x in members(character.fleshed)]
    told += [f"serious {Location(x).name.lower()}" for x in members(character.maimed)]
    if scene.is_in(character, "knocked_down"):
        told.append("out" if scene.is_in(character, "knocked_out") else "down")
    return ", ".join(told)


def place_hits(monkeypatch, location):
    """The firer picks that Location. Returns a list of the choices that he is given, as throws."""
    offers = []

    def choose(battle, firer, seen, choices):
        offers.append([each + 1 for each in members(choices)])
        return location

    monkeypatch.setattr(calls, "location", choose)
    return offers


def card(scene, result):
    """The draw that gives the first card with that result, for the first card of a burst."""
    first = scene.a[0].sheet.guns[0].gun * RAPIDS
    return 1 + sum(scene.battle.book.charts.rapid_fire[first : first + result])
