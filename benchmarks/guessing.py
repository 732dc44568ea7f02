"""What knowing nothing earns, and what one slip costs: the figures in docs/evidence.md.

Usage: python -m benchmarks.guessing [SEED [KIND ...]]
"""

import sys
from statistics import fmean

from tests.simulation.guessers import KINDS, allowed, chance, earnings
from tests.simulation.one_slip import further_losses
from tests.simulation.sittings import named_papers

PAPERS = 60
PAPERS_WITH_SLIPS = 4


def main(seed: str = "0", *kinds: str) -> None:
    print("| Kind | Chance | Bound | Best | Strategy | Neighbour | Slips | Costing more |")
    print("|---" * 8 + "|")
    for kind in kinds or KINDS:
        sheets, questions = named_papers(kind, PAPERS, seed)
        earned, luck = earnings(sheets, questions), fmean(map(chance, sheets))
        best = max(earned, key=earned.__getitem__)
        papers = zip(sheets[:PAPERS_WITH_SLIPS], questions, strict=False)
        costly = [bool(lost) for paper in papers for _, lost, _ in further_losses(*paper)]
        print(
            f"| `{kind}` | {luck:.0%} | {luck + allowed(kind):.0%} | {earned[best]:.0%} | {best} "
            f"| {earned['neighbour']:.0%} | {len(costly)} | {sum(costly)} |",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
