// The actions so far: finding them in a solution, and stepping back along them.
import { button, caption, card, html } from "../../dom.js";
import { plain } from "../../format.js";

// Resolves to the reply and the steps towards a line, each a {decision, taken}, or to null.
// A rare decision is in a reply only if `ask` is given a line that leads to it.
export async function followLine(wanted, ask) {
  let reply = await ask();
  if (!reply) return null;
  const steps = [];
  for (let line = reply.decisions[0]?.line; line; ) {
    const find = () => reply.decisions.find((each) => String(each.line) === String(line));
    if (!find() && !(reply = await ask(line))) return null;
    const [decision, action] = [find(), wanted[line.length]];
    line = Object.hasOwn(decision.next_lines, action) && decision.next_lines[action];
    steps.push({ decision, taken: line && action });
  }
  return { reply, steps, isWhole: wanted.length <= (steps.at(-1)?.decision.line.length ?? 0) };
}

export function nameOf(action, { bigBlind }) {
  const [word, size] = action.split(" ");
  const blinds = bigBlind === 1 ? "" : ` (${plain((size / bigBlind).toFixed(1))} bb)`;
  const names = { fold: "Fold", check: "Check", call: "Call", "all-in": "All in" };
  return names[word] ?? `Raise to ${plain(size)}${blinds}`;
}

// Each of the `taken` is [seat, action].
export function tellBetting(taken, spot) {
  const tell = ([seat, action]) => `${spot.positions[seat]}: ${nameOf(action, spot)}.`;
  const told = taken.filter(([, action]) => action !== "fold").map(tell);
  return told.join(" ") || "Nobody has come in.";
}

export function lineCard(steps, isWhole, spot) {
  const step = ({ decision: { seat, line }, taken }) =>
    button(
      [html.b(spot.positions[seat]), " ", taken ? nameOf(taken, spot) : "to act"],
      () => spot.go(line),
      { "data-key": `step ${line}`, "aria-pressed": !taken },
    );
  return card(
    { title: "The hand so far", class: "main seat-ranges" },
    !isWhole && caption("The rest of the chosen line is not possible at this table."),
    html.div({ class: "choices", role: "group", "aria-label": "Steps" }, steps.map(step)),
  );
}
