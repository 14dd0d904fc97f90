import { caption, card, table } from "../dom.js";
import { barGroups } from "../figures/bars.js";
import { optional, percent, plain } from "../format.js";

export default {
  defaults: [
    ["hands", "AhKh"],
    ["hands", "QQ+, AKs"],
    ["board", "Jh 7h 2c"],
  ],

  async render(values, run) {
    const hands = values.getAll("hands");
    const reply = await run.ask("holdem/equity", {
      hands,
      board: optional(values.get("board")),
      dead: optional(values.get("dead")),
    });
    if (!reply) return [];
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
    return [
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
  },
};
