"""A Time to Kill's replay: its text, its events and its page."""

import math
import re
from collections import Counter
from unittest import mock

import pytest

import sim
from sim.games import sightings
from sim.games.factions.book import title
from sim.games.factions.log_terms import Defense, Event, Fate, Modifier, Roll
from sim.games.factions.matchup.two_gangs import FactionsMatchup
from sim.games.factions.roster import read_line
from sim.games.factions.telling.entries import PARTS
from sim.games.factions.telling.storyboard import Storyboard
from sim.games.factions.telling.turns import DEEDS
from sim.games.factions.telling.wording import MODIFIERS, ROLLS
from sim.games.factions.telling.wounds import FATES
from sim.games.factions.terms import Action, Skill
from sim.games.phrases import words
from sim.games.protocol import Gang
from sim.games.stories import Figure, Marker, Piece
from tests.product.browser import NAME, Page, start_browser

ARMS = (
    ["M-60", "Tear Gas"],
    ["Katana", "Throwing Knife", "Small Shield"],
    ["Short Bow", "Stun Baton"],
    ["MK3A2", "Smoke", "M84 Stun", "Incendiary"],
    ["XM-25", "Brass Knuckles"],
    [],
    ["USAS-12", "Whip"],
    ["TASER", "Pepper Spray", "Asp"],
    ["Uzi", "M61"],
    [],
    ["Light Crossbow", "Throwing Spear"],
)
ARMOR = (["Helmet", "Helmet Face Mask", "Light Vest"], [], ["Warrior's Apron"], ["Leather Jacket"])
OTHER_DICE = {
    "rulings.botches": True,
    "rulings.terms_are_added": False,
    "rulings.d6_explode": True,
    "rulings.explosions": 3,
    "rulings.untrained_die": 0,
    "rulings.armor_stacks": True,
    "rulings.halves_round_up": False,
}
STRONG = {"attributes": {"Body": 6, "Quickness": 8}}
RANDOM = {"policy": "random", "rulings.round_limit": 25}
VARIANTS = (
    {"range": 8, "terrain": "dense", "enclosed": True},
    RANDOM | {"range": 2},
    RANDOM | {"range": 1, "drawn": False, "rulings.moves_include_a_step": True},
    RANDOM | OTHER_DICE | {"range": 7, "terrain": "dense", "enclosed": True},
    RANDOM | {"range": 3, "rulings.pools_are_summed": True, "ambushed": "b"},
)
POOL = r"(\d+) on (\d+)d(\d+)(?:/(\d))?(?:\+(\d+))? \[([\d +]+)\]"


def gang_of(name, models):
    return Gang("factions", name, tuple(map(read_line, models)))


def motley(shift):
    models = [
        {
            "attributes": {"Body": 3 + number, "Reasoning": 4},
            "talents": {"Power": 4, "Unarmed": 5, "Medicine": 4},
            "skills": {title(skill): (skill + number + shift) % 4 for skill in Skill},
            "weapons": ARMS[(number + shift) % len(ARMS)],
            "armor": ARMOR[(number + shift) % len(ARMOR)],
            "weak_heart": number % 2 == 1,
            "medical_cache": number,
        }
        for number in range(5)
    ]
    return gang_of(f"Motley {shift}", models)


def replay(a="police", b="gangsters", **options):
    return sim.replay(a, b, game="factions", progress=False, **options)


def with_its_board(*gangs, **options):
    with mock.patch.object(Storyboard, "tell", autospec=True, side_effect=Storyboard.tell) as tell:
        return replay(*gangs, **options), tell.call_args.args[0]


def frames(told):
    frame = {}
    for step in told._story.steps:
        frame = {key: x for key, x in (frame | step.changes).items() if x}
        yield frame


def things(frame, kind):
    return [x for x in frame.values() if isinstance(x, kind)]


@pytest.fixture(scope="module")
def fights():
    """Each with its settings."""
    return [
        (replay(motley(index), motley(index + 4), index=index, settings=settings), settings)
        for index in range(len(ARMS))
        for settings in VARIANTS
    ]


def test_every_code_of_the_log_has_its_words():
    _, board = with_its_board()
    assert set(board.tellers) == set(Event) - set(PARTS)
    assert set(board.rolls) == set(ROLLS) == set(Roll)
    assert set(MODIFIERS) == set(Modifier)
    assert set(FATES) == set(Fate) - {Fate.BOTCH}  # its roll tells it
    assert set(DEEDS) == set(Action) - {Action.DEFEND, Action.UNSPENT}  # which are never ordered


def test_the_fights_of_these_tests_have_nearly_everything(fights):
    seen = {
        (x.kind, x.what) for told, _ in fights for step in told._story.steps for x in step.events
    }
    for kind, codes in (("roll", Roll), ("fate", FATES), ("order", DEEDS), ("defense", Defense)):
        missing = [code for code in codes if (kind, words(code)) not in seen]
        assert len(missing) <= len(codes) // 5, missing
    for told, _ in fights:
        assert not re.search(r"nobody\b(?! left)|None|[{}]|\.\.|, [,.]", told.text)


