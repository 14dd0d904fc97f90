"""Count the boards that one hand of each class wins against every hand, and save the table."""

import numpy as np

from icmkit.holdem.cards import HAND_MASKS, HANDS
from icmkit.holdem.exact import tally_deals
from icmkit.holdem.preflop import REPRESENTATIVES, TABLE_PATH

FIRST_ALONE = 0b01


def main() -> None:
    wins = np.zeros((len(REPRESENTATIVES), HANDS), np.int32)
    for row, hand in enumerate(REPRESENTATIVES):
        for rival in np.flatnonzero(HAND_MASKS & HAND_MASKS[hand] == 0):
            wins[row, rival] = tally_deals(np.array([[hand, rival]]), np.ones(1))[FIRST_ALONE]
    np.savez_compressed(TABLE_PATH, wins=wins)
    print(f"Wrote {TABLE_PATH.name}, {TABLE_PATH.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
