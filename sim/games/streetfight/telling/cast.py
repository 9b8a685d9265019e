"""Who fights, as he was when the fight began."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sim import names
from sim.engine.bitsets import holds
from sim.engine.records import new
from sim.games.actors import ALLEGIANCES, Actor, numbered_names, parties_of
from sim.games.protocol import Gang
from sim.games.streetfight import sheets
from sim.games.streetfight.characters import Firearm, Profile
from sim.games.streetfight.costs import pack_sheet
from sim.games.streetfight.log_terms import Aspect, Event
from sim.games.streetfight.terms import MAX_CHARACTERS, NOBODY, Gun, Rank, Skill, Special, Weapon


@dataclass(frozen=True, eq=False)
class Member(Actor):
    profile: Profile
    points: int

    @property
    def he(self) -> str:
        return "she" if self.profile.woman else "he"

    @property
    def his(self) -> str:
        return "her" if self.profile.woman else "his"

    def fill(self, template: str, **more: object) -> str:
        return template.format(he=self.he, his=self.his, **more)


NO_ONE = Member(NOBODY, "nobody", "neutral", "", Profile(Rank.PLUG), 0)


class Cast:
    def __init__(self, battle: Any, gangs: Sequence[Gang]) -> None:
        self._battle = battle
        self.parties = list(parties_of(gangs))
        self.members: dict[int, Member] = {}
        self.absent: tuple[list[str], list[str]] = ([], [])  # by side, each with the reason
        changes = battle.log.changes[: battle.log.changed]
        # The sheets themselves already show what the fight taught.
        first = changes[(changes["events"] == 0) & (changes["aspect"] == Aspect.SHEET)]
        self._learning = {int(x["subject"]): (int(x["x"]), int(x["amount"])) for x in first}
        for seat, gang in enumerate(gangs):
            self._muster(seat, gang)

    def _sheets(self, seat: int) -> Iterator[tuple[int, Any]]:
        """By id, without the one who was recruited after this fight."""
        battle, side = self._battle, self._battle.sides[seat]
        log = battle.log.entries[: battle.log.length]
        recruited = ((log["kind"] == Event.RECRUITED) & (log["amount"] == seat)).any()
        rows = list(enumerate(side.gang.sheets[: side.gang.length], seat * MAX_CHARACTERS))
        fit = [i for i, x in rows if x.line < 0 and not (x.dead or x.laid_up)]
        newcomer = max((i for i in fit if recruited and not holds(side.roster, i)), default=NOBODY)
        for i, sheet in rows:
            if holds(side.roster, i):
                yield i, battle.characters[i].sheet
            elif i != newcomer:
                yield i, sheet

    def _muster(self, seat: int, gang: Gang) -> None:
        every = numbered_names(gang)
        found, called = list(self._sheets(seat)), []
        for i, sheet in found:
            if sheet.line < 0:
                called.append(f"Recruit {(i - len(every)) % MAX_CHARACTERS + 1}")
            else:
                called.append(every[i % MAX_CHARACTERS])
        for (i, sheet), name in zip(found, names.told_apart(called, "{} ({})"), strict=True):
            if not holds(self._battle.sides[seat].roster, i):
                self.absent[seat].append(f"{name} ({'dead' if sheet.dead else 'laid up'})")
                continue
            profile, side = self._profile(i, sheet), ALLEGIANCES[seat]
            campaign = self._battle.in_campaign
            points = self._cost(profile) if campaign else gang.lines[sheet.line].points
            self.members[i] = Member(
                i, f"{name} [{side}]", side, self.parties[seat], profile, points
            )

    def _profile(self, i: int, sheet: Any) -> Profile:
        rank, skills = self._learning.get(i, (Rank.PLUG, 0))  # zeros are not logged
        guns = sheet.guns[: sheet.gun_count].tolist()
        ratings = ((skill, sheets.rating_in(skills, skill)) for skill in Skill)
        return Profile(
            Rank(rank),
            tuple(Firearm(Gun(gun), Special(special)) for gun, special in guns),
            Weapon(sheet.weapon),
            bool(sheet.shield),
            tuple(each for each in ratings if each[1]),
            bool(sheet.woman),
        )

    def _cost(self, profile: Profile) -> int:
        sheet = new(sheets.Sheet)
        pack_sheet(sheet, profile, 0)
        return int(sheets.cost_of(self._battle.book.prices, new(sheets.Basket), sheet))

    def of_side(self, seat: int) -> list[Member]:
        return [me for me in self.members.values() if me.side == ALLEGIANCES[seat]]
