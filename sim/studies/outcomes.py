"""How the matches of a series came out, as a record, as warnings and as replays."""

from collections.abc import Mapping

from sim.analysis import intervals, tables
from sim.analysis.findings import MANY_TIMEOUTS
from sim.games.market import Drawn
from sim.games.protocol import SIDES, Game, Row
from sim.results.sheets import Sheet
from sim.running.series import Series
from sim.studies.plan import Plan
from sim.studies.replay import Replay, replay_of


def record_of(series: Series) -> Row:
    """Side a's."""
    wins, draws = (series.count("winner", word) for word in ("a", "draw"))
    return tables.record(series.n, wins, draws, series.count("timeout", True))


def peril_rows(game: Game, series: Series) -> list[Row]:
    """One for each side, or none if the game has no perils."""
    rows: list[Row] = [{"side": side, "n": series.n} for side in SIDES if game.perils]
    for row in rows:
        for peril in game.perils:
            suffered = series.count(f"{peril}_in_{row['side']}", True)
            row |= intervals.score(suffered, 0, series.n).columns(peril)
    return rows


def play_warnings(game: Game, played: Mapping[Series, str], noun: str) -> list[str]:
    """Of time-outs and shortfalls. Each series has words that say which of the `noun` it is."""
    told, n = [], sum(series.n for series in played)
    shares = {series: series.count("timeout", True) / series.n for series in played}
    if slow := sum(share > MANY_TIMEOUTS for share in shares.values()):
        worst = max(shares, key=shares.__getitem__)
        told.append(
            f"In {slow:,} of {len(played):,} {noun}, over {MANY_TIMEOUTS:.0%} of the matches timed "
            f"out: at worst {shares[worst]:.1%}, {played[worst]}. {game.timeout_rule}"
        )
    for column, how in game.shortfalls.items():
        if count := sum(series.count(column, True) for series in played):
            told.append(f"In {count:,} of {n:,} matches {how}. They are marked `{column}`.")
    return told


def drawn_sheet(keys: Mapping[str, str], series: Series, drawn: Drawn, plan: Plan) -> Sheet:
    """Its matches are replayed by drawing their gangs again."""

    def replay(index: int) -> Replay:
        return replay_of(plan, *drawn.gangs(plan.seed, index), index, False)

    return Sheet(keys, series, replay)
