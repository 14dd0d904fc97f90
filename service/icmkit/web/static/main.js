// Shows the view that the address names. A fragment looks like #deal?stacks=…&prizes=…
import { View } from "./view.js";
import backing from "./views/backing.js";
import deal from "./views/deal.js";
import hands from "./views/hands.js";
import payouts from "./views/payouts.js";
import preflop from "./views/preflop.js";
import pushFold from "./views/push-fold.js";
import review from "./views/review.js";
import variance from "./views/variance.js";
import worksheet from "./views/worksheet.js";

const definitions = {
  worksheet,
  deal,
  payouts,
  hands,
  preflop,
  "push-fold": pushFold,
  review,
  variance,
  backing,
};
const views = new Map(
  Object.entries(definitions).map(([name, each]) => [name, new View(name, each)]),
);

function route() {
  const [, name, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  for (const view of views.values()) view.close();
  views.get(views.has(name) ? name : "worksheet").open(new URLSearchParams(query));
}

addEventListener("hashchange", route);
route();
