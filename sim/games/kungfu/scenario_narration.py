"""The words for what a scenario adds to a replay."""

from sim.games.kungfu.scenario_terms import Deed, Feature, Happening

GOAL_NAMES = ("the object", "the Artefact", "the Loved One")
BIN_CONTENTS = ("", "nothing", "Smelly Stuff", "litter", "Hard Missiles", "a gun", "a corpse")
# One piece of a location trait, where the trait's own name will not do.
PIECE_NAMES: dict[int, str] = {
    Feature.ANGRY_BEES: "beehive",
    Feature.BUILDINGS: "building",
    Feature.DANGEROUS_MACHINERY: "machine",
    Feature.FIRE_HYDRANT: "hydrant",
    Feature.GARBAGE_BINS: "garbage bin",
    Feature.HANGING_CHAINS: "chain",
    Feature.HARD_MISSILES: "pile of hard missiles",
    Feature.ICE_BLOCKS: "ice block",
    Feature.IMPROVISED_TRAMPOLINE: "trampoline",
    Feature.LINEAR_OBSTACLES: "obstacle",
    Feature.SACRED_SCROLLS: "scroll shelf",
    Feature.SOFT_MISSILES: "pile of soft missiles",
    Feature.TANKS_OF_DANGEROUS_STUFF: "tank",
    Feature.TABLES: "table",
    Feature.VEHICLES: "car",
    Feature.HAND_TO_HAND_WEAPONS: "weapon stand",
}
SPENT: dict[int, str] = {
    Feature.ANGRY_BEES: "empty",
    Feature.DANGEROUS_MACHINERY: "off",
    Feature.FIRE_HYDRANT: "burst",
    Feature.GARBAGE_BINS: "open",
    Feature.MANHOLE: "open",
    Feature.SACRED_SCROLLS: "searched",
    Feature.VEHICLES: "wrecked",
}

# `piece` is the one numbered `amount`, and `gang` is that of the player numbered `whom`.
HAPPENINGS = {
    Happening.OBJECTIVE: "An objective is at {place}",
    Happening.FINDS_NOTHING: "      nothing there: {left} left to search",
    Happening.FINDS_IT: "      {who} finds {prize}",
    Happening.OPENS_THE_SAFE: "      {who} gets the safe open",
    Happening.PICKS_UP: "      {who} picks up {prize}",
    Happening.DROPS: "      {who} drops {prize}",
    Happening.CARRIES_OFF: "      {who} carries {prize} off the table",
    Happening.IS_THE_TARGET: "The attacker is after {who}",
    Happening.LEARNS: "  {who} gets answers: {points} so far",
    Happening.DESTROYS_PROPERTY: "      {who} has destroyed an objective: {left} left",
    Happening.UNWITNESSED: "      there are too few witnesses",
    Happening.ROLLS: "      {rule}: the die shows {amount}",
    Happening.WINS_A_CHI_LEVEL: "      Chi Level {amount:+} for {gang}",
    Happening.BEES_SWARM: "      bees swarm from the hive at {place}",
    Happening.BEES_MOVE: "    the bees fly to {place}",
    Happening.BEES_DISPERSE: "      the bees disperse",
    Happening.CROWD_DISPERSES: "      the crowd scatters",
    Happening.HITS_A_BYSTANDER: "      {who} hits a bystander",
    Happening.IS_TRAPPED: "      {who} is trapped in the machinery",
    Happening.BREAKS_FREE: "      {who} breaks free",
    Happening.MACHINE_STOPS: "      the machine at {place} stops",
    Happening.HYDRANT_BURSTS: "      the hydrant at {place} bursts",
    Happening.IS_CHOKING: "      {who} is choking in a chain",
    Happening.IS_UNDER_WATER: "      {who} is under water (turn {amount})",
    Happening.CATCHES_FIRE: "      {who} catches fire",
    Happening.INCENSE_DISSIPATES: "      the incense dissipates",
    Happening.GOES_UNDERGROUND: "      {who} disappears down a manhole",
    Happening.RESURFACES: "  {who} comes up from a manhole at {place}",
    Happening.LOSES_A_WEAPON: "      the weapon of {who} is lost in the paddy",
    Happening.FINDS_A_SPELL: "      {who} finds a scroll of {spell}",
    Happening.FINDS_IN_THE_BIN: "      the bin holds {contents}",
    Happening.PIECE_IS_DESTROYED: "      the {piece} at {place} is destroyed",
    Happening.PIECE_MOVES: "      the {piece} moves to {place}",
    Happening.CAR_IS_WRECKED: "      the car at {place} is wrecked",
    Happening.IS_RUN_DOWN: "      {who} is run down",
    Happening.WALL_IS_BREACHED: "      a wall of the building at {place} is breached",
    Happening.BUILDING_COLLAPSES: "      the building at {place} collapses",
    Happening.LIGHTS_GO_OUT: "      the lights go out",
    Happening.TURNS_TRAITOR: "{who} turns traitor",
    Happening.FIRE_BREAKS_OUT: "      the {piece} at {place} catches fire",
    Happening.FIRE_IS_DOUSED: "      the fire at {place} is doused",
    Happening.THIRD_TURN: "\nAfter the gangs",
    Happening.SIDES_WITH: "      {who} sides with {gang}",
    Happening.HUNTS: "      {who} is after {whom}",
    Happening.PROTECTS: "      {who} has come to protect {whom}",
    Happening.KIDNAPS: "The plot changes: {gang} will kidnap {who}",
    Happening.IS_LOVED_BY: "      {who} is dear to {whom}",
    Happening.RISES: "  {who} rises from the dead",
    Happening.COWERS: "      {who} hides",
    Happening.GRIEVES: "      {who} grieves, and gains Dashing and Boiling Blood",
    Happening.GOES_BERSERK: "      {who} goes berserk",
    Happening.GRATITUDE: "  The Celebrity's gratitude lets the gang play on",
    Happening.STARTS_HUMBLED: "{who} starts Humbled, for a Revenge that failed",
}

_PHRASAL = {
    Deed.SEARCH: "searches",
    Deed.TAKE: None,
    Deed.DROP: None,
    Deed.PUSH: "pushes his cover along",
    Deed.SPRING: "springs off a trampoline",
    Deed.SWITCH_OFF: "tries to switch the machine off",
    Deed.LASH_WITH_A_CHAIN: "lashes out with a chain",
    Deed.BREAK_A_CHAIN: "tries to break the chain",
    Deed.OVERTURN_A_CAR: "tries to overturn a car",
    Deed.GET_IN: "gets into a car",
    Deed.GET_OUT: "gets out of the car",
    Deed.HOTWIRE: "hotwires the car",
    Deed.LAY_TO_REST: "makes sure that a body will not rise",
    Deed.QUESTION: "spends the turn questioning his prisoner",
    Deed.PERSUADE: "spends the turn talking the V.I.P. round",
    Deed.STUDY_THE_SCROLLS: "spends the turn among the scrolls",
    Deed.BREACH_A_WALL: "spends the turn tearing at a wall",
}


def deed_words(deed: Deed) -> str | None:
    """None for a deed that what follows will tell."""
    if deed in _PHRASAL:
        return _PHRASAL[deed]
    verb, *rest = deed.name.lower().split("_")
    return " ".join([f"{verb}s", *rest])
