import { caption, card, figures, svg, table } from "../dom.js";
import { chart } from "../figures/chart.js";
import { facts, prizeList } from "../figures/inputs.js";
import { readNumbers } from "../form/numbers.js";
import { chance, fixed, percent, plain, signed } from "../format.js";

const RUNS = 10000;
const SHOWN_QUANTILES = [0.05, 0.25, 0.5, 0.75, 0.95];

export default {
  example: {
    buy_in: "225",
    fee: "25",
    entrants: "446",
    roi: "20%",
    tournaments: "200",
    share: "50%",
    markup: "1.15",
    backer_bankroll: "7500",
    bankroll: "7500",
  },

  async render(values, run, form) {
    const typed = await readNumbers(run, form);
    if (!typed) return {};
    const { share, markup, backer_bankroll, player_share, makeup, settle_every, ...event } = typed;
    const staking = { share, markup, backer_bankroll, player_share, makeup, settle_every };
    const prizes = event.prizes ?? (await usualPrizes(run, event));
    if (!prizes) return {};
    const body = { ...event, roi: event.roi && event.roi / 100, prizes, staking, runs: RUNS };
    const adapt = (message) => ({ ...message, pointer: message.pointer.replace("/staking", "") });
    const reply = await run.ask("bankroll/tournament-variance", body, adapt);
    if (!reply) return {};
    const inputs = facts([
      ["Entry", `${plain(event.buy_in)} + ${plain(event.fee ?? 0)}`],
      ["Field", plain(event.entrants)],
      ["Prizes", event.prizes ? prizeList(prizes) : "A usual table for this field"],
      ["ROI", `${percent(body.roi)} over ${plain(event.tournaments)} tournaments`],
      ["Sold", `${percent(share)} at a markup of ${plain(markup ?? 1)}`],
      ["Beyond makeup", player_share && `The player gets ${percent(player_share)} of the profit`],
    ]);
    const { backer, player, path_tournaments: played } = reply.staking;
    const cards = [
      sideCard("The backer", backer, played),
      sideCard("The player", player, played),
      spreadCard(reply.staking),
    ];
    return { inputs, cards };
  },
};

async function usualPrizes(run, { entrants, buy_in }) {
  if (buy_in) return (await run.ask("payouts", { entrants, buy_in }))?.tiers;
  run.tell({ kind: "error", pointer: "#/buy_in", detail: "Fill this in." });
}

function sideCard(title, { entry, expected, loss_probability, risk_of_ruin, paths }, played) {
  const label = `${title}'s profit in ${paths.length} sample runs`;
  const frame = { label, hands: played.at(-1), axis: "Tournaments played", values: paths.flat() };
  return card(
    title,
    figures([
      ["Pays for each entry", fixed(entry, 2)],
      ["Expected profit", signed(expected, 0)],
      ["Chance of being behind", chance(loss_probability)],
      risk_of_ruin !== null && ["Risk of ruin", chance(risk_of_ruin)],
    ]),
    chart({ ...frame, maxHeight: 300 }, (x, y) =>
      paths.map((path) => {
        const points = path.map((each, at) => `${x(played[at]).toFixed(1)},${y(each).toFixed(1)}`);
        return svg.polyline({ class: "path", points: points.join(" ") });
      }),
    ),
    caption("Each line is the profit in one run. Both charts show the same runs."),
  );
}

function spreadCard({ backer, player, makeup }) {
  const at = (quantiles, share) => quantiles.find((each) => each.probability === share).value;
  return card(
    "At the end",
    caption(`From ${plain(RUNS)} simulated runs. Each column is ranked by itself.`),
    table("At the end", SHOWN_QUANTILES, [
      ["No more in", (share) => `${percent(share, 0)} of runs`],
      ["Backer's profit", (share) => signed(at(backer.quantiles, share), 0)],
      ["Player's profit", (share) => signed(at(player.quantiles, share), 0)],
      makeup && ["Makeup left", (share) => fixed(at(makeup, share), 0)],
    ]),
  );
}
