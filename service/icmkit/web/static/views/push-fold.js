import { caption, card, element, table } from "../dom.js";
import { handGrid } from "../figures/hand-grid.js";
import { amounts, fixed, optional, percent, wholeNumber } from "../format.js";

const POSITIONS = {
  2: ["SB", "BB"],
  6: ["UTG", "HJ", "CO", "BTN", "SB", "BB"],
  9: ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"],
};

export default {
  defaults: "mode=solve&stacks=25 10 10 5&small_blind=0.5&big_blind=1&big_blind_ante=1&prizes=50 30 20&table_size=9&stack=15",

  async render(values, run, form) {
    const mode = values.get("mode");
    for (const part of form.node.querySelectorAll("[data-modes]")) part.hidden = !part.dataset.modes.split(" ").includes(mode);
    const pick = (read, ...names) => Object.fromEntries(names.map((name) => [name, read(values.get(name))]));
    const equal = { ...pick(wholeNumber, "table_size"), ...pick(optional, "stack", "big_blind_ante") };
    const bodies = {
      solve: () => ({
        ...pick(amounts, "stacks", "prizes", "bounties"),
        ...pick(optional, "small_blind", "big_blind", "ante", "big_blind_ante", "bounty_cash_share"),
      }),
      chart: () => equal,
      reshove: () => ({ ...equal, ...offerSeats(form, POSITIONS[equal.table_size]), ...pick(optional, "open_range") }),
    };
    const reply = await run.ask(`push-fold/${mode}`, bodies[mode]());
    if (!reply) return [];
    const decisions = reply.seats ? tableDecisions(reply.seats) : reshoveDecisions(reply);
    const shown = form.offer("show", decisions.map(({ key, title }) => [key, title]));
    const unit = { solve: reply.unit === "prizes" ? "model prize equity" : "chips" }[mode] ?? "big blinds";
    return [gridCard(decisions.find(({ key }) => key === shown), unit, reply), reply.seats && seatsCard(reply.seats, unit)];
  },
};

function offerSeats(form, positions) {
  const seats = positions.map((position, seat) => [String(seat), position]);
  const opener = Number(form.offer("opener", seats.slice(0, -1), String(Math.max(seats.length - 3, 0))));
  return { opener, hero: Number(form.offer("hero", seats.slice(opener + 1), seats.at(-1)[0])) };
}

function tableDecisions(seats) {
  return seats.flatMap(({ position, push, calls }, seat) => [
    ...(push ? [{ key: `${seat}`, title: `${position} pushes`, range: push }] : []),
    ...calls.map((range) => ({ key: `${seat}-${range.against}`, title: `${position} calls ${seats[range.against].position}`, range })),
  ]);
}

function reshoveDecisions(reply) {
  const titles = { reshove: "The hero reshoves", call: "The opener calls", open: "The opener raises" };
  return Object.entries(titles).map(([key, title]) => ({ key, title, range: reply[key] }));
}

function gridCard({ title, range }, unit, { exploitability, converged }) {
  return card(
    `${title} ${percent(range.share)} of hands`,
    caption(`Filled, bold hands play. Under each is its gain over folding, in ${unit}, or how often it plays.`),
    handGrid(title, range.hands),
    element("pre", {}, range.range.replaceAll(",", ", ") || "No hands"),
    caption(converged ? "This is an equilibrium" : "This is not yet an equilibrium", ` (exploitability ${exploitability.toExponential(0)} a hand).`),
  );
}

function seatsCard(seats, unit) {
  const hasEquity = "equity" in seats[0];
  const row = (seat) => [seat.position, seat.push ? percent(seat.push.share) : "", fixed(seat.value, 2), ...(hasEquity ? [fixed(seat.equity, 2)] : [])];
  return card(
    "Every seat",
    caption(`What each expects to hold after the hand, in ${unit}.`),
    table("Every seat", ["Seat", "Pushes", "Value", ...(hasEquity ? ["Plain ICM"] : [])], seats.map(row)),
  );
}
