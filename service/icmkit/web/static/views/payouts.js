import { caption, card, copyButton, figures, folded, html, table } from "../dom.js";
import { facts } from "../figures/inputs.js";
import { readNumbers } from "../form/numbers.js";
import { counted, exactMoney, ordinal, percent, plain } from "../format.js";

export default {
  example: { entrants: "180", buy_in: "110", rake: "10%", guarantee: "15000" },

  async render(values, run, form) {
    const typed = await readNumbers(run, form);
    if (!typed) return {};
    if (!typed.buy_in) {
      run.tell({ kind: "error", pointer: "#/buy_in", detail: "Fill this in." });
      return {};
    }
    const reply = await run.ask("payouts", typed);
    if (!reply) return {};
    const money = exactMoney([reply.rake, reply.overlay, ...reply.tiers.map((tier) => tier.amount)]);
    const inputs = facts([
      ["Entries", plain(typed.entrants)],
      ["Buy-in", `${plain(typed.buy_in)}, of which ${percent(typed.rake ?? 0)} is rake`],
      ["Guarantee", typed.guarantee && plain(typed.guarantee)],
      ["A seat's value", typed.seat_value && plain(typed.seat_value)],
    ]);
    return { inputs, cards: [payoutCard(reply, money)] };
  },
};

function payoutCard({ tiers, prizes, prize_pool: pool, rake, overlay, seats }, money) {
  const places = ({ first_place: first, last_place: last }) =>
    ordinal(first) + (last > first ? `-${ordinal(last)}` : "");
  const text = html.pre(tiers.map((tier) => `${places(tier)}\t${money(tier.amount)}`).join("\n"));
  return card(
    { title: "Payouts", class: "main" },
    figures([
      ["Prize pool", money(pool)],
      ["Places paid", plain(prizes.length)],
      rake > 0 && ["Rake", money(rake)],
      overlay > 0 && ["Added by the house", money(overlay)],
    ]),
    seats &&
      caption(`The pool buys ${counted(seats, "seat")}.`, prizes[seats] && " The rest is cash."),
    table("Payouts", tiers, [
      ["Place", places],
      ["Prize", ({ amount }) => html.strong(money(amount))],
      ["Share of the pool", ({ amount }) => percent(amount / pool, 2)],
    ]),
    html.div({ class: "on-screen" }, folded("As text", [text, copyButton("Copy the payouts", text)])),
  );
}
