import { ONE_TABLE } from "../api.js";
import { card, copyButton, heatCell, html, table } from "../dom.js";
import { barGroups } from "../figures/bars.js";
import { facts, namedAmounts, prizeList } from "../figures/inputs.js";
import { readNumbers } from "../form/numbers.js";
import { fixed, letterName, optional, ordinal, plain, signed, sum } from "../format.js";
import { askForOrders } from "./worksheet/orders.js";
import { offerPresets } from "./worksheet/presets.js";

const LIFTED_BY_ANY_TABLE = ["too_large", "too_small", "too_many_decimals", "wrong_count"];

export default {
  example:
    "rules=worksheet&stacks=50&stacks=30&stacks=20&prizes=100&prizes=60&prizes=0&snapshots=40 40 20",

  prepare(form) {
    // The worksheet's rules take exactly three of each, so adding or removing a row leaves them.
    form.node.addEventListener("input", ({ target }) => {
      if (target.matches("[data-rows]")) form.control("rules").value = "tournament";
    });
    offerPresets(form);
  },

  async render(values, run, form) {
    const names = readNames(values.getAll("names"), run);
    const [typed, compared] = await Promise.all([
      readNumbers(run, form, ["stacks", "prizes"]),
      readNumbers(run, form, ["snapshots"]),
    ]);
    if (!typed) return {};
    const [{ stacks, prizes }, lines] = [typed, compared?.snapshots ?? []];
    const rules = values.get("rules");
    const adapt = (message) => offerOtherRules(pointToLine(message, lines), form);
    const note = optional(values.get("record_note"));
    const body = { stacks, prizes, names, rules, record: true, record_note: note };
    const valued = await run.ask("equity", body, adapt);
    if (!valued) return {};
    const isOneTable = stacks.length <= ONE_TABLE;
    const snapshots = lines.map((line) => ({ stacks: line.values }));
    const baseline = { baseline: stacks, prizes, names, rules };
    const tables = values.get("tables").match(/[^\s,;]+/g) ?? undefined;
    const [orders, comparison] = await Promise.all([
      isOneTable && askForOrders(run, { stacks, names, rules }),
      lines.length &&
        run.ask("compare-snapshots", { ...baseline, tables, snapshots }, adapt),
    ]);
    const shownNames = valued.players.map((player) => player.name);
    const inputs = facts([
      ["Stacks", namedAmounts(shownNames, stacks)],
      ["Prizes", prizeList(prizes)],
    ]);
    const money = moneyWriter(rules);
    const cards = [
      equityCard(valued, money),
      isOneTable && placesCard(valued.players),
      orders,
      comparison && comparisonCard(comparison, money),
      recordCard(valued.record),
    ];
    return { inputs, cards };
  },
};

function readNames(texts, run) {
  const typed = texts.map((text) => text.trim());
  if (!typed.some(Boolean)) return undefined;
  const fallback = (seat) => (typed.includes(letterName(seat)) ? `#${seat + 1}` : letterName(seat));
  const firstSpelling = new Map();
  typed.forEach((name, seat) => {
    const first = firstSpelling.get(name.toLowerCase()) ?? name;
    firstSpelling.set(name.toLowerCase(), first);
    const detail = `'${first}' and '${name}' differ only in case. Check that they are two players.`;
    if (first !== name) run.tell({ kind: "doubt", pointer: `#/names/${seat}`, detail });
  });
  return typed.map((name, seat) => name || fallback(seat));
}

// From #/snapshots/1/stacks/2 to the third stack on the line that holds the second snapshot.
function pointToLine(message, lines) {
  const [, name, snapshot, , seat] = message.pointer.split("/");
  if (name !== "snapshots") return message;
  const pointer = seat === undefined ? "#/snapshots" : `#/snapshots/${seat}`;
  return { ...message, pointer, line: lines[snapshot]?.line, source: "Snapshots" };
}

function offerOtherRules(message, form) {
  const rules = form.control("rules");
  const isLimit = LIFTED_BY_ANY_TABLE.includes(message.code) && !message.line;
  if (rules.value !== "worksheet" || !isLimit) return message;
  return {
    ...message,
    detail: `${message.detail} Or set Rules to “Any table”, which lifts this limit.`,
    answers: [{ label: "Switch to “Any table”", choose: () => form.set(rules, "tournament") }],
  };
}

// The three-player worksheet is there to be checked by hand, so it adds the finer figure.
function moneyWriter(rules) {
  return (value, write = fixed) => [
    write(value, 2),
    rules === "worksheet" && html.small(write(value)),
  ];
}

function equityCard({ players, prize_pool: pool, total_chips: chips }, money) {
  const bars = (player) => [
    { label: "Chip share", share: player.chip_share, text: fixed(player.chip_share) },
    { label: "Model pool share", share: player.pool_share, text: fixed(player.pool_share) },
  ];
  return card(
    "Model prize equity",
    table("Model prize equity", players, [
      ["Player", ({ name }) => name, { total: "Total" }],
      ["Stack", ({ stack }) => plain(stack), { total: plain(chips) }],
      ["Model equity", ({ equity }) => html.strong(money(equity)), { total: money(pool) }],
    ]),
    barGroups(players.map((player) => ({ name: player.name, bars: bars(player) }))),
  );
}

function placesCard(players) {
  const rows = players.map((player) => player.place_probabilities);
  const likeliest = Math.max(...rows.flat());
  const placeColumn = (_, place) => [
    ordinal(place + 1),
    (row) => heatCell(row[place] / likeliest, fixed(row[place])),
    { total: fixed(sum(rows.map((row) => row[place]))) },
  ];
  return card(
    "Model chance of each place",
    table("Model chance of each place", rows, [
      ["Player", (_, seat) => players[seat].name, { total: "Total" }],
      ...rows[0].map(placeColumn),
      ["Total", (row) => fixed(sum(row))],
    ]),
  );
}

function comparisonCard({ snapshots }, money) {
  const snapshotTable = ({ players }, at) =>
    table(`Snapshot ${at + 1}`, players, [
      [`Snapshot ${at + 1}`, ({ name }) => name],
      ["Stack", ({ stack }) => plain(stack)],
      ["Model equity", ({ equity }) => money(equity)],
      ["Change", ({ equity_change: change }) => money(change, signed)],
    ]);
  return card("If the chips move", snapshots.map(snapshotTable));
}

function recordCard(record) {
  const text = html.pre({ class: "record" }, record);
  return card("Study record", text, copyButton("Copy the study record", text));
}
