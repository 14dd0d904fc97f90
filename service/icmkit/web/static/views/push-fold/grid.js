// One decision, hand by hand.
import { actions, caption, card, html } from "../../dom.js";
import { compact, percent, signed } from "../../format.js";
import { drillButton } from "../drill.js";
import { marksOf } from "./decisions.js";

const RANKS = [..."AKQJT98765432"];

let hasGains = false; // Holds from one grid to the next.

// `missing` is a decision that was chosen, but that this table does not have.
export function gridCard(decision, { unit, isConverged, hasLocks, action, missing }) {
  const { title, range, lock, unreached } = decision;
  const heading = [`${title}: ${percent(range.share)} of hands`, ...marksOf(decision)].join(", ");
  const equilibrium = hasLocks
    ? "This is an equilibrium around the locks: no seat gains by changing a range that is not locked."
    : "This is an equilibrium: no seat gains by playing otherwise.";
  return card(
    { title: heading, class: "main" },
    missing && caption(`This table has no “${missing}”. It is shown again once there is one.`),
    unreached &&
      html.p(
        { class: "doubt" },
        `This decision never comes up, because ${unreached}. Do not rely on its range.`,
      ),
    caption(
      "Filled, bold hands play.",
      html.span(
        { class: "with-gains" },
        ` Under each is its gain over folding, in ${unit}, or how often it plays.`,
      ),
      lock && " A locked range may play hands that lose, and fold hands that gain.",
    ),
    handGrid(title, range.hands),
    html.pre(range.range.replaceAll(",", ", ") || "No hands"),
    action && actions(action),
    range.hands.AA.gain !== undefined && drillButton(() => asDrill(decision, unit)),
    caption(isConverged ? equilibrium : "This is only near an equilibrium."),
  );
}

function asDrill({ title, range }, unit) {
  const folds = Object.fromEntries(Object.keys(range.hands).map((name) => [name, { gain: 0 }]));
  const offered = [
    { action: "fold", hands: folds },
    { action: /calls/.test(title) ? "call" : "all-in", hands: range.hands },
  ];
  return { story: `Decide whether ${title}.`, actions: offered, unit };
}

// The 13 × 13 grid of starting hands. Those that play are filled and bold, and their gain has a plus.
function handGrid(label, hands) {
  const write = gainWriter(Object.values(hands).map(({ gain = 0 }) => gain));
  return gridFrame(label, (name) => cell(name, hands, write));
}

// Returns a writer with enough decimals to tell these gains apart.
export function gainWriter(gains) {
  const largest = Math.max(...gains.map(Math.abs));
  const decimals =
    largest && largest < 0.5 ? Math.min(2 - Math.floor(Math.log10(2 * largest)), 6) : 2;
  return (gain) => writeGain(gain, decimals);
}

export function gridFrame(label, cellOf) {
  const row = (_, down) => html.tr(RANKS.map((_, at) => cellOf(nameAt(down, at))));
  const grid = html.table({ class: "hand-grid", "aria-label": label }, html.tbody(RANKS.map(row)));
  // A phone has room for the whole grid or for legible gains, but not for both.
  const gains = html.input({ type: "checkbox", onclick: () => (hasGains = gains.checked) });
  gains.checked = hasGains;
  return html.div(
    { class: "grid-frame" },
    html.div({ class: "scroller", tabindex: 0 }, grid),
    html.label(gains, "Show each hand's gain, in a wider grid"),
  );
}

function nameAt(down, across) {
  if (down === across) return RANKS[down].repeat(2);
  return down < across ? `${RANKS[down]}${RANKS[across]}s` : `${RANKS[across]}${RANKS[down]}o`;
}

function cell(name, hands, write) {
  const { frequency, gain } = hands[name];
  const isMixed = frequency > 0.005 && frequency < 0.995;
  const kind = isMixed ? "mixed" : frequency > 0.5 ? "plays" : "folds";
  const figure = isMixed || gain === undefined ? percent(frequency, 0) : write(gain);
  return html.td(
    { class: kind, variables: { frequency } },
    html.b(name),
    html.span({ class: "unseen" }, ` ${kind} `),
    html.small(figure),
  );
}

function writeGain(gain, decimals) {
  const size = Math.abs(gain);
  if (decimals > 2) return signed(gain, decimals).replace("0.", ".");
  return size < 999.5
    ? signed(gain, size < 9.995 ? decimals : size < 99.95 ? 1 : 0)
    : (gain > 0 ? "+" : "") + compact(gain);
}