def test_it_says_that_the_dice_are_inferred_and_how_they_are_read():
    told = replay()
    assert "The dice are inferred" in told.text.splitlines()[1]
    assert "gives its highest die" in re.search("<header>.*</header>", told.html(), re.S)[0]
    assert "gives the sum" in replay(settings={"rulings.pools_are_summed": True}).text


def test_a_pool_is_what_its_dice_come_to(fights):
    for told, settings in fights:
        for amount, dice, sides, divisor, bonus, faces in re.findall(POOL, told.text):
            first = [int(face) for face in faces.split() if "+" not in face]
            added = sum(int(face) for face in faces.split() if "+" in face)
            total = (sum if settings.get("rulings.pools_are_summed") else max)(first) + added
            rounded = math.ceil if settings.get("rulings.halves_round_up", True) else math.floor
            assert len(first) == int(dice) and max(first) <= int(sides)
            assert int(amount) == rounded(total / int(divisor or 1)) + int(bonus or 0), faces


def test_the_parts_of_a_sum_add_up_to_the_total_that_counted(fights):
    sums = 0
    for told, _ in fights:
        for row in told.events.query("kind in ('roll', 'defense')").itertuples():
            found = re.search(r": (-?\d+ (?:on|base|dots)\b[^=]*) = (-?\d+)", row.text)
            if row.what == "passive":
                step = told._story.steps[row.step]
                assert any(re.search(f"Passive Defense .* = {row.amount}.$", x) for x in step.lines)
            elif found and "botch" not in row.text:
                assert int(found[2]) == row.amount, row.text
        for parts, total in re.findall(r": (-?\d+ (?:on|base|dots)\b[^=\n]*) = (-?\d+)", told.text):
            assert sum(int(part.split()[0]) for part in parts.split(", ")) == int(total), parts
            sums += 1
    assert sums > 5000


def test_damage_follows_from_its_roll_protection_multiplier_and_absorb(fights):
    hit = (
        r"(\d+) ([A-Za-z ]*)Damage(?:, -(\d+) Protection = (\d+))?, x([\d/]+) .* = (\d+)\.\n"
        r".*(?:=|makes it) (-?\d+)(?:, a botch)?, which leaves (\d+|no) "
    )
    hits = 0
    for told, settings in fights:
        rounded = math.ceil if settings.get("rulings.halves_round_up", True) else math.floor
        found = re.findall(hit, told.text)
        assert len(found) == (told.events["kind"] == "damage").sum()
        for rolled, _, protection, through, times, multiplied, absorb, left in found:
            assert int(through or rolled) == int(rolled) - int(protection or 0)
            assert rounded(int(through or rolled) * float(times.replace("1/2", ".5"))) == int(
                multiplied
            )
            assert max(0, int(multiplied) - max(0, int(absorb))) == int(left.replace("no", "0"))
        hits += len(found)
    assert hits > 500


def test_every_hit_is_stopped_or_absorbed(fights):
    for told, _ in fights:
        for after in re.findall(r"(?:Hit|Nick) on .*\n((?: {6}.*\n)*)", told.text):
            assert "stops the" in after or "Absorb" in after


def test_what_a_roll_means_is_on_its_own_line(fights):
    for told, _ in fights:
        rolls = told.events.query("kind == 'roll'")
        for what, meaning in (
            ("medicine", ": it will "),
            ("absorb", "leaves"),
            ("stun", "for KO.*: "),
        ):
            assert rolls[rolls["what"] == what]["text"].str.contains(meaning).all()


def test_first_aid_is_told_in_the_fight_and_after_it(fights):
    nurse = {"attributes": {"Reasoning": 5}, "skills": {"First Aid": 3, "Diagnose": 2}}
    nurses = gang_of("Nurses", [nurse | {"count": 16, "weapons": ["Glock M17"]}])
    sniper = gang_of("Sniper", [{"weapons": ["Heavy Crossbow"], "skills": {"Archery": 4}} | STRONG])
    settings = {"range": 65, "terrain": "none", "weights.first_aid": 1}
    settings["a.forbid"] = "combat-move, full-sprint"  # so that they stay beside each other
    text = "".join(replay(nurses, sniper, index=i, settings=settings).text for i in range(4))
    assert re.search(r"Action 1: .* tends .*\n +Medicine", text)
    after = "".join(told.text.partition("After the fight")[2] for told, _ in fights)
    assert re.search(r"Stabilizes the .*\n.* stops bleeding", after)


