// The service writes for programmers. This puts its messages in the page's words.

// Each rule holds only for its own code, so that a player's name is never taken for a field's.
const RULES = [
  ["required", /^Add 'prizes', without/, "Add the prizes, without"],
  ["required", /^Add 'prizes'\. Look-ahead/, "Add the prizes. Look-ahead"],
  ["required", /Add 'player_share'/, "Fill in the player's part"],
  ["not_given", /^Give a bankroll/, "Give the player's bankroll"],
  ["too_large", /^The simulation would take.*tournaments.*/, "That is too many tournaments. Give fewer."],
  ["unreachable_roi", /, where 0\.2 is 20%/, " as a fraction, so 0.2 stands for 20%"],
  ["wrong_count", /amount's `count`/, "amount's count"],
  ["required", /^Add '\w+'\..*/s, "Fill this in."],
  ["not_positive", /Drop a player who has no chips.*/, "Remove a player who has no chips."],
  ["not_positive", / Under tournament rules.*/, ""],
  ["too_large", /^The simulation would take.*/, "That is too many hands to simulate. Give fewer."],
  ["too_large", / Give \d+, or go deeper from/, " You can go deeper from"],
  ["too_large", /`icmkit run`/, "the icmkit command"],
  ["too_large", /^The address is too long.*/, "So many prizes need the `icmkit review` command."],
  ["too_large", /'opens' and 'reraises'/, "“Opens” and “Re-raises”"],
  ["too_large", /fewer 'limps'/, "fewer limps"],
  ["too_large", / in 'tree'/, ""],
  ["wrong_count", /Leave out 'table' for/, "Empty the look-ahead deal's fields for"],
  ["extra_prizes_ignored", /give players_left and total_chips/, "fill in “The whole field”"],
  ["no_hero", /Name a hero/, "Name the player to review"],
  ["too_small", /Give all the chips in play/, "Give the average of all players left"],
  ["chip_total_differs", /and the baseline/, "and the players' own stacks have"],
  ["bubble_factor_undefined", /are null/, "are undefined"],
  ["conflicting_fields", /^The lock at index \d+/, "An earlier lock"],
  ["no_such_decision", /Set 'overcalls' to true/, "Turn on “Allow overcalls”"],
  ["no_such_decision", /drop this lock/, "remove this lock"],
  ["no_such_decision", /Drop this lock/, "Remove this lock"],
  ["overcalls_matter", /'overcalls' set to true/, "“Allow overcalls” on"],
];
const DECIMAL_MARK = /\b([Ss])et decimal_mark(?: \(.*?\))?(?: to '\.' or ',')?/;

// What the rules leave is caught by its form: a request's field, or advice to call an endpoint.
const FIELD = /(['`]?)\b([a-z]+(?:_[a-z]+)+)\b\1/g;
const ENDPOINT_ADVICE = /(?:,? or |(?<=\.) )[^.,]*\s`?(\/[a-z][a-z/-]+)[^.]*(?:\.(?= |$))?/g;
const LABELS = {
  bounty_cash_share: "the bounties' cash share",
  open_size: "opening size",
  open_range: "opening range",
  round_to: "“Round to”",
  set_aside: "“Left to play for”",
  std_dev: "standard deviation",
  total_chips: "the chips in play",
  other_stacks: "“Stacks at other tables”",
  look_ahead: "look-ahead",
};

// `typed` is the user's own text, which a message may quote and which must stay as it is.
export function reword({ code, detail, line }, positions = [], typed = "") {
  let text = line ? detail.replace(/^On line [\d,]+: /, "") : detail;
  for (const [each, pattern, words] of RULES) {
    if (each === code) text = text.replace(pattern, words);
  }
  return text
    .replace(DECIMAL_MARK, (_, first) => `${first === "S" ? "C" : "c"}hoose the decimal mark`)
    .replace(/^Seat (\d+)/, (_, seat) => positions[seat] ?? `Seat ${+seat + 1}`)
    .replace(ENDPOINT_ADVICE, (advice, path) =>
      typed.includes(path) ? advice : /^,? or /.test(advice) ? "." : "",
    )
    .replace(FIELD, (written, _, name) =>
      typed.includes(name) || !isField(name)
        ? written
        : (LABELS[name] ?? name.replaceAll("_", " ")),
    );
}

// A file is not read here, so a word counts as a field only if the page has one by that name.
const isField = (name) => document.getElementsByName(name).length > 0;

// A message without its instructions, which nobody can follow on paper.
export function forPaper(text) {
  const [first, ...rest] = text.split(/(?<=\.) (?=[A-Z])/);
  const isInstruction = /^(If|Add|Check|Choose|Fill|Give|Paste|Remove|Round|Set|Use|Write)\b/;
  return [first, ...rest.filter((sentence) => !isInstruction.test(sentence))].join(" ");
}
