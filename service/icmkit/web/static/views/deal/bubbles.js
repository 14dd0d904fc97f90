// Bubble factors for the pasted players, who may be one table of a larger field.
import { ONE_TABLE } from "../../api.js";
import { caption, card, heatCell, html, table } from "../../dom.js";
import { readNumbers } from "../../form/numbers.js";
import { fixed, optional, percent, plain, sum } from "../../format.js";
import { namesOf } from "./pastes.js";

// Resolves to {stacks} of everyone left, with the `average` if some are estimated, or to null.
export async function readField(run, stacks, others, adapt) {
  const { players_left: left, average_stack: typed } = others;
  if (left === undefined || left === stacks.length) {
    const detail = "This counts only when more players are left than the chip counts list.";
    if (typed) run.tell({ kind: "hint", pointer: "#/average_stack", detail });
    return { stacks };
  }
  const average = typed ? Number(typed) : sum(stacks) / stacks.length;
  const body = { stacks, players_left: left, total_chips: average * Math.max(left, 1) };
  const field = await run.ask("estimate-field", body, adapt);
  return field && { stacks: field.stacks, average, isAverageAssumed: !typed };
}

// Resolves to the request's fields about bounties, which may be none, or to null.
export async function readKnockouts(run, form, pasted, unseen) {
  if (form.control("envelope_amounts")) return readEnvelopes(run, form, pasted);
  if (!pasted) return {};
  const share = await readNumbers(run, form, ["bounty_cash_share"]);
  const estimated = Array(unseen).fill(sum(pasted) / pasted.length);
  return share && { bounties: [...pasted, ...estimated], ...share };
}

async function readEnvelopes(run, form, pasted) {
  if (pasted) {
    const detail = "The chip counts have bounties already. Remove those, or the envelopes.";
    run.tell({ kind: "error", pointer: "#/envelope_amounts", detail });
    return null;
  }
  const typed = await readNumbers(run, form, ["envelope_amounts", "envelope_counts"]);
  const envelope = (amount, at) => ({ amount, count: optional(typed.envelope_counts[at]) });
  return typed && { envelopes: typed.envelope_amounts.map(envelope) };
}

export async function bubbleCard(run, pasted, field, knockouts, adapt) {
  const seats = pasted.stacks.slice(0, ONE_TABLE).map((_, seat) => seat);
  const body = { stacks: field.stacks, prizes: pasted.prizes, seats, ...knockouts };
  const reply = await run.ask("bubble-factors", body, adapt);
  if (!reply) return null;
  const { bubble_factors: factors, required_equity: required, risk_premium: premium } = reply;
  const names = namesOf(pasted);
  const cell = (hero, villain) => {
    if (factors[hero][villain] === null) return hero === villain ? "" : "undefined";
    const needs = html.small(percent(required[hero][villain]));
    return heatCell(2 * premium[hero][villain], fixed(factors[hero][villain], 2), needs);
  };
  return card(
    "Model bubble factors",
    caption(
      "What the row's player risks in an all-in against the column's, for each unit that they can gain. Below it is the equity that they need.",
    ),
    caption(
      `${plain(field.stacks.length)} players are left.`,
      seats.length < pasted.stacks.length && ` These are the first ${seats.length}.`,
      field.average &&
        ` The stacks that were not pasted are estimated from an average of ${fixed(field.average, 0)}`,
      field.average && (field.isAverageAssumed ? ", which is that of the pasted ones." : "."),
      knockouts.bounties && describeKnockouts(knockouts, field),
      knockouts.envelopes && " A knockout is worth the mean of the envelopes.",
    ),
    table("Model bubble factors", seats, [
      ["Against", (hero) => `${hero + 1}\u00a0${names[hero]}`],
      ...seats.map((villain) => [villain + 1, (hero) => cell(hero, villain)]),
    ]),
  );
}

function describeKnockouts({ bounty_cash_share: share = 1 }, field) {
  return [
    ` Bounties are counted in prize money, and a knockout pays ${percent(share)} of one at once.`,
    field.average && " Each player who was not pasted carries the average pasted bounty.",
  ];
}