def test_total_health_runs_unbroken_from_full_to_the_last_frame(fights):
    for told, _ in fights:
        *_, last = frames(told)
        health = {x.name: x.full_life for x in things(last, Figure)}
        for row in told.events.itertuples():
            found = re.search(r"Total Health (\d+) to (\d+)", row.text)
            if found:
                name = row.who if row.kind in ("roll", "bleeds") else row.whom
                assert health[name] == int(found[1]), row.text
                health[name] = int(found[2])
            if found and (left := re.search(r"leaves (\d+) Damage", row.text)):
                assert int(found[2]) == max(0, int(found[1]) - int(left[1]))
        assert health == {x.name: x.life for x in things(last, Figure)}


def test_every_die_in_the_log_is_in_the_events_and_on_the_page():
    with mock.patch.object(
        FactionsMatchup, "logged", autospec=True, side_effect=FactionsMatchup.logged
    ) as logged:
        told = replay(motley(0), motley(4), settings=VARIANTS[3])
    _, battle = FactionsMatchup.logged(*logged.call_args.args)
    log = battle.log.entries[: battle.log.length]
    dice = Counter(log[["amount", "what"]][log["kind"] == Event.DIE].tolist())
    rolls = [roll for step in told._story.steps for roll in step.rolls]
    assert Counter((face, roll.sides) for roll in rolls for face in roll.faces) == dice
    faces = sorted(map(int, " ".join(told.events["dice"].dropna()).split()))
    assert faces == sorted(face for face, _ in dice.elements())


def test_the_last_frame_agrees_with_the_outcome(fights):
    for told, _ in fights:
        *_, last = frames(told)
        assert told.events["round"].max() == told.outcome["rounds"]
        for side in "ab":
            own = [x for x in things(last, Figure) if x.side == side]
            assert len(own) == told.outcome[f"fielded_of_{side}"]
            assert sum("dead" in x.conditions for x in own) == told.outcome[f"dead_of_{side}"]
            assert sum(x.presence == "fallen" for x in own) >= told.outcome[f"down_of_{side}"]


def test_a_step_shows_what_it_tells(fights):
    shown = Counter()
    for told, _ in fights:
        for step, frame in zip(told._story.steps, frames(told), strict=True):
            figures = {x.name: x for x in things(frame, Figure)}
            markers = Counter(x.name for x in things(frame, Marker))
            assert markers["blast"] == sum("the blast reaches" in line for line in step.lines)
            for row in step.events:
                if row.what == "stunned" and "its end" not in step.title:
                    one = figures[row.who]
                    assert "Stunned" in one.conditions or one.presence == "fallen"
                elif row.kind == "blast" and (cloud := re.search(r"(\w+) spreads", row.text)):
                    assert markers[cloud[1]]
            shown += markers
    assert set(shown) == {"blast", "smoke", "gas"}


@pytest.mark.parametrize("metres", [1, 5, 20, 55, 300, 2500])
def test_the_map_holds_everything_and_stays_small_enough_to_read(metres):
    told = replay("soldiers", "assassins", settings={"range": metres, "terrain": "dense"})
    table = told._story.table
    assert table.width == table.depth < 61
    assert bool(table.axes[1].folds) == (metres >= 300)
    drawn = sum(fold.length - (fold.end - fold.start) for fold in table.axes[1].folds)
    assert table.depth + drawn > metres
    for frame in frames(told):
        for x in things(frame, Figure | Piece | Marker):
            assert 0 < x.x < table.width and 0 < x.y < table.depth
    starts = told.events.query("kind == 'placed' and who_side == 'b'")
    assert starts["y"].min() == metres  # the events are of the map, and not of the picture


def test_a_full_log_says_so_and_still_ends_on_the_true_state():
    *_, whole = frames(replay())
    with mock.patch.object(sightings, "CAPACITY", 200):
        told = replay()
    *_, last = frames(told)
    assert "The log is full" in told.text
    pairs = zip(things(last, Figure), things(whole, Figure), strict=True)
    assert all((x.life, x.conditions) == (y.life, y.conditions) for x, y in pairs)


def test_the_page_draws_the_map_and_keeps_names_as_text(tmp_path):
    name = NAME + " {other}"
    gang = gang_of(NAME, [{"profile": "Rifleman", "name": name, "count": 3}])
    told = replay(gang, "soldiers", settings={"range": 300, "terrain": "dense"})
    shot = told.events.query("kind == 'roll' and what == 'attack'").iloc[0]
    assert f"{name} 1 [a] Declares" in told.text
    with start_browser() as browser:
        page = Page(browser, tmp_path)
        page.open(told, f"#{shot['step']}")
        assert page.each(".model .name")[0] == f"{name} 1 [a]"
        assert page.each("main img, #roster b, #log b") == []
        assert len(page.each("#pieces .piece")) == (told.events["kind"] == "piece").sum()
        assert page.each("#strokes .shot") and page.each("#ground .fold")
        assert "loaded" in page.each(".holding")[0]
        assert min(page.each("#figures .base", "getBoundingClientRect().width")) > 10
        assert any("Cover, Protection" in text for text in page.each("#legend > span"))
        assert browser.get_log("browser") == []
