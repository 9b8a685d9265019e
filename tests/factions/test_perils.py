"""How likely a fight is to kill the party, as matches and sweeps tell it."""

import pytest
from scipy import stats

import sim

STUDY = {"game": "factions", "n": 400, "seed": 2, "progress": False}


def test_a_match_gives_each_sides_chance_of_a_death_and_of_all_dying():
    result = sim.match("police", "soldiers", **STUDY)
    matches, perils = result.matches, result.perils.set_index("side")
    for side, size in (("a", 5), ("b", sim.load_gang("soldiers", game="factions").size)):
        dead = matches[f"dead_of_{side}"]
        for peril, suffered in (("any_die", dead > 0), ("all_die", dead == size)):
            wilson = stats.binomtest(int(suffered.sum()), 400).proportion_ci(method="wilson")
            row = perils.loc[side, [peril, f"{peril}_low", f"{peril}_high"]]
            assert list(row) == pytest.approx([suffered.mean(), *wilson])
    assert f"somebody in Police dies is {perils.loc['a', 'any_die']:.1%}" in repr(result)


def test_a_sweep_gives_them_for_each_cell_and_keeps_them(tmp_path):
    over = {"b.models.Hoodlum.count": [1, 12], "ambushed": ["nobody", "a"]}
    settings = {"b.only": "Hoodlum"}
    sim.sweep("police", "gangsters", over, settings=settings, out=tmp_path, **STUDY)
    (result,) = sim.load(tmp_path)
    chances = result.perils.query("side == 'a'").set_index(list(over))["any_die"]
    assert chances[1, "nobody"] < 0.1 and chances[12, "a"] > 0.6
    titles = [chart.draw().get_suptitle() for chart in result._section().charts]
    assert titles[1:] == [
        f"The chance that {who} in Police dies" for who in ("somebody", "everybody")
    ]


def test_nobody_dies_of_pepper_spray():
    sprayers = {"models.all.weapons": "Pepper Spray"}
    settings = {"a": sprayers, "b": sprayers, "range": 3, "rules.unarmed_reach": 1}
    settings |= {"forbid": "combat-move, full-sprint, step"}
    result = sim.match("police", "police", settings=settings, **STUDY)
    assert result.matches["down_of_a"].any()
    assert not result.perils["any_die"].any()


def test_every_report_says_that_the_dice_are_inferred(tmp_path):
    scenario = tmp_path / "fight.toml"
    study = '[[studies]]\nkind = "match"\na = "police"\nb = "gangsters"\nn = 10\n'
    scenario.write_text(f'game = "factions"\n{study}', encoding="utf-8")
    (result,) = sim.run(scenario, out=tmp_path / "out")
    assert "The dice are inferred" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert "The dice are inferred" in result._repr_html_()
    assert "The dice are inferred" in result.replay(0).text
