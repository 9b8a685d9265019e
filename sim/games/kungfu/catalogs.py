"""The game's own lists."""

from collections.abc import Callable

from sim.games.kungfu.book import sample_profile, table
from sim.games.kungfu.costs import book_prices, computed_cost
from sim.games.kungfu.places import Place, book_places
from sim.games.kungfu.scenario_terms import Complication, Plot, Vip
from sim.games.kungfu.settings import words_for
from sim.games.protocol import Row

# What the attacker must do, by Plot.
_AIMS = (
    "Wipe the enemy out.",
    "Carry an object off the table.",
    "Knock a person out, and carry him off the table alive.",
    "Humble the enemy's Protagonist, and then fell him.",
    "Grapple and question enough of the enemy.",
    "Win a duel of the Protagonists, before a witness.",
    "Break two scenic items, before witnesses.",
)
# What changes, by Complication.
_TWISTS = (
    "Nothing.",
    "A trapped treasure lies in the scenery, and earns its last holder a Chi Level.",
    "Darkness hampers shooting, but for demons and vampires.",
    "One Extra changes sides before the first turn.",
    "Rain hampers shooting, and Animals may bolt.",
    "A Crowd fills the table.",
    "Scenery may catch fire as each turn ends.",
)


def catalogs() -> dict[str, Callable[[], list[Row]]]:
    return {
        "traits": _traits,
        "profiles": _profiles,
        "plots": _plots,
        "locations": _locations,
        "location traits": _location_traits,
        "complications": _complications,
        "vips": _vips,
    }


def _traits() -> list[Row]:
    return [
        {
            "name": name,
            "extra": entry.get("extra"),
            "bruiser": entry["protagonist"] if "bruiser_option" in entry else entry.get("extra"),
            "protagonist": entry.get("protagonist"),
        }
        for name, entry in table("traits").items()
    ]


def _profiles() -> list[Row]:
    rows = []
    for name, entry in table("profiles").items():
        profile = sample_profile(name)
        rows.append(
            {
                "name": name,
                "list": entry["list"],
                "type": profile.type,
                "q": profile.q,
                "c": profile.c,
                "printed": profile.printed,
                "computed": computed_cost(profile, book_prices()),
                "traits": profile.trait_list,
                "note": entry.get("note", ""),
            }
        )
    return rows


def _plots() -> list[Row]:
    return [{"name": name, "to_win": aim} for name, aim in zip(words_for(Plot), _AIMS, strict=True)]


def _locations() -> list[Row]:
    return [
        {"name": name, "indoors": place.indoors, "traits": ", ".join(place.traits)}
        for name, place in {"none": Place("none", "none"), **book_places()}.items()
    ]


def _location_traits() -> list[Row]:
    return [
        {
            "name": name,
            "kind": entry.get("kind", "the whole location"),
            "pieces": " to ".join(map(str, dict.fromkeys(entry.get("pieces", ())))),
            "note": f"No effect: {entry['inert']}." if "inert" in entry else "",
        }
        for name, entry in table("features").items()
    ]


def _complications() -> list[Row]:
    twists = zip(words_for(Complication), _TWISTS, strict=True)
    return [{"name": name, "about": about} for name, about in twists]


def _vips() -> list[Row]:
    cast = table("cast")
    return [{"name": "none", "q": None, "c": None, "traits": ""}] + [
        {
            "name": name,
            "q": cast[name]["q"],
            "c": cast[name]["c"],
            "traits": ", ".join(cast[name]["traits"]),
        }
        for name in words_for(Vip)[1:]
    ]
