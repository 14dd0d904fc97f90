import { caption, card, element, table } from "../dom.js";
import { handGrid } from "../figures/hand-grid.js";
import { amounts, fixed, optional, percent } from "../format.js";

// Only for choosing the seats of a reshove. Other names come from the reply.
const POSITIONS = {
  2: ["SB", "BB"],
  6: ["UTG", "HJ", "CO", "BTN", "SB", "BB"],
  9: ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"],
};

export default {
  defaults:
    "mode=solve&stacks=25 10 10 5&small_blind=0.5&big_blind=1&big_blind_ante=1&prizes=50 30 20&table_size=9&stack=15",

  async render(values, run, form) {
    const mode = values.get("mode");
    for (const part of form.node.querySelectorAll("[data-modes]"))
      part.hidden = !part.dataset.modes.split(" ").includes(mode);
    const pick = (read, ...names) =>
      Object.fromEntries(names.map((name) => [name, read(values.get(name))]));
    const equal = {
      ...pick(Number, "table_size"),
      ...pick(optional, "stack"),
      big_blind_ante: Number(values.get("table_ante")),
    };
    const bodies = {
      solve: () => ({
        ...pick(amounts, "stacks", "prizes", "bounties"),
        ...pick(
          optional,
          "small_blind",
          "big_blind",
          "ante",
          "big_blind_ante",
          "bounty_cash_share",
        ),
      }),
      chart: () => equal,
      reshove: () => ({
        ...equal,
        ...offerSeats(form, POSITIONS[equal.table_size]),
        ...pick(optional, "open_range"),
      }),
    };
    const body = bodies[mode]();
    const reply = await run.ask(`push-fold/${mode}`, body);
    if (!reply) return [];
    const decisions = reply.seats ? tableDecisions(reply.seats) : reshoveDecisions(reply, body);
    // Choices go by name, so that the button stays the button at another table size.
    const shown = form.offer(
      "show",
      decisions.map(({ title }) => title),
    );
    const unit =
      { solve: reply.unit === "prizes" ? "model prize equity" : "chips" }[mode] ?? "big blinds";
    const counted = body.bounties ? `${unit}, bounties included` : unit;
    return [
      gridCard(
        decisions.find(({ title }) => title === shown),
        counted,
        reply,
      ),
      reply.seats && seatsCard(reply.seats, counted),
    ];
  },
};

function offerSeats(form, positions) {
  const opener = positions.indexOf(form.offer("opener", positions.slice(0, -1), positions.at(-3)));
  return {
    opener,
    hero: positions.indexOf(form.offer("hero", positions.slice(opener + 1), positions.at(-1))),
  };
}

function tableDecisions(seats) {
  return seats.flatMap(({ position, push, calls }) => [
    ...(push ? [{ title: `${position} pushes`, range: push }] : []),
    ...calls.map((range) => ({
      title: `${position} calls ${seats[range.against].position}`,
      range,
    })),
  ]);
}

function reshoveDecisions(reply, body) {
  const [opener, hero] = [body.opener, body.hero].map((seat) => POSITIONS[body.table_size][seat]);
  return [
    { title: `${hero} reshoves over ${opener}`, range: reply.reshove },
    { title: `${opener} calls the reshove`, range: reply.call },
    { title: `${opener} raises`, range: reply.open },
  ];
}

function gridCard({ title, range }, unit, { converged }) {
  return card(
    `${title}: ${percent(range.share)} of hands`,
    caption(
      `Filled, bold hands play. Under each is its gain over folding, in ${unit}, or how often it plays.`,
    ),
    handGrid(title, range.hands),
    element("pre", {}, range.range.replaceAll(",", ", ") || "No hands"),
    caption(
      converged
        ? "This is an equilibrium: no seat gains by playing otherwise."
        : "This is only near an equilibrium.",
    ),
  );
}

function seatsCard(seats, unit) {
  const hasEquity = "equity" in seats[0];
  const row = (seat) => [
    seat.position,
    seat.push ? percent(seat.push.share) : "",
    fixed(seat.value, 2),
    ...(hasEquity ? [fixed(seat.equity, 2)] : []),
  ];
  return card(
    "Every seat",
    caption(`What each expects to hold after the hand, in ${unit}.`),
    table(
      "Every seat",
      ["Seat", "Pushes", "Value", ...(hasEquity ? ["Plain ICM"] : [])],
      seats.map(row),
    ),
  );
}
