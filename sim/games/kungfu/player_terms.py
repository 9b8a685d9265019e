"""The vocabulary of the AI, of restricted play and of the behaviour audit."""

from enum import auto

from sim.engine.codes import Codes


class Role(Codes):
    """A policy has a set of weights for each. A model's role changes with what it holds."""

    BRAWLER = auto()
    GUNMAN = auto()
    UNARMED_PROTAGONIST = auto()
    ARMED_PROTAGONIST = auto()


class Tactic(Codes):
    """What `search` can do in place of what its weights advise."""

    AS_ADVISED = auto()
    DEPLOY_ELSEWHERE = auto()
    HOLD = auto()
    ONE_DIE = auto()
    TWO_DICE = auto()
    EVERY_DIE = auto()
    GO_SOONER = auto()
    MOTIVATE = auto()
    RECOVER_CHI = auto()
    BANK_A_DIE = auto()
    CHARGE_AN_EXTRA = auto()
    CHARGE_A_PROTAGONIST = auto()
    SHOOT_AN_EXTRA = auto()
    SHOOT_A_PROTAGONIST = auto()
    TAKE_COVER = auto()
    FALL_BACK = auto()
    MOVE_ELSEWHERE = auto()
    END_IN_COVER = auto()


class Mechanic(Codes):
    """What a side can be forbidden, apart from traits."""

    CHI = auto()
    REACTIONS = auto()
    SHOOTING = auto()
    EXTRA_DICE = auto()
    MOTIVATION = auto()
    FREE_MOVES = auto()
    FOCUSING = auto()


class Conduct(Codes):
    """What is counted for each model: first its actions, and then its own side's turns."""

    MOVING = auto()
    STRIKING = auto()
    SHOOTING = auto()
    TRAITS = auto()
    STUNTS = auto()
    SCENARIO = auto()
    RECOVERING = auto()
    FOCUSING = auto()
    OTHER = auto()
    UNSPENT = auto()
    ACTED = auto()
    FAILED = auto()  # rolled for, and won no action
    CUT_OFF = auto()  # by a turnover
    HELPLESS = auto()
    IDLE = auto()  # passed over, or did nothing with the actions that it won
