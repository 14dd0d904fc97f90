import { Call } from "../api.js";
import { caption, card } from "../dom.js";
import { facts, prizeList } from "../figures/inputs.js";
import { readNumbers } from "../form/numbers.js";
import { counted, optional, percent, plain, shortened } from "../format.js";
import { judgeAsTheyCome } from "./review/judging.js";
import { luckCard } from "./review/luck.js";
import { acceptFiles, fitToSource, readSource } from "./review/sources.js";
import { leftOutCard, tournamentsCard } from "./review/totals.js";

export default {
  example: {},
  typingPauseMs: 600, // Every change sends the whole history again.
  prepare: acceptFiles,

  async render(values, run, form) {
    const source = await readSource(run, form);
    const typed = await readNumbers(run, form);
    if (!typed) return {};
    if (!source) return { cards: [invitationCard()] };
    const hero = optional(form.control("hero").value);
    const options = { ...typed, hero, unknown_bounties: values.get("unknown_bounties") };
    const query = new URLSearchParams(
      Object.entries(options).filter(([, value]) => value !== undefined),
    );
    // Plain commas leave room in the address for more prizes.
    const path = `history/review?${query}`.replaceAll("%2C", ",");
    const adapt = (message) => fitToSource(message, source, options);
    const review = await run.ask(`${path}&verdicts=later`, source.body, adapt);
    run.commands = [new Call(path, source.body).curl]; // A program can wait for the whole review.
    if (!review) return {};
    for (const { file, detail } of review.unread_files)
      run.tell({ kind: "error", pointer: "#/files", detail: `${file}: ${detail}` });
    numberHands(review, source);
    const { cards, rest } = judgeAsTheyCome(review, run);
    return {
      inputs: describe(review, source, typed, hero),
      cards: [cards, luckCard(review), tournamentsCard(review), leftOutCard(review)],
      rest,
    };
  },
};

// Each entry gains its file's name as `source`, and its hand's `number` among all the hands.
function numberHands(review, { name }) {
  const keyOf = ({ file, line, id, hand = id }) => JSON.stringify([file, line, hand]);
  const numbers = new Map(review.hands.map((hand, at) => [keyOf(hand), at + 1]));
  for (const list of ["pending", "all_ins", "not_judged", "skipped"]) {
    for (const entry of review[list])
      Object.assign(entry, { source: entry.file ?? name, number: numbers.get(keyOf(entry)) });
  }
}

function invitationCard() {
  return card(
    "Drop a hand history here",
    caption(
      "Use the files that your poker room saved for no-limit hold'em tournaments, or their whole folder. You can also choose them in the form, or paste the text.",
    ),
  );
}

function describe({ hands, skipped }, source, typed, hero) {
  const { prizes, players_left: left, total_chips: chips, bounty_cash_share: share } = typed;
  return facts([
    ["Files", shortened(source.names).join(", ")],
    ["Hands", `${counted(hands.length, "hand")} read, and ${plain(skipped.length)} skipped`],
    ["Player", hero ?? "The one who saved the history"],
    ["Prizes", prizes && prizeList(prizes)],
    ["Players left", left && plain(left)],
    ["Chips in play", chips && plain(chips)],
    ["Bounty on each head", typed.bounty && plain(typed.bounty)],
    ["Bounties' cash share", share !== undefined && percent(share)],
  ]);
}
