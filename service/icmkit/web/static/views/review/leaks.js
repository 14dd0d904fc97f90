// The mistakes by seat, depth and situation, as the service groups them in a whole review.
import { caption, card, html } from "../../dom.js";
import { counted, fixed, grouped, sum } from "../../format.js";
import { mistakeButton, SITUATIONS } from "./mistakes.js";

const [MAX_WORST, MAX_LISTED] = [3, 15];

const byLoss = (one, other) => other.loss_big_blinds - one.loss_big_blinds;

export function findLeaks(decisions, { summary }) {
  const sumUp = (alike) => {
    const [{ position, depth, situation }] = alike;
    const mistakes = alike.filter((each) => each.is_mistake).sort(byLoss);
    const loss = sum(mistakes.map((each) => each.loss_big_blinds));
    return {
      position,
      depth,
      situation,
      decisions: alike.length,
      mistakes: mistakes.length,
      loss_big_blinds: loss,
      cost_per_100_hands: (100 * loss) / summary.hands_played,
      worst: mistakes.slice(0, MAX_WORST),
    };
  };
  return grouped(decisions, (each) => String([each.position, each.depth, each.situation]))
    .map(sumUp)
    .filter((leak) => leak.mistakes)
    .sort(byLoss);
}

export function leaksCard(leaks, solve) {
  if (!leaks.length) return null;
  const item = (leak) =>
    html.li(
      html.span(`${leak.position} ${SITUATIONS[leak.situation]}, with ${leak.depth} big blinds`),
      html.strong(fixed(-leak.cost_per_100_hands, 2)),
      html.small(
        `${counted(leak.mistakes, "mistake")} in ${counted(leak.decisions, "decision")}. Worst: `,
        leak.worst.map((each) => mistakeButton(each.hand_class, each, solve)),
      ),
    );
  return card(
    "Leaks, costliest first",
    caption("What each kind of mistake cost, in big blinds per 100 hands."),
    html.ol({ class: "leaks" }, leaks.slice(0, MAX_LISTED).map(item)),
  );
}
