// The service writes for programmers. This puts its messages in the page's words.

// Each rule holds only for its own code, so that a player's name is never taken for a field's.
const RULES = [
  ["required", /^Add '\w+'\..*/s, "Fill this in."],
  ["not_positive", /Drop a player who has no chips.*/, "Remove a player who has no chips."],
  ["not_positive", / Under tournament rules.*/, ""],
  ["too_small", /, or a smaller open_size/, ""],
  ["too_large", /^The simulation would take.*/, "That is too many hands to simulate. Give fewer."],
  ["too_small", /Give all the chips in play/, "Give the average of all players left"],
  ["chip_total_differs", /and the baseline/, "and the players' own stacks have"],
  ["bubble_factor_undefined", /are null/, "are undefined"],
];
const DECIMAL_MARK = /\b([Ss])et decimal_mark(?: \(.*?\))?(?: to '\.' or ',')?/;

export function reword({ code, detail, line }, reply) {
  let text = line ? detail.replace(/^On line [\d,]+: /, "") : detail;
  for (const [each, pattern, words] of RULES) {
    if (each === code) text = text.replace(pattern, words);
  }
  return text
    .replace(DECIMAL_MARK, (_, first) => `${first === "S" ? "C" : "c"}hoose the decimal mark`)
    .replace(/^Seat (\d+)/, (_, seat) => reply?.seats?.[seat]?.position ?? `Seat ${+seat + 1}`);
}
