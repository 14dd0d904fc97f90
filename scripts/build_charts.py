"""Solve every push/fold chart, and save the strategies."""

import numpy as np

from icmkit.pushfold.chart_store import CHARTS, CHARTS_PATH, list_decisions
from icmkit.pushfold.solver import target_exploitability


def main() -> None:
    strategies, worst = {}, 0.0
    for chart in CHARTS:
        play = chart.solve()
        if play.exploitability > target_exploitability(chart.table_size):
            raise SystemExit(f"{chart} did not converge, so nothing was written.")
        strategies[chart.key] = [
            play.frequencies[each] for each in list_decisions(chart.table_size)
        ]
        worst = max(worst, play.exploitability)
    np.savez_compressed(CHARTS_PATH, **strategies)
    print(f"Wrote {CHARTS_PATH.name}. The worst exploitability is {worst:.1e} big blinds.")


if __name__ == "__main__":
    main()
