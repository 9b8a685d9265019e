"""The gangs and scenarios on which self-play tunes a policy."""

import functools
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from sim.errors import InputError
from sim.games.market import Market
from sim.games.protocol import Game, Gang, Matchup
from sim.rosters import ready_gang
from sim.settings import Settings, resolve
from sim.studies.forbidding import check_forbidden
from sim.studies.plan import LARGEST_SEED, Plan

_MIRRORS = 0.5  # an even match is the one in which better play shows most


@dataclass(frozen=True)
class Part:
    """One sort of gang on one sort of table. With no `gangs`, they are drawn at random."""

    game: Game
    gang_label: str
    gangs: Sequence[Gang]
    settings: Settings

    @property
    def in_scenario(self) -> bool:
        return any(self.settings[part] != plain for part, plain in self.game.parts.items())

    @functools.cached_property
    def _market(self) -> Market:
        return self.game.market(self.settings)

    def draw(self, rng: np.random.Generator) -> Matchup:
        count = 1 if len(self.gangs) == 1 or rng.random() < _MIRRORS else 2
        if self.gangs:
            drawn = [self.gangs[at] for at in rng.choice(len(self.gangs), count, replace=False)]
        else:
            drawn = self._market.gangs(int(rng.integers(LARGEST_SEED)), 0, count)
        return self.game.matchup(drawn[0], drawn[-1], self.settings)


class Field:
    """Its `parts` have equal shares. The plan's gangs, if any, replace stock and random ones."""

    def __init__(self, plan: Plan) -> None:
        game = plan.game
        self.warnings = [
            f"{label}: {told}"
            for label, gang in zip(plan.labels, plan.gangs, strict=True)
            for told in gang.warnings
        ]
        self.gangs: Sequence[Gang] = plan.gangs or self._legal_stock(plan)
        sorts = {"given gangs" if plan.gangs else "stock gangs": self.gangs} if self.gangs else {}
        in_vain = check_forbidden(game, plan.settings, self.gangs, self.gangs)
        if plan.gangs:  # a random gang may have any trait
            self.warnings += in_vain
        else:
            game.market(plan.settings).gangs(0, 0, 1)  # to hear now if none can be drawn
            sorts["random gangs"] = ()
        stages = _stages(game, plan.settings)
        self.parts = [Part(game, *sort, stage) for sort in sorts.items() for stage in stages]
        pairs = itertools.combinations_with_replacement(self.gangs, 2)
        sizes = sorted({len(a.gangs) + len(b.gangs) for a, b in pairs} or {2})
        told = (game.check_settings(stage, size) for stage in stages for size in sizes)
        self.warnings += dict.fromkeys(itertools.chain.from_iterable(told))

    def _legal_stock(self, plan: Plan) -> list[Gang]:
        """A change of prices may put a stock gang over the limit, which need not stop a run."""
        gangs = []
        for name in plan.game.field(plan.settings):
            try:
                gangs.append(ready_gang(name, plan.game, plan.settings))
            except InputError as error:
                self.warnings.append(f"A stock gang was left out. {error.problems[0]}.")
        return gangs

    def labels(self, part: Part) -> tuple[str, str]:
        """Of its gangs and of its table."""
        if not part.in_scenario:
            return part.gang_label, "plain fights"
        first = self.parts[0]
        as_set = first.in_scenario and part.settings is first.settings
        return part.gang_label, "the scenario as set" if as_set else "random scenarios"


def _stages(game: Game, settings: Settings) -> list[Settings]:
    """The user's settings, and the same with all else drawn, unless they ask for plain fights."""
    aim = next(iter(game.parts), None)
    drawn: Mapping[str, object] = resolve(game.settings(), game.everything_random).given
    if aim is None or settings.given.get(aim) == game.parts[aim]:
        return [settings]
    varied = Settings({**drawn, **settings.given}, settings.known)
    return (
        [settings] if all(varied[name] == settings[name] for name in drawn) else [settings, varied]
    )
