import { caption, card, table } from "../dom.js";
import { barGroups } from "../figures/bars.js";
import { facts } from "../figures/inputs.js";
import { optional, percent, plain } from "../format.js";

export default {
  example: [
    ["hands", "AhKh"],
    ["hands", "QQ+, AKs"],
    ["board", "Jh 7h 2c"],
  ],

  async render(values, run) {
    const hands = values.getAll("hands");
    const [board, dead] = ["board", "dead"].map((name) => optional(values.get(name)));
    const reply = await run.ask("holdem/equity", { hands, board, dead });
    if (!reply) return {};
    const isSampled = reply.method !== "exact";
    const bars = ({ equity, standard_error: error }) => [
      {
        label: "Equity",
        share: equity,
        text: percent(equity, 2) + (isSampled ? ` ± ${percent(error, 2)}` : ""),
      },
    ];
    const row = (player, at) => [
      hands[at],
      percent(player.win, 2),
      percent(player.tie, 2),
      plain(player.combinations),
    ];
    const inputs = facts([
      ...hands.map((hand, at) => [`Player ${at + 1}`, hand]),
      ["Board", board ?? "None, so before the flop"],
      ["Dead cards", dead],
    ]);
    const cards = [
      card(
        "Share of the pot",
        caption(
          isSampled
            ? `Sampled from ${plain(reply.samples)} deals, ± one standard error.`
            : "Exact: every deal and board is counted.",
        ),
        barGroups(
          reply.players.map((player, at) => ({ name: hands[at], bars: bars(player) })),
          1,
        ),
        table(
          "Wins and ties",
          ["Hand or range", "Wins", "Ties", "Combinations"],
          reply.players.map(row),
        ),
      ),
    ];
    return { inputs: [inputs], cards };
  },
};
