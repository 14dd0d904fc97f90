// A chart's frame and axes, drawn at the width that it is shown at so that text keeps its size.
import { html, svg } from "../dom.js";
import { compact } from "../format.js";

const MARGIN = { left: 48, right: 18, top: 12, bottom: 44 };

// It spans the `values` over so many `hands`. `drawMarks(x, y)` returns what stands on the axes.
export function chart({ label, hands, axis = "Hands played", values, maxHeight = 420 }, drawMarks) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  function draw(width) {
    const height = Math.min(Math.max(width * 0.55, 260), maxHeight);
    const x = (played) => MARGIN.left + (played / hands) * (width - MARGIN.left - MARGIN.right);
    const y = (value) =>
      MARGIN.top + ((high - value) / (high - low || 1)) * (height - MARGIN.top - MARGIN.bottom);
    const level = (value) => [
      svg.line({
        class: value ? "rule" : "zero",
        x1: x(0),
        x2: x(hands),
        y1: y(value),
        y2: y(value),
      }),
      svg.text({ class: "end", x: MARGIN.left - 8, y: y(value) + 4 }, compact(value)),
    ];
    return svg.svg(
      { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
      ticks(low, high, height > 250 ? 8 : 5).map(level),
      ticks(0, hands, 5)
        .filter(Number.isInteger)
        .map((played) => svg.text({ x: x(played), y: height - 26 }, compact(played))),
      svg.text({ x: x(hands / 2), y: height - 6 }, axis),
      drawMarks(x, y),
    );
  }
  const frame = html.div();
  new ResizeObserver(() => {
    const width = frame.clientWidth;
    if (width) requestAnimationFrame(() => frame.replaceChildren(draw(width)));
  }).observe(frame);
  return frame;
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
