// Deals hands from solved spots, and says at once what each answer costs.
//
// A spot is {story, actions, unit}, where an action is {action, hands} as the solver gives it. It may
// have `seat` and `positions`, the `arriving` weight of each class, a `held` class to deal, and a
// `scale` from its gains to the unit.
import { actions as actionRow, button, caption, html, openDialog, present } from "../dom.js";
import { counted, plain, signed, sum } from "../format.js";
import { nameOf } from "./preflop/line.js";

const COMBINATIONS = { s: 4, o: 12, undefined: 6 };

// `nextSpot(round)` gives each round's spot, or a promise of it or of {problem}.
export function drillButton(nextSpot, label = "Drill this spot") {
  return actionRow(button(label, () => openDrill(nextSpot), { "data-key": label }));
}

function openDrill(nextSpot) {
  const [content, losses] = [openDialog("What do you do?", "drill"), []];
  const show = (above, answers) => {
    content.replaceChildren(...above, html.div({ class: "thumbs" }, answers));
    answers[0].focus();
  };
  const next = (label) => button(label, deal);
  let round = 0;

  async function deal() {
    content.replaceChildren(caption("Dealing…"));
    const spot = await nextSpot(round++);
    if (spot.problem) return show([html.p({ class: "error" }, spot.problem)], [next("Try again")]);
    const name = spot.held ?? drawClass(spot);
    const lines = present([spot.story, spot.positions && `You are ${spot.positions[spot.seat]}.`]);
    const question = [html.div(lines.map((line) => html.p(line))), drawCards(name)];
    const gains = spot.actions.map(({ hands }) => hands[name].gain * (spot.scale ?? 1));
    const names = spot.actions.map(({ action }) => nameOf(action, spot));
    const answer = (at) => {
      losses.push(Math.max(...gains) - gains[at]);
      show([...question, tellCost(names, gains, at, spot.unit, losses)], [next("Next hand")]);
    };
    show(
      question,
      names.map((each, at) => button(each, () => answer(at))),
    );
  }
  deal();
}

function tellCost(names, gains, chosen, unit, losses) {
  const write = (value) => plain(value.toPrecision(3));
  const best = names[gains.indexOf(Math.max(...gains))];
  const verdict = losses.at(-1)
    ? `${names[chosen]} costs ${write(losses.at(-1))} in ${unit}. Best: ${best}.`
    : `${names[chosen]} is best.`;
  const bestCount = losses.filter((loss) => !loss).length;
  return html.div(
    { role: "status" },
    html.p(html.strong(verdict)),
    caption("Gains: ", names.map((name, at) => `${name} ${signed(gains[at], 2)}`).join(" · ")),
    caption(`Best in ${bestCount} of ${counted(losses.length, "hand")}. Lost: ${write(sum(losses))}.`),
  );
}

function drawClass({ actions, arriving }) {
  const names = Object.keys(actions[0].hands);
  const weights = names.map((name) => COMBINATIONS[name[2]] * (arriving?.[name] ?? 1));
  let left = Math.random() * sum(weights);
  return names.find((_, at) => (left -= weights[at]) < 0) ?? names[0];
}

function drawCards(name) {
  const second = name[2] === "s" ? html.span(`${name[1]}♠`) : html.span({ class: "red" }, `${name[1]}♥`);
  return html.p({ class: "cards", role: "img", "aria-label": name }, html.span(`${name[0]}♠`), second);
}
