// Sample paths inside a band.
import { svgElement } from "../dom.js";
import { chart } from "./chart.js";

export function pathChart({ path_hands: hands, paths, band }, label) {
  const values = [...paths.flat(), ...band.low, ...band.high];
  return chart({ label, hands: hands.at(-1), values }, (x, y) => {
    const points = (line) =>
      line.map((value, at) => `${x(hands[at]).toFixed(1)},${y(value).toFixed(1)}`);
    return [
      svgElement("polygon", {
        class: "band",
        points: [...points(band.low), ...points(band.high).reverse()].join(" "),
      }),
      paths.map((path) =>
        svgElement("polyline", { class: "path", points: points(path).join(" ") }),
      ),
      svgElement("polyline", { class: "expected", points: points(band.expected).join(" ") }),
    ];
  });
}
