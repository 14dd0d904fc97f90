// The service writes for programmers. This puts its messages in the page's words.

// Each rule holds only for its own code, so that a player's name is never taken for a field's.
const RULES = [
  ["required", /^Add 'prizes', without/, "Add the prizes, without"],
  ["required", /^Add 'prizes'\. Look-ahead/, "Add the prizes. Look-ahead"],
  ["required", /^Add '\w+'\..*/s, "Fill this in."],
  ["not_positive", /Drop a player who has no chips.*/, "Remove a player who has no chips."],
  ["not_positive", / Under tournament rules.*/, ""],
  ["too_small", /open_size/, "opening size"],
  ["too_large", /^The simulation would take.*/, "That is too many hands to simulate. Give fewer."],
  ["too_large", / Give \d+, or go deeper from/, " You can go deeper from"],
  ["too_large", /`icmkit run`/, "the icmkit command"],
  ["too_large", /^The address is too long.*/, "So many prizes need the `icmkit review` command."],
  ["wrong_count", /Leave out 'table' for/, "Empty the look-ahead deal's fields for"],
  ["reviewed_in_chips", /give players_left and total_chips/, "fill in “The whole field”"],
  ["extra_prizes_ignored", /give players_left and total_chips/, "fill in “The whole field”"],
  ["bounties_left_out", /bounty_cash_share/, "their cash share"],
  ["no_hero", /Name a hero/, "Name the player to review"],
  ["too_small", /Give all the chips in play/, "Give the average of all players left"],
  ["chip_total_differs", /and the baseline/, "and the players' own stacks have"],
  ["bubble_factor_undefined", /are null/, "are undefined"],
  ["conflicting_fields", /^The lock at index \d+/, "An earlier lock"],
  ["no_such_decision", /Set 'overcalls' to true/, "Turn on “Allow overcalls”"],
  ["no_such_decision", /drop this lock/, "remove this lock"],
  ["no_such_decision", /Drop this lock/, "Remove this lock"],
  ["overcalls_matter", /'overcalls' set to true/, "“Allow overcalls” on"],
  ["all_in_from_forced_bets", /'overcalls' set to true/, "“Allow overcalls” on"],
];
const DECIMAL_MARK = /\b([Ss])et decimal_mark(?: \(.*?\))?(?: to '\.' or ',')?/;

export function reword({ code, detail, line }, positions = []) {
  let text = line ? detail.replace(/^On line [\d,]+: /, "") : detail;
  for (const [each, pattern, words] of RULES) {
    if (each === code) text = text.replace(pattern, words);
  }
  return text
    .replace(DECIMAL_MARK, (_, first) => `${first === "S" ? "C" : "c"}hoose the decimal mark`)
    .replace(/^Seat (\d+)/, (_, seat) => positions[seat] ?? `Seat ${+seat + 1}`);
}
