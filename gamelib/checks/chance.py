"""Judging functions that draw random numbers, so that luck decides nothing."""

import math
import random
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from gamelib.checks._failure import Wrong
from gamelib.checks._values import plain, show

__all__ = ["draws", "expect_odds"]

# A right answer fails any one comparison with a probability below 1e-10.
_MOST_SURPRISE = math.log(2 / 1e-10)


def draws(function: Callable[[random.Random], object], rng: random.Random, count: int) -> list[Any]:
    """What `function(rng)` returns, `count` times over. It may use no other source of chance."""
    twin = random.Random()
    twin.setstate(rng.getstate())
    first = [plain(function(rng)) for _ in range(count)]
    if any(plain(function(twin)) != result for result in first[:100]):
        raise Wrong(
            "gave different results from the same `rng`. Draw every random number from the `rng` "
            "that it is given, and keep nothing from one call to the next."
        )
    return first


def expect_odds(results: Sequence[Any], odds: Mapping[Hashable, float], what: str) -> None:
    """Raise Wrong unless each result comes up about as often as it should."""
    strays = [r for r in results if isinstance(r, (bool, dict)) or r not in list(odds)]
    if strays:
        wanted, kinds = "one of " + ", ".join(map(show, odds)), set(map(show, strays))
        raise Wrong(f"gave {what} that cannot be right.", wanted, show(strays[0]), evidence=kinds)
    counts, n = Counter(results), len(results)
    shares = {result: counts[result] / n for result in odds}
    off = {
        r: shares[r] > p for r, p in odds.items() if n * _surprise(shares[r], p) > _MOST_SURPRISE
    }
    if off:
        raise Wrong(
            f"does not give each {what.partition(' ')[2]} as often as it should, over {n:,} calls.",
            ", ".join(f"{show(result)}: {p:.0%}" for result, p in odds.items()),
            ", ".join(f"{show(result)}: {share:.0%}" for result, share in shares.items()),
            evidence=off,
        )


def _surprise(share: float, p: float) -> float:
    """By Chernoff's bound, a share this far from p has probability under exp(-n * surprise)."""
    return sum(
        seen * math.log(seen / due) if due > 0 else math.inf
        for seen, due in [(share, p), (1 - share, 1 - p)]
        if seen > 0
    )
