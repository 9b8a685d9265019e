"""The records from which random gangs are drawn, and into which."""

from typing import Annotated

from sim.engine.records import Array, Record
from sim.games.kungfu import state
from sim.games.kungfu.book import BRUISER, EXTRA, PROTAGONIST
from sim.games.kungfu.terms import MAX_MODELS

MAX_OFFERS = 256
WORD = 32  # offers in each integer of a set
MAX_PICKS = 16  # of one model, with its other form's and each of its Grenades
TYPES = (PROTAGONIST, BRUISER, EXTRA)  # in the order in which they are drawn
PROTAGONISTS, BRUISERS, EXTRAS = range(len(TYPES))


class Offer(Record):
    """A base model, or something to give it."""

    cost: int
    most: int  # times that one model may take it
    clashes: Annotated[Array[int], MAX_OFFERS // WORD]  # sets of offers
    has_needs: bool
    needs: Annotated[Array[int], MAX_OFFERS // WORD]  # one of these
    bruiser_option: bool
    animal: bool
    sword: bool
    shifts: bool
    second_form: bool  # whether the other form may have it
    # What it does to a packed model.
    codes: Annotated[Array[int], 2]  # as in `Form.differs`
    own: int  # its trait number if it is a designer's, and otherwise 0
    powers: int
    q: int
    c: int
    move: int
    form: state.Form


class Shelf(Record):
    """One type's offers: its base, the `choices` after it, and one that counts the other form's."""

    first: int
    choices: int
    least: int
    most: int
    fewest_traits: int
    most_traits: int
    most_models: int
    model: state.Model


class Shop(Record):
    offers: Annotated[Array[Offer], MAX_OFFERS]
    shelves: Annotated[Array[Shelf], len(TYPES)]
    tries: int  # at each gang
    least_budget: int
    most_budget: int
    slack: int  # points that may be left unspent
    fewest_models: int
    most_models: int
    shifter: Annotated[Array[int], 2]  # the codes that Shape-shift gives to both forms
    sword: state.Gang  # of one bare owner and his Flying Sword


class Start(Record):
    """What a side's gang holds before anything is drawn."""

    gang: state.Gang
    of_type: Annotated[Array[int], len(TYPES)]
    animals: int


class DraftLine(Record):
    shelf: int
    count: int
    points: int
    first_form: int  # so many of the picks, and the rest are the other form's
    length: int
    picks: Annotated[Array[int], MAX_PICKS]


class Draft(Record):
    length: int
    points: int
    models: int
    swords: int
    animals: int
    lines: Annotated[Array[DraftLine], MAX_MODELS]
