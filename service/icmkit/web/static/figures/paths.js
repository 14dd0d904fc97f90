// Sample paths inside a band, drawn at the width that they are shown at so that text keeps its size.
import { element, svgElement } from "../dom.js";
import { compact } from "../format.js";

const MARGIN = { left: 48, right: 18, top: 12, bottom: 44 };

export function pathChart(simulated, label) {
  const frame = element("div");
  new ResizeObserver(() => {
    const width = frame.clientWidth;
    if (width) requestAnimationFrame(() => frame.replaceChildren(draw(simulated, width, label)));
  }).observe(frame);
  return frame;
}

function draw({ path_hands: hands, paths, band }, width, label) {
  const height = Math.min(Math.max(width * 0.55, 260), 420);
  const values = [...paths.flat(), ...band.low, ...band.high];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (played) =>
    MARGIN.left + (played / hands.at(-1)) * (width - MARGIN.left - MARGIN.right);
  const y = (value) =>
    MARGIN.top + ((high - value) / (high - low || 1)) * (height - MARGIN.top - MARGIN.bottom);
  const points = (line) =>
    line.map((value, at) => `${x(hands[at]).toFixed(1)},${y(value).toFixed(1)}`);
  const level = (value) => [
    svgElement("line", {
      class: value ? "rule" : "zero",
      x1: x(0),
      x2: x(hands.at(-1)),
      y1: y(value),
      y2: y(value),
    }),
    svgElement("text", { class: "end", x: MARGIN.left - 8, y: y(value) + 4 }, compact(value)),
  ];
  return svgElement(
    "svg",
    { class: "paths", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    svgElement("polygon", {
      class: "band",
      points: [...points(band.low), ...points(band.high).reverse()].join(" "),
    }),
    ticks(low, high, 8).map(level),
    ticks(0, hands.at(-1), 5).map((played) =>
      svgElement("text", { x: x(played), y: height - 26 }, compact(played)),
    ),
    svgElement("text", { x: x(hands.at(-1) / 2), y: height - 6 }, "Hands played"),
    paths.map((path) => svgElement("polyline", { class: "path", points: points(path).join(" ") })),
    svgElement("polyline", { class: "expected", points: points(band.expected).join(" ") }),
  );
}

function ticks(low, high, most) {
  const power = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = [1, 2, 5, 10]
    .map((each) => each * power)
    .find((each) => (high - low) / each <= most);
  if (!step) return [0];
  const first = Math.ceil(low / step);
  return Array.from(
    { length: Math.floor(high / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}
