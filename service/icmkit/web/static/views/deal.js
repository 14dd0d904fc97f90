import { ONE_TABLE } from "../api.js";
import { caption, card, element, table } from "../dom.js";
import { heatCell } from "../figures/heat.js";
import { fixed, optional, ordinal, percent, plain, signed } from "../format.js";

const DEALS = { icm: "ICM (model)", chip_chop: "Chip chop", equal: "Equal split" };

export default {
  defaults: {
    stacks:
      "Player A 4,215,000\nPlayer B 3,180,000\nPlayer C 2,045,000\nPlayer D 1,330,000\nPlayer E 780,000",
    prizes: "1st $100,000\n2nd $68,500\n3rd $47,250\n4th $33,100\n5th $23,400",
    set_aside: "10000",
    round_to: "1",
  },

  async render(values, run) {
    const mark = values.get("decimal_mark") && `&decimal_mark=${values.get("decimal_mark")}`;
    const read = (kind) =>
      run.ask(`import?kind=${kind}${mark}`, values.get(kind), () => `#/${kind}`);
    const [counts, payouts] = await Promise.all([read("stacks"), read("prizes")]);
    if (!counts || !payouts) return [];
    const snapshot = { stacks: counts.stacks, names: counts.names, prizes: payouts.prizes };
    const pointTo = (pointer) => pointer.replace("#/names", "#/stacks");
    const terms = {
      set_aside: optional(values.get("set_aside")),
      round_to: optional(values.get("round_to")),
    };
    const deal = await run.ask("deal", { ...snapshot, ...terms }, pointTo);
    if (!deal) return [];
    const seats = counts.stacks.slice(0, ONE_TABLE).map((_, seat) => seat);
    const bubble = await run.ask("bubble-factors", { ...snapshot, seats }, pointTo);
    return [sheet(deal, payouts.prizes), bubble && bubbleCard(bubble, counts.stacks.length)];
  },
};

function sheet({ players, deals, distributed, set_aside: setAside, assumptions }, prizes) {
  const paid = Object.values(deals).flatMap((deal) => deal.amounts);
  const longest = paid.reduce(
    (most, amount) => Math.max(most, plain(amount).split(".")[1]?.length ?? 0),
    0,
  );
  const decimals = longest && Math.max(longest, 2);
  const amount = (kind, seat) => [
    element("strong", {}, fixed(deals[kind].amounts[seat], decimals)),
    kind !== "icm" &&
      element("small", {}, signed(deals[kind].differences_from_icm[seat], decimals)),
  ];
  const kinds = Object.keys(DEALS);
  const left = prizes
    .slice(0, players.length)
    .map((prize, place) => `${ordinal(place + 1)}\u00a0${plain(prize)}`);
  const node = card(
    "Deal proposal",
    caption(
      `${plain(distributed)} to share now, and ${plain(setAside)} left to play for. Small figures are the difference from ICM.`,
    ),
    table(
      "Deal proposal",
      [["Player", element("small", {}, "Stack")], ...Object.values(DEALS)],
      players.map((player, seat) => [
        [player.name, element("small", {}, plain(player.stack))],
        ...kinds.map((kind) => amount(kind, seat)),
      ]),
      ["Total", ...kinds.map(() => fixed(distributed, decimals))],
    ),
    caption(`Prizes left: ${left.join(" · ")}`),
    element("p", { class: "caption on-paper" }, assumptions.join(" ")),
    element(
      "p",
      { class: "signatures on-paper" },
      element("span", {}, "Deal chosen"),
      element("span", {}, "Director and date"),
    ),
    element(
      "p",
      { class: "actions" },
      element("button", { type: "button", onclick: () => print() }, "Print the sheet"),
    ),
  );
  node.classList.add("sheet");
  return node;
}

function bubbleCard(
  { names, bubble_factors: factors, required_equity: required, risk_premium: premium },
  players,
) {
  const cell = (hero, villain) => {
    if (factors[hero][villain] === null) return hero === villain ? "" : "undefined";
    const needs = element("small", {}, percent(required[hero][villain]));
    return heatCell(2 * premium[hero][villain], fixed(factors[hero][villain], 2), needs);
  };
  return card(
    "Model bubble factors",
    caption(
      "What the row's player risks in an all-in against the column's, for each unit that they can gain. Below it is the equity that they need.",
      names.length < players && ` These are the first ${names.length} players.`,
    ),
    table(
      "Model bubble factors",
      ["Against", ...names.map((_, at) => at + 1)],
      names.map((name, hero) => [
        `${hero + 1}\u00a0${name}`,
        ...names.map((_, villain) => cell(hero, villain)),
      ]),
    ),
  );
}
