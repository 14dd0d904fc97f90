// One decision, hand by hand.
import { caption, card, element } from "../../dom.js";
import { handGrid } from "../../figures/hand-grid.js";
import { percent } from "../../format.js";

export function gridCard({ title, range, lock }, { unit, isConverged, hasLocks, action }) {
  const equilibrium = hasLocks
    ? "This is an equilibrium around the locks: no seat gains by changing a range that is not locked."
    : "This is an equilibrium: no seat gains by playing otherwise.";
  return card(
    `${title}: ${percent(range.share)} of hands${lock ? ", locked" : ""}`,
    caption(
      `Filled, bold hands play. Under each is its gain over folding, in ${unit}, or how often it plays.`,
      lock && " A locked range may play hands that lose, and fold hands that gain.",
    ),
    handGrid(title, range.hands),
    element("pre", {}, range.range.replaceAll(",", ", ") || "No hands"),
    action && element("p", { class: "actions" }, action),
    caption(isConverged ? equilibrium : "This is only near an equilibrium."),
  );
}
