"""The price and efficiency studies, as a designer of Kung Fu would use them."""

import json

import pytest

import sim

SMALL = {"n": 24_000, "sample": 50, "across": {}, "seed": 1, "progress": False}


@pytest.fixture(scope="module")
def priced():
    return sim.price(passes=1, search=7500, **SMALL | {"n": 80_000})  # fewer give a noisy list


def rows_of(result):
    return result.summary.set_index(["type", "item"])


def test_a_placebo_is_worth_nothing(priced):
    placebos = priced.summary.query("kind == 'placebo'")
    assert len(placebos) == 3
    assert ((placebos["low"] < 0) & (placebos["high"] > 0)).all()


def test_a_tripled_cost_keeps_its_fair_price_and_is_flagged(priced):
    patch = {"costs.extra.automatic_weapon": 30, "costs.protagonist.eagle_claw": 24}
    tripled = rows_of(sim.price(passes=0, settings={"patch": patch}, **SMALL))
    for item, printed, verdict in (
        (("Extra", "Automatic Weapon"), 30, "overpriced"),
        (("Protagonist", "Eagle Claw"), 24, "underpriced"),
    ):
        before, after = rows_of(priced).loc[item], tripled.loc[item]
        assert (after.printed, after.verdict) == (printed, verdict)
        assert after.low < before.high and before.low < after.high


def test_even_a_rough_list_halves_the_spread(priced):
    before, after = priced.replays["spread"]
    assert after < before / 2
    assert priced.replay_gangs["points"].between(390, 400).all()


def test_the_best_gang_is_sought_at_both_lists(priced):
    assert list(priced.best_gangs["pass"]) == [0, 1]
    assert (priced.best_gangs["low"] > 0.5).all() and (priced.best_gangs["points"] <= 400).all()


def test_the_list_is_a_patch_file_that_prices_gangs(priced, tmp_path):
    priced.patch.save(tmp_path / "prices.toml")
    given = {"patch": tmp_path / "prices.toml", "allow_illegal": True}
    proposed = rows_of(priced)["proposed"]
    detective = sim.load_gang("police", settings=given).lines[0]
    traits = ("Base", "Pistol", "Handcuffs", "Good Shot", "Protected")
    assert detective.points == sum(proposed["Protagonist", name] for name in traits)


def test_a_trial_replays_as_an_ordinary_match(priced):
    for row in range(40):
        outcome, kept = priced.replay(row).outcome, priced.matches.iloc[row]
        assert all(kept[name] == value for name, value in outcome.items())


def test_a_price_study_shows_itself(priced):
    assert priced._repr_html_().count("<img") == 1
    assert [len(chart.draw().axes) for chart in priced._charts()] == [3, 2]


def test_a_trait_of_ones_own_is_priced_but_not_listed(tmp_path):
    (tmp_path / "own.toml").write_text('["$Iron <b>Fist$"]\nprotagonist = 5\nc = 1')
    result = sim.price(passes=0, trait_files=tmp_path / "own.toml", **SMALL | {"n": 8000})
    own, stat = (
        rows_of(result).loc["Protagonist", name] for name in ("$Iron <b>Fist$", "Higher C")
    )
    assert own.verdict == "underpriced" and own.low < stat.fair < own.high
    assert "<b>Fist" not in result._repr_html_()


def test_efficiency_puts_a_big_hero_above_a_frail_one():
    names = ["swat sniper", "Battle Cyborg", "zombie"]
    result = sim.efficiency(profiles=names, n=600, settings={"plot": "random"}, progress=False)
    assert list(result.summary["name"]) == ["Battle Cyborg", "Zombie", "SWAT Sniper"]
    assert list(result.summary["count"]) == [1, 4, 1]
    assert result.summary["objective_per_point"].any()
    assert len(result.plot().axes) == 5
    assert "SWAT Sniper" in str(result.replay(7))
    assert result.replay(7).outcome["activations"] == result.matches["activations"][7]


def test_efficiency_ranks_a_gangs_own_lines():
    result = sim.efficiency("scenarios/gangs/night-market.toml", n=20, progress=False)
    gang = sim.load_gang("scenarios/gangs/night-market.toml")
    assert set(result.summary["name"]) == {line.name for line in gang.lines}


@pytest.mark.parametrize(
    ("study", "options", "cause"),
    [
        ("efficiency", {"profiles": ["Detectiv"]}, "Did you mean 'Detective'"),
        ("efficiency", {"profiles": []}, "a name or a list of names"),
        ("efficiency", {"settings": {"a.policy": "random"}}, "both sides alike"),
        ("price", {"settings": {"forbid": "Pistol"}}, "Pistol cannot be forbidden"),
        ("price", {"trait_files": "nowhere.toml"}, "no such file"),
    ],
)
def test_bad_arguments(study, options, cause):
    with pytest.raises(sim.InputError, match=cause):
        getattr(sim, study)(progress=False, **options)


def test_the_commands_and_the_scenario_kinds(python, tmp_path):
    small = ["-n", 6000, "--sample", 30, "--passes", 1, "--across", "terrain=dense", "--json"]
    (tmp_path / "list.toml").write_text("an older list")
    small += ["--patch", tmp_path / "list.toml", "--overwrite"]
    rows = json.loads(python("-m", "sim", "price", *small))
    big = next(row for row in rows if (row["item"], row["type"]) == ("Big", "Protagonist"))
    assert (
        sim.load_patch(tmp_path / "list.toml").settings["costs.protagonist.big"] == big["proposed"]
    )
    (tmp_path / "both.toml").write_text(
        '[[studies]]\nkind = "efficiency"\nn = 50\nprofiles = ["Zombie"]\n'
        '[[studies]]\nkind = "price"\nn = 6000\nsample = 30\npasses = 0\nacross = {}\n'
    )
    ranked, priced = sim.run(tmp_path / "both.toml", progress=False)
    assert list(priced.summary["fair"][1:]) == pytest.approx([row["fair"] for row in rows[1:]])
    told = python("-m", "sim", "efficiency", "--profile", "zombie", "-n", 50)
    assert told.strip() == str(ranked)
