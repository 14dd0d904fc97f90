// What the review could not read or judge, and why.
import { bullets, card, element } from "../../dom.js";
import { describeDoubt } from "../../figures/inputs.js";
import { counted } from "../../format.js";

const MAX_OPEN_LINES = 10;

export function leftOutCard({ skipped, notJudged }) {
  const list = (title, entries, isOpen) =>
    entries.length > 0 &&
    element(
      "details",
      { open: isOpen ? "" : undefined },
      element("summary", {}, title),
      bullets(entries.map(describeDoubt)),
    );
  return (
    skipped.length + notJudged.length > 0 &&
    card(
      { title: "Left out", class: "left-out" },
      list(`${counted(skipped.length, "hand")} skipped`, skipped, skipped.length <= MAX_OPEN_LINES),
      list(`${counted(notJudged.length, "decision")} not judged`, notJudged),
    )
  );
}
