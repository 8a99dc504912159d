"""Bipartite matching by the Hungarian method."""

from collections.abc import Iterable

import numpy as np
from scipy.optimize import linear_sum_assignment

from mot.core.records import Array


def assign(affinity: Array) -> tuple[Array, Array]:
    """The rows and columns of the pairs with the highest total affinity. Only a positive affinity can match."""
    allowed = affinity > 0
    rows, columns = linear_sum_assignment(np.where(allowed, affinity, 0), maximize=True)
    kept = allowed[rows, columns]
    return rows[kept], columns[kept]


def assign_in_cascade(affinities: Iterable[Array], shape: tuple[int, int]) -> tuple[Array, Array]:
    """A matching cascade: each matrix matches the rows and columns that the earlier ones left. Rows come sorted."""
    partner, free = np.full(shape[0], -1), np.ones(shape[1], bool)
    for affinity in affinities:
        (open_rows,), (open_columns,) = (partner < 0).nonzero(), free.nonzero()
        if not (len(open_rows) and len(open_columns)):
            break
        rows, columns = assign(affinity[open_rows[:, None], open_columns])
        partner[open_rows[rows]], free[open_columns[columns]] = open_columns[columns], False
    matched = np.flatnonzero(partner >= 0)
    return matched, partner[matched]


def gated(affinity: Array, allowed: Array) -> Array:
    """Positive for the allowed pairs, and 0 for the rest."""
    return np.where(allowed, np.maximum(affinity, 1e-6), 0)
