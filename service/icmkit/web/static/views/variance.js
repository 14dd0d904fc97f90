import { caption, card, figures, table } from "../dom.js";
import { facts } from "../figures/inputs.js";
import { pathChart } from "../figures/paths.js";
import { readNumbers } from "../form/numbers.js";
import { chance, fixed, percent, plain, signed } from "../format.js";

const RUNS = 5000;

export default {
  example: { win_rate: "2.5", std_dev: "100", hands: "100000", bankroll: "4000" },

  async render(values, run, form) {
    const typed = await readNumbers(run, form, "win_rate", "std_dev", "hands", "bankroll");
    if (!typed) return {};
    const { hands, bankroll, ...player } = typed;
    const spread = await run.ask("bankroll/variance", { ...player, hands });
    if (!spread) return {};
    const [ruin, simulated] = await Promise.all([
      bankroll && run.ask("bankroll/risk-of-ruin", { ...player, bankroll }),
      run.ask("bankroll/downswings", { ...player, hands, runs: RUNS }),
    ]);
    const inputs = facts([
      ["Win rate", `${plain(Number(player.win_rate))} big blinds per 100 hands`],
      ["Standard deviation", `${plain(Number(player.std_dev))} big blinds per 100 hands`],
      ["Hands", plain(hands)],
      [
        "Bankroll",
        bankroll
          ? `${plain(Number(bankroll))} big blinds`
          : "Not given, so the risk of ruin is not shown",
      ],
    ]);
    const range = `${signed(spread.low, 0)} to ${signed(spread.high, 0)}`;
    const cards = [
      card(
        `After ${plain(hands)} hands, in big blinds`,
        figures([
          ["Expected", signed(spread.expected, 0)],
          ["95% range", range],
          ["Chance of being behind", chance(spread.loss_probability)],
          ...(ruin ? [["Risk of ruin, ever", chance(ruin.risk_of_ruin)]] : []),
        ]),
        simulated && [
          pathChart(
            simulated,
            `${simulated.paths.length} sample paths, in a 95% band that ends at ${range}`,
          ),
          caption(
            `Each thin line is one player, in big blinds. The dashed line is the mean, and the band holds 95% at any point.`,
          ),
        ],
      ),
      simulated && downswingsCard(simulated),
    ];
    return { inputs: [inputs], cards };
  },
};

function downswingsCard({ runs, max_depth: depth, max_length: length }) {
  const row = ({ probability, value }, at) => [
    `${percent(probability, 0)} of players`,
    fixed(value, 0),
    fixed(length.quantiles[at].value, 0),
  ];
  const rows = depth.quantiles
    .map(row)
    .filter((_, at) => [0.5, 0.75, 0.9, 0.99].includes(depth.quantiles[at].probability));
  return card(
    "The worst downswing",
    caption(`From ${plain(runs)} simulated players.`),
    table("The worst downswing", ["No worse for", "Big blinds deep", "Hands long"], rows),
  );
}
