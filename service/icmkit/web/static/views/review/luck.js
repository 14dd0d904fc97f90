// The all-ins: what each was expected to leave, what it left, and how that adds up over time.
import { caption, card, folded, svg, table } from "../../dom.js";
import { chart } from "../../figures/chart.js";
import { counted, fixed, signed } from "../../format.js";
import { UNITS } from "./totals.js";

export function luckCard({ unit: key, hands, all_ins: allIns, summary }) {
  const unknown = "Some all-ins cannot be valued until the warnings are answered.";
  if (summary.luck === null) return card("Expected against actual", caption(unknown));
  if (!allIns.length) return card("Expected against actual", caption("No all-in was shown down."));
  const write = (writer, value, { unit }) => writer(value, UNITS[unit].decimals);
  const listing = table("All-ins", allIns, [
    ["Hand", ({ hand }) => hand],
    ["Cards", ({ cards }) => cards],
    ["Street", ({ street }) => street],
    ["Expected", (each) => write(fixed, each.expected, each)],
    ["Actual", (each) => write(fixed, each.actual, each)],
    ["Luck", (each) => write(signed, each.actual - each.expected, each)],
    ["In big blinds", (each) => signed(each.luck_big_blinds, 1)],
  ]);
  return card(
    "Expected against actual",
    // Chips and prizes have no scale in common.
    key !== "big_blinds" && [
      caption(
        `What you held after each all-in, in ${UNITS[key].name}. The ring is what you could expect when the chips went in, and the dot is what you got.`,
      ),
      allInChart(UNITS[key], hands, allIns),
    ],
    folded(`The ${counted(allIns.length, "all-in")} as a table`, listing),
  );
}

function allInChart(unit, hands, allIns) {
  const label = `Expected and actual after ${counted(allIns.length, "all-in")}`;
  const values = [0, ...allIns.flatMap(({ expected, actual }) => [expected, actual])];
  const write = (value) => fixed(value, unit.decimals);
  return chart({ label, hands: hands.length, values, maxHeight: 320 }, (x, y) =>
    allIns.map(({ number, cards, expected, actual }) =>
      svg.g(
        { class: actual < expected ? "all-in unlucky" : "all-in" },
        svg.title(`${cards}: expected ${write(expected)}, got ${write(actual)}`),
        svg.line({ x1: x(number), x2: x(number), y1: y(expected), y2: y(actual) }),
        svg.circle({ class: "ring", cx: x(number), cy: y(expected), r: 5 }),
        svg.circle({ class: "dot", cx: x(number), cy: y(actual), r: 3.5 }),
      ),
    ),
  );
}

// Both add up in big blinds, which mean the same in every tournament and at every level.
export function timeCard({ hands, all_ins: allIns, summary }, mistakes) {
  const addUp = (entries, change) => {
    let total = 0;
    const steps = entries
      .toSorted((one, other) => one.number - other.number)
      .flatMap((each) => [
        [each.number, total],
        [each.number, (total += change(each))],
      ]);
    return [[0, 0], ...steps, [hands.length, total]];
  };
  const lines = {
    loss: addUp(mistakes, (each) => -each.loss_big_blinds),
    luck: addUp(allIns, (each) => each.luck_big_blinds),
  };
  const [loss, luck] = Object.values(lines).map((corners) => signed(corners.at(-1)[1], 1));
  const known = summary.luck === null ? "that could be valued " : "";
  const label = `Mistakes came to ${loss} big blinds (dashed), and the luck of the all-ins ${known}to ${luck} (solid).`;
  const values = Object.values(lines).flatMap((corners) => corners.map(([, value]) => value));
  const draw = (x, y) =>
    Object.entries(lines).map(([name, corners]) =>
      svg.polyline({
        class: name,
        points: corners.map(([hand, value]) => `${x(hand)},${y(value)}`).join(" "),
      }),
    );
  return card(
    "Mistakes and luck over time",
    caption(label),
    chart({ label, hands: hands.length, values, maxHeight: 260 }, draw),
  );
}
