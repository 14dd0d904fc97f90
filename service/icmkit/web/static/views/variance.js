import { caption, card, figures, table } from "../dom.js";
import { pathChart } from "../figures/paths.js";
import { fixed, percent, plain, signed, wholeNumber } from "../format.js";

const RUNS = 5000;
const CARD_PADDING = 42;

export default {
  defaults: { win_rate: "2.5", std_dev: "100", hands: "100000", bankroll: "4000" },

  async render(values, run, form) {
    const player = { win_rate: values.get("win_rate").trim(), std_dev: values.get("std_dev").trim() };
    const hands = wholeNumber(values.get("hands"));
    const [spread, ruin, simulated] = await Promise.all([
      run.ask("bankroll/variance", { ...player, hands }),
      run.ask("bankroll/risk-of-ruin", { ...player, bankroll: values.get("bankroll").trim() }),
      run.ask("bankroll/downswings", { ...player, hands, runs: RUNS }),
    ]);
    if (!spread) return [];
    const width = form.node.nextElementSibling.clientWidth - CARD_PADDING;
    const range = `${signed(spread.low, 0)} to ${signed(spread.high, 0)}`;
    return [
      card(
        `After ${plain(hands)} hands`,
        figures([
          ["Expected", signed(spread.expected, 0)],
          ["95% range", range],
          ["Chance of being behind", percent(spread.loss_probability)],
          ...(ruin ? [["Risk of ruin, ever", percent(ruin.risk_of_ruin)]] : []),
        ]),
        simulated && [
          pathChart(simulated, width, `${simulated.paths.length} sample paths, in a 95% band that ends at ${range}`),
          caption(`Each thin line is one player, in big blinds. The dashed line is the mean, and the band holds 95% at any point.`),
        ],
      ),
      simulated && downswingsCard(simulated),
    ];
  },
};

function downswingsCard({ runs, max_depth: depth, max_length: length }) {
  const row = ({ probability, value }, at) => [`${percent(probability, 0)} of players`, fixed(value, 0), fixed(length.quantiles[at].value, 0)];
  const rows = depth.quantiles.map(row).filter((_, at) => [0.5, 0.75, 0.9, 0.99].includes(depth.quantiles[at].probability));
  return card(
    "The worst downswing",
    caption(`From ${plain(runs)} simulated players.`),
    table("The worst downswing", ["No worse for", "Big blinds deep", "Hands long"], rows),
  );
}
