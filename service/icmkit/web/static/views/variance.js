import { caption, card, figures, table } from "../dom.js";
import { pathChart } from "../figures/paths.js";
import { chance, fixed, optional, percent, plain, signed, wholeNumber } from "../format.js";

const RUNS = 5000;

export default {
  defaults: { win_rate: "2.5", std_dev: "100", hands: "100000", bankroll: "4000" },

  async render(values, run) {
    const player = {
      win_rate: optional(values.get("win_rate")),
      std_dev: optional(values.get("std_dev")),
    };
    const hands = wholeNumber(values.get("hands"));
    const spread = await run.ask("bankroll/variance", { ...player, hands });
    if (!spread) return [];
    const [ruin, simulated] = await Promise.all([
      run.ask("bankroll/risk-of-ruin", { ...player, bankroll: optional(values.get("bankroll")) }),
      run.ask("bankroll/downswings", { ...player, hands, runs: RUNS }),
    ]);
    const range = `${signed(spread.low, 0)} to ${signed(spread.high, 0)}`;
    return [
      card(
        `After ${plain(hands)} hands`,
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
