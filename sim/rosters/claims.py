"""The points and totals that a file states, and whether they are ours."""

from collections.abc import Iterator, Mapping, Sequence

from sim.games.gangs import Claim, Gang, Line
from sim.rosters.drafts import Per, Total


def of_line(line: Line, prices: Sequence[tuple[int, Per]]) -> Iterator[Claim]:
    one, every = ((line.place, 1),), ((line.place, line.count),)
    for points, per in prices:
        readings = {Per.MODEL: (one,), Per.LINE: (every,), Per.EITHER: (one, every)}[per]
        yield Claim(f"{line.place} ({line.name})", points, readings, of_one_line=True)


def of_totals(
    totals: Sequence[Total], lines: Mapping[int, Line], remarks: list[str]
) -> Iterator[Claim]:
    """`lines` are by their numbers among the draft's models. Sizes are checked at once."""
    for total in totals:
        spans = [[lines[at] for at in span if at in lines] for span in _spans(total, totals, lines)]
        sizes = [sum(line.count for line in span) for span in spans]
        if total.size is not None and total.size not in sizes:
            remarks.append(f"{total.place}: the file says {total.size} models, but has {sizes[0]}")
        if total.points is not None:
            readings = [tuple((line.place, line.count) for line in span) for span in spans]
            if total.of_column:
                readings.append(tuple((line.place, 1) for line in spans[0]))
            yield Claim(total.place, total.points, tuple(readings), of_one_line=False)


def _spans(total: Total, totals: Sequence[Total], lines: Mapping[int, Line]) -> list[range]:
    """The models that it may be the sum of, the likeliest first."""
    end = max(lines) + 1
    if total.after == 0:
        return [range(end)]
    start = max((other.after for other in totals if other.after < total.after), default=0)
    since, last = range(start, total.after), range(total.after - 1, total.after)
    if total.after >= end and not total.partial:
        return [range(end), *[since] * bool(start)]
    return [since, range(total.after), last]


def broken(gang: Gang) -> Iterator[str]:
    costs = {line.place: line.points for line in gang.lines}
    for claim in gang.claims:
        if any(place not in costs for reading in claim.readings for place, _ in reading):
            continue
        ours = [sum(costs[place] * count for place, count in x) for x in claim.readings]
        if claim.points in ours:
            continue
        says = f"{claim.place}: the file says {claim.points} points"
        if not claim.of_one_line:
            yield f"{says} in all, but they come to {ours[0]}"
        elif claim.readings[0][0][1] > 1:
            yield f"{says} for all {claim.readings[0][0][1]}, but they come to {ours[0]}"
        else:
            together = f" each, and {ours[-1]} together" if ours[-1] != ours[0] else ""
            yield f"{says}, but it costs {ours[0]}{together}"
