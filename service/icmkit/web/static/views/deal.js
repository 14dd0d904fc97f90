import { caption, card } from "../dom.js";
import { offerDepth } from "../form/look-ahead.js";
import { NEEDS_MONEY, readNumbers } from "../form/numbers.js";
import { plain } from "../format.js";
import { bubbleCard, readField, readKnockouts } from "./deal/bubbles.js";
import { readNextHand } from "./deal/next-hand.js";
import { describePastes, readPaste } from "./deal/pastes.js";
import { sheet } from "./deal/sheet.js";

export default {
  example: {
    stacks:
      "Player A 4,215,000\nPlayer B 3,180,000\nPlayer C 2,045,000\nPlayer D 1,330,000\nPlayer E 780,000",
    prizes: "1st $100,000\n2nd $68,500\n3rd $47,250\n4th $33,100\n5th $23,400",
    set_aside: "10000",
    round_to: "1",
  },

  async render(values, run, form) {
    const [counts, payouts, terms, others] = await Promise.all([
      readPaste(run, form, "stacks"),
      readPaste(run, form, "prizes"),
      readNumbers(run, form, ["set_aside", "round_to"]),
      readNumbers(run, form, ["players_left", "average_stack"]),
    ]);
    const read = describePastes(counts, payouts, run.messages("doubt"), values.get("stacks"));
    if (counts) form.node.querySelector("[data-with-bounties]").hidden = !counts.bounties;
    if (!counts || !payouts || !others) return read;
    if (counts.stacks.length < 2) {
      run.tell({ kind: "error", pointer: "#/stacks", detail: "Give at least two players." });
      return read;
    }
    if (counts.bounties && payouts.notes.some(({ code }) => code === "percentages")) {
      run.tell({ kind: "error", pointer: "#/prizes", detail: NEEDS_MONEY });
      return read;
    }
    const table = { stacks: counts.stacks, names: counts.names, prizes: payouts.prizes };
    const adapt = (message) => offerDepth(fitToForm(message, table.names), form);
    const field = await readField(run, table.stacks, others, adapt);
    if (!field) return read;
    const unseen = field.stacks.length - table.stacks.length;
    const knockouts = await readKnockouts(run, form, counts.bounties, unseen);
    const nextHand = await readNextHand(run, form, counts, values.get("deal") === "look_ahead");
    // Neither of these two hides the other when it fails.
    const request = { ...table, ...terms, ...knockouts, ...nextHand };
    const [deal, bubbles] = await Promise.all([
      !unseen && terms && knockouts && nextHand && run.ask("deal", request, adapt),
      knockouts && bubbleCard(run, table, field, knockouts, adapt),
    ]);
    const doubts = run.messages("doubt");
    const isOfTheSheet = ({ source, code }) =>
      source || deal.notes.some((note) => note.code === code);
    const cards = [
      deal && sheet(deal, request, values, doubts.filter(isOfTheSheet)),
      unseen > 0 && noDealCard(unseen),
      bubbles,
    ];
    // What concerns one deal is told under the amounts.
    const doubtsShown = [...read.doubtsShown, ...doubts.filter((doubt) => doubt.deal)];
    return { ...read, doubtsShown, cards };
  },
};

function fitToForm({ pointer, detail, ...message }, names) {
  const [, name, seat] = pointer.split("/");
  if (["stacks", "names", "bounties"].includes(name)) {
    const who = seat === undefined ? "" : `${names?.[seat] ?? `Player ${Number(seat) + 1}`}: `;
    return { ...message, pointer: "#/stacks", detail: who + detail };
  }
  if (name === "envelopes")
    return { ...message, pointer: pointer.replace(name, "envelope_amounts"), detail };
  if (message.deal) return { ...message, pointer: "", detail };
  if (name === "table") return { ...message, pointer: pointer.replace("/table", ""), detail };
  if (name === "total_chips") return { ...message, pointer: "#/average_stack", detail };
  const isShort = message.code === "extra_prizes_ignored";
  const remedy = isShort ? " If more are still playing, fill in “Players left”." : "";
  return { ...message, pointer, detail: detail + remedy };
}

function noDealCard(unseen) {
  return card(
    { title: "No deal sheet", class: "sheet" },
    caption(
      `A deal needs every player's stack, and the chip counts lack ${plain(unseen)} of them.`,
    ),
  );
}
