import { Call, ONE_TABLE } from "../api.js";
import { caption, card, copyButton, element, table } from "../dom.js";
import { barGroups } from "../figures/bars.js";
import { heatCell } from "../figures/heat.js";
import { amounts, fixed, optional, ordinal, plain, signed } from "../format.js";

const ORDERS_SHOWN = 24;
const FIRST_SNAPSHOT = "40 40 20";

export default {
  defaults: `rules=worksheet&stacks=50&stacks=30&stacks=20&prizes=100&prizes=60&prizes=0&snapshots=${FIRST_SNAPSHOT}`,

  async prepare(form) {
    const select = form.node.querySelector("[data-presets]");
    // The worksheet's rules take exactly three of each, so adding or removing a row leaves them.
    form.node.addEventListener("click", (event) => {
      if (event.target.type !== "button") return;
      const { rules, snapshots } = form.node.elements;
      rules.value = "tournament";
      select.value = "";
      if (snapshots.value === FIRST_SNAPSHOT) snapshots.value = "";
    });
    const presets = (await new Call("presets").send()).reply?.presets ?? [];
    select.append(...presets.map((preset) => new Option(preset.title, preset.id)));
    form.node.addEventListener("input", (event) => {
      const preset = event.target === select && presets[select.selectedIndex - 1];
      if (!preset) return (select.value = "");
      const pairs = Object.entries(preset.request).flatMap(([name, value]) =>
        [value].flat().map((each) => [name, each]),
      );
      form.write(new URLSearchParams(pairs));
      select.value = preset.id;
    });
  },

  async render(values, run) {
    const [stacks, prizes, typed] = ["stacks", "prizes", "names"].map((name) =>
      values.getAll(name).map((text) => text.trim()),
    );
    const names = typed.some(Boolean)
      ? typed.map((name, at) => name || `Player ${at + 1}`)
      : undefined;
    const [rules, lines] = [
      values.get("rules"),
      values.get("snapshots").split("\n").map(amounts).filter(Boolean),
    ];
    const valued = await run.ask("equity", {
      stacks,
      prizes,
      names,
      rules,
      record: true,
      record_note: optional(values.get("record_note")),
    });
    if (!valued) return [];
    const isOneTable = stacks.length <= ONE_TABLE;
    const snapshots = lines.map((each) => ({ stacks: each }));
    const [orders, compared] = await Promise.all([
      isOneTable &&
        run.ask("orders", {
          stacks,
          names,
          rules,
          ...(stacks.length > 4 && { sort: "probability", limit: ORDERS_SHOWN }),
        }),
      lines.length &&
        run.ask("compare-snapshots", { baseline: stacks, prizes, names, rules, snapshots }),
    ]);
    return [
      equityCard(valued),
      isOneTable && placesCard(valued.players),
      orders && ordersCard(orders),
      compared && comparisonCard(compared),
      recordCard(valued.record),
    ];
  },
};

function equityCard({ players, prize_pool: pool, total_chips: chips }) {
  const bars = (player) => [
    { label: "Chip share", share: player.chip_share, text: fixed(player.chip_share) },
    { label: "Model pool share", share: player.pool_share, text: fixed(player.pool_share) },
  ];
  return card(
    "Model prize equity",
    table(
      "Model prize equity",
      ["Player", "Stack", "Model equity"],
      players.map((player) => [
        player.name,
        plain(player.stack),
        element("strong", {}, fixed(player.equity)),
      ]),
      ["Total", plain(chips), fixed(pool)],
    ),
    barGroups(players.map((player) => ({ name: player.name, bars: bars(player) }))),
  );
}

function placesCard(players) {
  const sum = (chances) => chances.reduce((total, chance) => total + chance);
  const rows = players.map((player) => player.place_probabilities);
  const likeliest = Math.max(...rows.flat());
  const places = rows[0].map((_, place) => place);
  return card(
    "Model chance of each place",
    table(
      "Model chance of each place",
      ["Player", ...places.map((place) => ordinal(place + 1)), "Total"],
      rows.map((row, at) => [
        players[at].name,
        ...row.map((chance) => heatCell(chance / likeliest, fixed(chance))),
        fixed(sum(row)),
      ]),
      ["Total", ...places.map((place) => fixed(sum(rows.map((row) => row[place])))), ""],
    ),
  );
}

function ordersCard({ orders, total_orders: total }) {
  const factors = (order) =>
    order.steps.map((step) => `${plain(step.stack)}/${plain(step.chips_left)}`).join(" × ");
  return card(
    "Model finishing orders",
    caption(
      orders.length < total && `The likeliest ${orders.length} of ${plain(total)}. `,
      "Each factor is a stack over the chips not yet placed.",
    ),
    table(
      "Model finishing orders",
      ["Order", "Model chance", "Factors"],
      orders.map((order) => [
        order.names.join(" › "),
        fixed(order.probability),
        element("td", { class: "wraps" }, factors(order)),
      ]),
    ),
  );
}

function comparisonCard({ snapshots }) {
  const row = (player) => [
    player.name,
    plain(player.stack),
    fixed(player.equity),
    signed(player.equity_change),
  ];
  return card(
    "If the chips move",
    snapshots.map(({ players }, at) =>
      table(
        `Snapshot ${at + 1}`,
        [`Snapshot ${at + 1}`, "Stack", "Model equity", "Change"],
        players.map(row),
      ),
    ),
  );
}

function recordCard(record) {
  const text = element("pre", { class: "record" }, record);
  return card("Study record", text, copyButton("Copy the study record", text));
}
