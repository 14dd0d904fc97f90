// What each seat is worth.
import { caption, card, table } from "../../dom.js";
import { fixed, percent } from "../../format.js";

const BEFORE_THE_HAND = { equity_with_bounties: "ICM with bounties", equity: "Plain ICM" };

export function seatsCard(seats, unit) {
  const columns = Object.keys(BEFORE_THE_HAND).filter((name) => name in seats[0]);
  const headings = columns.map((name) => BEFORE_THE_HAND[name]);
  const row = (seat) => [
    seat.position,
    seat.push ? percent(seat.push.share) : "",
    ...["value", ...columns].map((name) => fixed(seat[name], 2)),
  ];
  return card(
    "Every seat",
    caption(
      `What each expects to hold after the hand, in ${unit}.`,
      columns.length > 0 && ` Compare it with “${headings[0]}”, which is from before the hand.`,
    ),
    table("Every seat", ["Seat", "Pushes", "Value", ...headings], seats.map(row)),
  );
}
