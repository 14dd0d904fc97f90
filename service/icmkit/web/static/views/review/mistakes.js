// The decisions that cost something. Each opens its spot, and they can be drilled.
import { button, caption, card, html, openDialog, present } from "../../dom.js";
import { fixed, listed, percent } from "../../format.js";
import { drillButton } from "../drill.js";
import { actionGrid, actionLegend } from "../preflop/decision.js";
import { nameOf, tellBetting } from "../preflop/line.js";
import { positionsAt } from "../push-fold/decisions.js";
import { UNITS } from "./totals.js";

const MAX_LISTED = 50;

export const SITUATIONS = {
  push: "first in",
  open: "first in",
  facing_limp: "after a limp",
  facing_raise: "facing a raise",
  facing_reraise: "facing a re-raise",
  facing_all_in: "facing an all-in after other bets",
  call: "facing an all-in",
  overcall: "facing two or more all-ins",
};
const PLAYED = {
  fold: "Folded",
  check: "Checked",
  call: "Called with",
  raise: "Raised with",
  "all-in": "Pushed",
};

const describe = ({ action, hand_class: name, situation }) =>
  `${PLAYED[action.split(" ")[0]]} ${name} ${SITUATIONS[situation]}`;

// `solve(decision, true)` resolves to the answer of the service with the decision's whole grid.
export function mistakesCard(mistakes, judged, solve) {
  if (!judged) return card("Mistakes", caption("No decision has been judged."));
  if (!mistakes.length) return card("Mistakes", caption("No judged decision was a mistake."));
  const item = (mistake) =>
    html.li(
      mistakeButton(describe(mistake), mistake, solve),
      html.strong(fixed(-mistake.loss_big_blinds, 2)),
      html.small(
        `${mistake.position} with ${fixed(mistake.big_blinds, 1)} big blinds · `,
        `Best: ${nameOf(mistake.best, tableOf(mistake))} · `,
        `Hand ${mistake.hand} · ${mistake.source}, line ${mistake.line}`,
      ),
    );
  // First come the hands that were misplayed, and then any others in the same spots.
  const nextSpot = async (round) => {
    const mistake = mistakes[round % mistakes.length];
    const spot = await solveSpot(mistake, solve);
    return { ...spot, held: round < mistakes.length ? mistake.hand_class : undefined };
  };
  const more = mistakes.length > MAX_LISTED ? ` These are the first ${MAX_LISTED}.` : "";
  return card(
    "Mistakes, costliest first",
    caption(`What each lost, in big blinds. Choose one to see its spot.${more}`),
    drillButton(nextSpot, "Drill your mistakes"),
    html.ol({ class: "mistakes" }, mistakes.slice(0, MAX_LISTED).map(item)),
  );
}

export function mistakeButton(label, mistake, solve) {
  const key = `${label} ${mistake.number} ${mistake.actions_before}`;
  return button(label, () => openMistake(mistake, solve), { "data-key": key });
}

const tableOf = ({ spot }) => ({
  positions: positionsAt(spot.stacks.length),
  bigBlind: spot.big_blind,
});

// Resolves to the spot as a drill takes it.
async function solveSpot(mistake, solve) {
  const { reply, errors } = await solve(mistake, true);
  if (!reply) return { problem: errors[0].detail };
  const table = tableOf(mistake);
  const taken = mistake.seats_before.map((seat, at) => [seat, mistake.actions_before[at]]);
  const inBlinds = (chips) => fixed(chips / table.bigBlind, 1);
  const stack = (chips, seat) => `${table.positions[seat]} ${inBlinds(chips)}`;
  return {
    ...table,
    story: [
      `Stacks in big blinds: ${mistake.spot.stacks.map(stack).join(", ")}.`,
      `You play for ${listed([mistake.unit, ...(mistake.spot.bounties ? ["bounties"] : [])])}.`,
      tellBetting(taken, table),
      `The pot is ${inBlinds(reply.decision.pot)}, and a call costs ${inBlinds(reply.decision.to_call)}.`,
    ],
    seat: mistake.seat,
    actions: reply.decision.actions,
    arriving: reply.arriving,
    unit: "big blinds",
    scale: 1 / mistake.big_blind_worth,
  };
}

async function openMistake(mistake, solve) {
  const content = openDialog(describe(mistake), "decision");
  content.append(caption("Solving…"));
  const spot = await solveSpot(mistake, solve);
  if (spot.problem) return content.replaceChildren(html.p({ class: "error" }, spot.problem));
  const { name: unit, decimals } = UNITS[mistake.unit];
  const assumed = ({ seat, action, share, range }) =>
    caption(
      `The equilibrium has no “${nameOf(action, spot)}” for ${spot.positions[seat]}, who is given `,
      `these ${percent(share, 0)} of hands: ${range.replaceAll(",", ", ")}.`,
    );
  const parts = [
    html.p(
      `You held ${mistake.hand_class}, which is outlined. Best: ${nameOf(mistake.best, spot)}. `,
      `You lost ${fixed(mistake.loss_big_blinds, 2)} big blinds, `,
      `or ${fixed(mistake.loss, decimals)} in ${unit}.`,
    ),
    actionLegend(spot.actions, spot),
    actionGrid(spot.actions, spot.arriving, { ...spot, unit }, mistake.hand_class),
    caption(spot.story.join(" ")),
    mistake.assumed_ranges.map(assumed),
    drillButton(() => spot),
  ];
  content.replaceChildren(...present(parts));
}
