import { caption, card, element, table } from "../dom.js";
import { handGrid } from "../figures/hand-grid.js";
import { facts, namedAmounts, prizeList } from "../figures/inputs.js";
import { readNumbers } from "../form/numbers.js";
import { exactMoney, fixed, optional, percent, plain } from "../format.js";

// Only for choosing the seats of a reshove. Other names come from the reply.
const POSITIONS = {
  2: ["SB", "BB"],
  6: ["UTG", "HJ", "CO", "BTN", "SB", "BB"],
  9: ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"],
};
const SPOT_FIELDS = [
  "stacks",
  "small_blind",
  "big_blind",
  "prizes",
  "bounties",
  "bounty_cash_share",
  "big_blind_ante",
  "ante",
];

export default {
  example:
    "mode=solve&stacks=25 10 10 5&small_blind=0.5&big_blind=1&big_blind_ante=1&prizes=50 30 20&table_size=9&stack=15",

  async render(values, run, form) {
    const mode = values.get("mode");
    for (const part of form.node.querySelectorAll("[data-modes]"))
      part.hidden = !part.dataset.modes.split(" ").includes(mode);
    const typed = await readNumbers(run, form, ...(mode === "solve" ? SPOT_FIELDS : ["stack"]));
    if (!typed) return {};
    const equal = {
      table_size: Number(values.get("table_size")),
      ...typed,
      big_blind_ante: Number(values.get("table_ante")),
    };
    const bodies = {
      solve: () => typed,
      chart: () => equal,
      reshove: () => ({
        ...equal,
        ...offerSeats(form, POSITIONS[equal.table_size]),
        open_range: optional(values.get("open_range")),
      }),
    };
    const body = bodies[mode]();
    const reply = await run.ask(`push-fold/${mode}`, body);
    if (!reply) return {};
    const decisions = reply.seats ? tableDecisions(reply.seats) : reshoveDecisions(reply, body);
    // Choices go by name, so that the button stays the button at another table size.
    const shown = form.offer(
      "show",
      decisions.map(({ title }) => title),
    );
    const unit =
      { solve: reply.unit === "prizes" ? "model prize equity" : "chips" }[mode] ?? "big blinds";
    const counted = body.bounties ? `${unit}, bounties included` : unit;
    const cards = [
      gridCard(
        decisions.find(({ title }) => title === shown),
        counted,
        reply,
      ),
      reply.seats && seatsCard(reply.seats, counted),
    ];
    return { inputs: [mode === "solve" ? spotFacts(body, reply) : chartFacts(body)], cards };
  },
};

function spotFacts(body, { seats }) {
  const positions = seats.map((seat) => seat.position);
  const { big_blind: big = 1, small_blind: small = big / 2, bounties } = body;
  const chips = (amount = 0) => plain(Number(amount));
  return facts([
    ["Stacks, in chips", namedAmounts(positions, body.stacks)],
    ["Blinds", `${chips(small)} and ${chips(big)}`],
    [
      "Antes",
      `${chips(body.big_blind_ante)} from the big blind, and ${chips(body.ante)} from each`,
    ],
    ["Prizes", body.prizes ? prizeList(body.prizes) : "None, so chips count at face value"],
    ["Bounties", bounties && namedAmounts(positions, bounties, exactMoney(bounties.map(Number)))],
    ["Their cash share", bounties && percent(Number(body.bounty_cash_share ?? 1))],
  ]);
}

function chartFacts({
  table_size: size,
  stack,
  big_blind_ante: ante,
  opener,
  hero,
  open_range: range,
}) {
  const isReshove = opener !== undefined;
  return facts([
    ["Stacks", `${size} players with ${plain(Number(stack))} big blinds each`],
    ["Ante", ante ? "One big blind" : "None"],
    [
      "Opener",
      isReshove && `${POSITIONS[size][opener]}, with ${range ?? "the seat's usual range"}`,
    ],
    ["Hero", isReshove && POSITIONS[size][hero]],
  ]);
}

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
