// The deals side by side. On paper it is the sheet to sign, with only the chosen deal if there is one.
import { actions, button, card, html, table } from "../../dom.js";
import { facts, mergeDoubts, prizeList } from "../../figures/inputs.js";
import { exactMoney, percent, plain, sum } from "../../format.js";
import { forPaper } from "../../wording.js";
import { nextHandFacts } from "./next-hand.js";

const DEALS = {
  icm: "ICM (model)",
  chip_chop: "Chip chop",
  equal: "Equal split",
  look_ahead: "Look-ahead (model)",
};
const MAX_PRINTED_DOUBTS = 4; // So that the sheet stays one page.
const MAX_ROOMY_PLAYERS = 10;

export function sheet(reply, request, values, doubts) {
  const { players, deals, distributed, set_aside: setAside, bounty_pool: bounties } = reply;
  const [event, currency, chosen] = ["event", "currency", "deal"].map((name) =>
    values.get(name).trim(),
  );
  const prizes = request.prizes.slice(0, players.length);
  const paid = Object.values(deals).flatMap((deal) => deal.amounts);
  const money = exactMoney([...paid, ...prizes, setAside, bounties ?? 0]);
  const isPrinted = (kind) => !chosen || kind === chosen;
  const general = doubts.filter(({ deal }) => !deal);
  const ofOneDeal = doubts.filter(({ deal }) => deal);
  const remark = ({ deal, detail }) =>
    html.p({ class: isPrinted(deal) ? "remark" : "remark on-screen" }, forPaper(detail));
  const blank = () => html.span({ class: "blank" }, html.span({ class: "on-screen" }, "Not given"));
  const crowded = players.length > MAX_ROOMY_PLAYERS ? "crowded" : "";
  return card(
    { title: "Deal proposal", class: `main sheet ${crowded}` },
    facts([
      ["Event", event || blank()],
      ["Currency", currency || blank()],
      ["Deal chosen", DEALS[chosen] ?? blank()],
      ["Prizes left", prizeList(prizes, money)],
      ["Bounties", bounties > 0 && describeBounties(money(bounties), request)],
      ["To share now", money(distributed)],
      ["Left to play for", money(setAside)],
    ]),
    request.table &&
      html.div(
        { class: isPrinted("look_ahead") ? undefined : "on-screen" },
        facts(nextHandFacts(request.table, reply)),
      ),
    amountsTable(reply, chosen, money),
    html.p(
      { class: chosen === "icm" ? "caption on-screen" : "caption" },
      "Small figures are the difference from ICM.",
    ),
    (chosen ? ofOneDeal : mergeShared(ofOneDeal, Object.keys(deals).length)).map(remark),
    general.length > 0 && html.p({ class: "caption on-paper" }, describeDoubts(general)),
    html.p({ class: "caption on-paper" }, (deals[chosen] ?? reply).assumptions.join(" ")),
    html.p(
      { class: "signatures on-paper" },
      html.span("Tournament director"),
      html.span("Date and time"),
    ),
    actions(button("Print the sheet", () => print())),
  );
}

// What holds for every deal is said once.
function mergeShared(remarks, dealCount) {
  const general = ({ detail }) => detail.replace(/^The [\w -]+? deal /, "Each deal ");
  return remarks.flatMap((remark) => {
    const alike = remarks.filter((other) => general(other) === general(remark));
    if (alike.length < dealCount) return [remark];
    return remark === alike[0] ? [{ ...remark, detail: general(remark) }] : [];
  });
}

function amountsTable({ players, deals, distributed }, chosen, money) {
  const dealColumn = (kind) => {
    const { amounts, differences_from_icm: differences } = deals[kind];
    const cell = (_, seat) => [
      html.strong(money(amounts[seat])),
      kind !== "icm" && html.small(money(differences[seat], "exceptZero")),
    ];
    const look = !chosen ? undefined : kind === chosen ? "chosen" : "on-screen";
    return [DEALS[kind], cell, { total: money(distributed), class: look }];
  };
  const kinds = Object.keys(DEALS).filter((kind) => deals[kind]);
  const chips = sum(players.map(({ stack }) => stack));
  return table("Deal proposal", players, [
    ["Player", ({ name }) => name, { total: "Total" }],
    ["Chips", ({ stack }) => plain(stack), { total: plain(chips), class: "chips" }],
    ...kinds.map(dealColumn),
    ["Signature", () => "", { class: "signature" }],
  ]);
}

function describeBounties(total, { bounty_cash_share: share = 1 }) {
  return `${total}, included in the amounts. A knockout pays ${percent(share, 0)} at once.`;
}

function describeDoubts(doubts) {
  const all = mergeDoubts(doubts.map((doubt) => ({ ...doubt, detail: forPaper(doubt.detail) })));
  const more = all.length - MAX_PRINTED_DOUBTS;
  const rest = more > 0 ? [`There is no room here for ${more} more.`] : [];
  return ["Check before signing.", ...all.slice(0, MAX_PRINTED_DOUBTS), ...rest].join(" ");
}
