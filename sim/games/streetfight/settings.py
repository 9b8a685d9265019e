"""Every setting of the game, gathered from the files in `data/`."""

import functools
from collections.abc import Iterator

from sim.games.listings import listed_settings, listed_weights
from sim.games.phrases import words
from sim.games.policies import PolicyBook
from sim.games.restrictions import forbid_settings
from sim.games.streetfight.book import DATA, table
from sim.games.streetfight.costs import cost_settings
from sim.games.streetfight.decks import read_deck, stock_decks
from sim.games.streetfight.restrictions import read_forbidden
from sim.games.streetfight.terms import FARTHEST, Blow, Fall, Feeling, Wound
from sim.settings import Setting, Settings

# What a cell of the hit location chart may say.
CELLS = {
    "graze": (Wound.GRAZE, Fall.NONE),
    **{
        word + (f" and {words(fall)}" if fall else ""): (wound, fall)
        for word, wound in (("flesh", Wound.FLESH_WOUND), ("serious", Wound.SERIOUS_WOUND))
        for fall in Fall
    },
    "out of action": (Wound.OUT_OF_ACTION, Fall.NONE),
    "dead": (Wound.DEAD, Fall.NONE),
}
_OF_A_CLASS = {
    "firing": ("firing dice", (-9, 9)),
    "fighting": ("fighting dice", (-9, 9)),
    "nerve": ("nerve dice", (0, 20)),
    "busted_up": ("wounds before he tests his nerve", (1, 9)),
}


@functools.cache
def policy_book() -> PolicyBook:
    return PolicyBook(listed_weights(table("weights")), DATA / "policies", "balanced")


@functools.cache
def known_settings() -> dict[str, Setting]:
    densities, decks = tuple(table("terrain")["densities"]), tuple(stock_decks())
    known = {
        "setup": Setting("fixed", "How the characters are placed.", choices=("fixed", "random")),
        "terrain": Setting("normal", "How built up the streets are.", choices=densities),
        **policy_book().settings(),
        **forbid_settings(read_forbidden, "mechanics and skills"),
    }
    for side in "ab":
        about = f"What all of gang {side} feel for every enemy, from the start."
        feelings = tuple(map(words, Feeling))
        known[f"{side}.feels"] = Setting("nothing", about, choices=feelings, nothing="nothing")
    known["rulings.rapid_fire_deck"] = Setting(
        "usual", "Ours, since the book prints none.", choices=decks, read_file=read_deck
    )
    return known | listed_settings(table("settings")) | dict(_of_charts()) | cost_settings()


@functools.cache
def defaults() -> Settings:
    return Settings({}, known_settings())


def _of_charts() -> Iterator[tuple[str, Setting]]:
    charts = table("charts")
    for rank, numbers in charts["classes"].items():
        for name, (about, limits) in _OF_A_CLASS.items():
            yield f"classes.{rank}.{name}", Setting(numbers[name], f"His {about}.", limits)
    for grip, bands in charts["firing"].items():
        for band, (inches, dice) in bands.items():
            name = f"firing.{grip}.{band}"
            yield f"{name}_inches", Setting(inches, "Where this range ends.", (0, FARTHEST))
            yield f"{name}_dice", Setting(dice, "The firing dice at this range.", (-9, 20))
    for weapon, row in charts["fighting"].items():
        for name in ("attack", "defend"):
            yield f"fighting.{weapon}.{name}", Setting(row[name], f"Dice to {name}.", (0, 20))
        for face, blow in enumerate(row["blows"], 1):
            choices = tuple(map(words, Blow))
            yield (
                f"fighting.{weapon}.{face}",
                Setting(blow, "A cell.", choices=choices, listed=False),
            )
    for location, row in charts["hit_chart"].items():
        for face, cell in enumerate(row, 1):
            chit = charts["chits"].get(location, {}).get(str(face), cell)
            inherit = functools.partial(_cell, cell, chit)
            setting = Setting(cell, "A cell.", choices=tuple(CELLS), listed=False, inherit=inherit)
            yield f"hit_chart.{location}.{face}", setting


def _cell(of_the_chart: str, of_the_chits: str, settings: Settings) -> str:
    return of_the_chits if settings["chits"] else of_the_chart
