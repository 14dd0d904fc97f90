// One decision: its actions, a grid that is coloured by action, and the ranges as text.
import { button, caption, card, copyButton, folded, html, table } from "../../dom.js";
import { chance, percent, plain, signed } from "../../format.js";
import { drillButton } from "../drill.js";
import { gainWriter, gridFrame } from "../push-fold/grid.js";
import { nameOf, tellBetting } from "./line.js";

const NEGLIGIBLE = 0.0005; // A range's text has three decimals.
const RARE_REACH = 0.0001;

let chosenHand = "AKs"; // Holds from one decision to the next.

// Each class's weight in the range with which the seat gets to the last step.
function arrivingAt(steps) {
  const { seat, actions } = steps.at(-1).decision;
  const earlier = steps
    .filter(({ decision, taken }) => taken && decision.seat === seat)
    .map(({ decision, taken }) => decision.actions.find(({ action }) => action === taken).hands);
  const weigh = (name) => earlier.reduce((weight, hands) => weight * hands[name].frequency, 1);
  return Object.fromEntries(Object.keys(actions[0].hands).map((name) => [name, weigh(name)]));
}

// Larger raises are nearer the colour of an all-in.
function colourOf({ action }, _, actions) {
  const raises = actions.map((each) => each.action).filter((each) => each.startsWith("raise"));
  const part = (100 * raises.indexOf(action)) / raises.length;
  return part >= 0 ? `color-mix(in srgb, var(--all-in) ${part}%, var(--raise))` : `var(--${action})`;
}

export function decisionCard(steps, spot) {
  const { decision } = steps.at(-1);
  const { seat, actions, reach, pot, to_call: toCall, next_lines: nextLines } = decision;
  const [colours, arriving] = [actions.map(colourOf), arrivingAt(steps)];
  const choice = ({ action, share }, at) => {
    const text = [html.b(nameOf(action, spot)), ` ${percent(share)}`];
    const look = { class: "action", variables: { colour: colours[at] } };
    return action in nextLines
      ? button(text, () => spot.go(nextLines[action]), { ...look, "data-key": `action ${at}` })
      : html.span(look, text, html.small(" ends the betting"));
  };
  const title = `${spot.positions[seat]} to act`;
  const taken = steps.slice(0, -1).map((step) => [step.decision.seat, step.taken]);
  const drilled = { ...spot, story: tellBetting(taken, spot), seat, actions, arriving };
  return card(
    { title, class: "decision" },
    caption(
      `The pot is ${plain(pot)}${toCall ? `, and a call costs ${plain(toCall)}` : ""}.`,
      ` This comes up in ${chance(reach)} of hands. Choose an action to go on.`,
    ),
    reach < RARE_REACH &&
      html.p({ class: "doubt" }, "This decision almost never comes up, so its ranges are rough."),
    html.div({ class: "choices", role: "group", "aria-label": "Actions" }, actions.map(choice)),
    actionGrid(actions, arriving, spot),
    drillButton(() => drilled),
  );
}

export function actionLegend(actions, spot) {
  const entry = (each, at) =>
    html.span(
      { class: "action", variables: { colour: colourOf(each, at, actions) } },
      nameOf(each.action, spot),
    );
  return html.div({ class: "choices" }, actions.map(entry));
}

// The grid, and below it the figures of one hand. That is at first the one `held`, if any is.
export function actionGrid(actions, arriving, spot, held) {
  const [colours, detail] = [actions.map(colourOf), handDetail(actions, spot, held)];
  const bestGain = (name) => Math.max(...actions.slice(1).map(({ hands }) => hands[name].gain));
  const writeGain = gainWriter(Object.keys(arriving).map(bestGain));
  const cell = (name) => {
    let edge = 0;
    const stops = actions.map(
      ({ hands }, at) => `${colours[at]} 0 ${(edge += 100 * hands[name].frequency)}%`,
    );
    const main = actions.reduce((one, other) =>
      other.hands[name].frequency > one.hands[name].frequency ? other : one,
    );
    const isAbsent = arriving[name] < NEGLIGIBLE;
    return html.td(
      {
        class: isAbsent ? "folds" : "by-action",
        variables: { stops: stops.join(), weight: arriving[name], frequency: 0 },
        "aria-current": name === held || undefined,
        onclick: () => detail.show(name),
      },
      html.b(name),
      html.span({ class: "unseen" }, ` ${isAbsent ? "not here" : nameOf(main.action, spot)} `),
      html.small(writeGain(bestGain(name))),
    );
  };
  const passive = actions[0].action === "fold" ? "folding" : "checking";
  return [
    gridFrame("Hands by action", cell),
    caption(
      "A hand is coloured as far up as it gets here. Choose one for its figures.",
      html.span(
        { class: "with-gains" },
        ` Under each is the most that it gains over ${passive}, in ${spot.unit}.`,
      ),
    ),
    detail.node,
  ];
}

function handDetail(actions, spot, held) {
  const names = Object.keys(actions[0].hands);
  const [select, figures] = [html.select(names.map((name) => html.option(name))), html.div()];
  const show = (name) => {
    select.value = chosenHand = name;
    figures.replaceChildren(
      table(`The actions of ${name}`, actions, [
        ["Action", ({ action }) => nameOf(action, spot)],
        ["How often", ({ hands }) => percent(hands[name].frequency)],
        ["Gain", ({ hands }) => signed(hands[name].gain, 3)],
      ]),
    );
  };
  select.addEventListener("input", () => show(select.value));
  show(held ?? chosenHand);
  return { show, node: html.div({ class: "hand-detail" }, html.label("Hand", select), figures) };
}

// Every class is written out, which is the form that most tools read.
export function rangesCard(steps, spot) {
  const arriving = arrivingAt(steps);
  const range = ({ action, hands }) => {
    const parts = Object.entries(hands)
      .map(([name, { frequency }]) => [name, Number((frequency * arriving[name]).toFixed(3))])
      .filter(([, weight]) => weight)
      .map(([name, weight]) => (weight < 1 ? `${name}:${weight}` : name));
    const [text, name] = [html.pre({ class: "range" }, parts.join(",")), nameOf(action, spot)];
    return folded(name, parts.length ? [text, copyButton("Copy", text)] : caption("No hands"));
  };
  return card("The ranges as text", steps.at(-1).decision.actions.map(range));
}
