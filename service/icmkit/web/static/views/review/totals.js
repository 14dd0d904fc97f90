// A review's summary, what each tournament was valued by, and what it could not read or judge.
import { bullets, caption, card, figures, folded } from "../../dom.js";
import { describeDoubt } from "../../figures/inputs.js";
import { counted, fixed, grouped, plain, shortened, signed, sum } from "../../format.js";
import { reword } from "../../wording.js";

const MAX_OPEN_LINES = 10;

export const UNITS = {
  chips: { name: "chips", decimals: 0 },
  prizes: { name: "model prize equity", decimals: 2 },
  big_blinds: { name: "big blinds", decimals: 2 },
};

export function summaryCard({ unit: key, summary }, decisions, notJudged, waiting) {
  const unit = UNITS[key];
  const lossOf = (each) => (key === "big_blinds" ? each.loss_big_blinds : each.loss);
  const luck = summary.luck === null ? "not known" : signed(summary.luck_big_blinds, 1);
  const reason = (alike) => `${plain(alike.length)} not judged: ${reword(alike[0])}`;
  return card(
    { title: `${counted(summary.hands, "hand")}, in ${unit.name}`, class: "summary" },
    figures([
      ["Decisions judged", plain(decisions.length)],
      waiting && ["Still to judge", plain(waiting)],
      ["Not judged", plain(notJudged.length)],
      ["Mistakes", plain(decisions.filter((each) => each.is_mistake).length)],
      ["Lost by choices", fixed(sum(decisions.map(lossOf)), unit.decimals)],
      ["Luck", summary.luck === null ? "Not known" : signed(summary.luck, unit.decimals)],
      key !== "big_blinds" && [
        "Both in big blinds",
        `${fixed(sum(decisions.map((each) => each.loss_big_blinds)), 1)} and ${luck}`,
      ],
    ]),
    notJudged.length && bullets(grouped(notJudged, ({ code }) => code).map(reason)),
    caption(
      "Decisions before the flop are judged against opponents who play the equilibrium. A mistake is a loss beyond the model's own error. Luck is what your all-ins brought, less what they were expected to.",
    ),
  );
}

export function tournamentsCard({ tournaments }) {
  const lines = tournaments.map(({ room, id, files, detail }) => `${room} ${id ?? files}: ${detail}`);
  return card(
    { title: "What the hands were valued by", class: "left-out" },
    folded(counted(lines.length, "tournament"), bullets(lines), lines.length <= MAX_OPEN_LINES),
  );
}

export function leftOutCard({ skipped, not_judged: notJudged }) {
  if (!skipped.length && !notJudged.length) return null;
  const describe = (entry) => describeDoubt({ ...entry, detail: reword(entry) });
  const list = (title, entries, isOpen) =>
    entries.length > 0 && folded(title, bullets(shortened(entries.map(describe))), isOpen);
  return card(
    { title: "Left out", class: "left-out" },
    list(`${counted(skipped.length, "hand")} skipped`, skipped, skipped.length <= MAX_OPEN_LINES),
    list(`${counted(notJudged.length, "decision")} not judged`, notJudged),
  );
}
