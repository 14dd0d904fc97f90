// Has the decisions judged one at a time, which leaves the service free for others in between.
import { Call } from "../../api.js";
import { actions, button, html, present } from "../../dom.js";
import { plain } from "../../format.js";
import { exportCard } from "./exports.js";
import { findLeaks, leaksCard } from "./leaks.js";
import { timeCard } from "./luck.js";
import { mistakesCard } from "./mistakes.js";
import { summaryCard } from "./totals.js";

const [REDRAW_MS, REFUSED] = [400, 422];

// Returns cards that fill as the verdicts come, and a promise that they all have, or have stopped.
export function judgeAsTheyCome(review, run) {
  const [decisions, notJudged, total] = [[], [...review.not_judged], review.pending.length];
  let done = 0;
  const solve = (decision, hands) => {
    const { overcalls, ...table } = decision.spot;
    const { actions_before: line, cards: hand, action, all_in_or_fold } = decision;
    const body = { ...table, line, hand, action, all_in_or_fold, hands };
    return run.send(new Call("preflop/judge", body));
  };
  const [bar, words] = [html.progress({ max: total, "aria-label": "Judging" }), html.span()];
  const toggle = button("Stop", () => (isRunning ? (isStopped = true) : work()));
  const progress = actions(bar, words, toggle);
  const [summary, ...lists] = Array.from({ length: 4 }, () => html.div());
  let [isRunning, isStopped, problem, drawnAt, mistakesDrawn] = [false, false, "", 0];

  function draw() {
    const mistakes = decisions.filter((each) => each.is_mistake);
    mistakes.sort((one, other) => other.loss_big_blinds - one.loss_big_blinds);
    [bar.value, progress.hidden, drawnAt] = [done, done === total, Date.now()];
    words.textContent = `${problem} ${plain(done)} of ${plain(total)} judged`;
    toggle.textContent = isRunning ? "Stop" : "Go on";
    summary.replaceChildren(summaryCard(review, decisions, notJudged, total - done));
    // A list that is replaced under a finger loses its tap, so it waits for something new.
    if (isRunning && mistakes.length === mistakesDrawn) return;
    mistakesDrawn = mistakes.length;
    const focused = document.activeElement?.dataset.key;
    const cards = [
      mistakesCard(mistakes, decisions.length, solve),
      leaksCard(findLeaks(decisions, review), solve),
      timeCard(review, mistakes),
    ];
    lists.forEach((list, at) => {
      list.replaceChildren(...present([cards[at]]));
      list.hidden = !cards[at];
      const keyed = [...list.querySelectorAll("[data-key]")];
      keyed.find((each) => each.dataset.key === focused)?.focus({ preventScroll: true });
    });
  }

  async function work() {
    [isRunning, isStopped, problem] = [true, false, ""];
    draw();
    while (done < total && !isStopped) {
      const decision = review.pending[done];
      const { reply, errors, status } = await solve(decision);
      if (reply) decisions.push({ ...decision, ...reply });
      else if (status === REFUSED) notJudged.push({ ...decision, ...errors[0] });
      else [isStopped, problem] = [true, errors[0].detail];
      if (!problem) done++;
      if (Date.now() > drawnAt + REDRAW_MS) draw();
    }
    isRunning = false;
    draw();
  }

  const top = html.div({ class: "judging" }, progress, summary);
  return { cards: [top, lists, total && exportCard(decisions, review)], rest: work() };
}
