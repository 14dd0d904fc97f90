// A table cell that is shaded by a level from 0 to 1. Its text says the same.
import { element } from "../dom.js";

export function heatCell(level, ...children) {
  return element("td", { class: "heat", variables: { level } }, children);
}
