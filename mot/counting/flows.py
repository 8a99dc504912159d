"""Origins and destinations: where each target went next, from one line or zone."""

import itertools
from collections import Counter
from collections.abc import Iterable

from mot.core.records import Crossing, Visit


def count_flows(crossings: Iterable[Crossing], visits: Iterable[Visit]) -> Counter[tuple[str, str]]:
    """A line's name is followed by its direction, as in 'door (in)'."""
    calls = [(each.id, each.time, f"{each.line} ({each.direction})") for each in crossings]
    calls += [(each.id, each.start, each.zone) for each in visits]
    return Counter((a[2], b[2]) for a, b in itertools.pairwise(sorted(calls)) if a[0] == b[0])
