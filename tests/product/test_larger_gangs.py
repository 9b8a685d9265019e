"""What a gang brings to a scenario: its tags, its Protagonists and its size."""

import sim
from tests.product.files import HERO, extras, refusal

CROOK = {"type": "Protagonist", "traits": ["Acrobat"]}


def tags_of(path):
    return [line.profile.tags for line in sim.load_gang(path).lines]


def test_tags_replace_a_profiles_own(gang_file):
    assert tags_of(gang_file(HERO, extras(5))) == [("good",), ()]
    tagged = gang_file(HERO | {"tags": []}, extras(5) | {"tags": ["Criminal", "demon"]})
    assert tags_of(tagged) == [(), ("criminal", "demon")]
    assert "(tags: criminal, demon)" in repr(sim.load_gang(tagged))


def test_a_bad_tag_is_refused(gang_file):
    told = refusal(sim.load_gang, gang_file(HERO, extras(5) | {"tags": ["crimnal"]}))
    assert "model 2: unknown tag 'crimnal'. Did you mean 'criminal'?" in told
    assert "it should be a list" in refusal(sim.load_gang, gang_file(HERO | {"tags": 3}))


def test_only_a_tagged_gang_kidnaps_the_celebrity(gang_file):
    def kidnappers(*tags):
        gang = gang_file(CROOK | {"tags": tags}, extras(5))
        result = sim.match(gang, "police", n=60, settings={"vip": "celebrity"}, progress=False)
        return set(result.matches["kidnapper"])

    assert kidnappers() == {"none"}
    assert kidnappers("criminal") == {"a", "none"}


def test_the_protagonists_setting_allows_more_of_them(gang_file):
    two, three = (gang_file(HERO | {"count": count}, extras(5)) for count in (2, 3))
    assert "2 Protagonists, and may have 1" in refusal(sim.load_gang, two)
    settings = {"protagonists": 2, "plot": "random"}
    assert "3 Protagonists, and may have 2" in refusal(sim.load_gang, three, settings=settings)
    result = sim.match(two, "triads", n=30, settings=settings, progress=False)
    assert result.models.loc[0, "count"] == 2
    assert not [told for told in result.warnings if "illegal" in told]


def test_full_gangs_of_800_points_play_scenarios_at_chi_level_8(gang_file):
    gang = gang_file(HERO | {"count": 2}, extras(28, "Pistol"))
    settings = dict.fromkeys(["plot", "location", "complication", "vip"], "random")
    result = sim.campaign(
        gang, gang, battles=2, n=15, settings=settings | {"points": 800}, progress=False
    )
    assert set(result.matches.query("battle == 1")["chi_level_of_a"]) == {8}
    assert "over the limit of 400" in refusal(sim.campaign, gang, gang)
