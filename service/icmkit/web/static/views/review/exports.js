// Saves the decisions and the leaks as CSV, with the columns that `icmkit review` writes.
import { actions, button, card, html } from "../../dom.js";
import { findLeaks } from "./leaks.js";

const DECISION_COLUMNS = `time tournament hand file line position big_blinds depth situation
  actions_before cards action best loss unit loss_big_blinds is_mistake`.split(/\s+/);
const LEAK_COLUMNS = `position depth situation decisions mistakes loss_big_blinds
  cost_per_100_hands worst`.split(/\s+/);

// The decisions are those that have been judged when a button is pressed.
export function exportCard(decisions, review) {
  const named = () => decisions.map((each) => ({ ...each, file: each.source }));
  return card(
    { title: "Save as CSV", class: "on-screen" },
    actions(
      button("Decisions", () => save("decisions.csv", DECISION_COLUMNS, named())),
      button("Leaks", () => save("leaks.csv", LEAK_COLUMNS, findLeaks(decisions, review))),
    ),
  );
}

function save(name, columns, records) {
  const rows = [columns, ...records.map((record) => columns.map((each) => record[each]))];
  const lines = rows.map((row) => `${row.map(writeCell)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "text/csv" }));
  html.a({ href, download: name }).click();
  URL.revokeObjectURL(href);
}

// A spreadsheet must never run a file's name or a hand's id as a formula.
function writeCell(value = "") {
  const text = Array.isArray(value) ? value.map((each) => each.hand ?? each).join(", ") : value;
  if (typeof text !== "string") return text;
  return `"${text.replace(/^(?=\s*[-=+@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}
