// Runs one view: from its form to the address, the service and the results.
//
// A view's definition has `example`, an optional `prepare(form)`, and `render(values, run, form)`,
// which calls the service through `run` and resolves to {inputs, cards}: the input as it was
// understood, and a list of results. `doubtsShown` lists any doubts that `inputs` holds already.
// Cards that go on filling come with `rest`, a promise that they are complete.
// A view that `isSlow` shows its progress, and can be stopped.
import { bullets, button, caption, card, copyButton, html, present } from "./dom.js";
import { mergeDoubts } from "./figures/inputs.js";
import { Form } from "./form/form.js";
import { showMessages } from "./form/messages.js";
import { Run } from "./run.js";

const TYPING_PAUSE_MS = 250;

export class View {
  #run;
  #timer;
  #focusedKey;
  #isFilled = false;

  constructor(name, definition) {
    this.name = name;
    this.definition = definition;
    this.node = document.querySelector(`[data-view="${name}"]`);
    this.link = document.querySelector(`nav a[href="#${name}"]`);
    this.form = new Form(this.node.querySelector("form"), definition.example);
    this.results = html.div({ class: "results" });
    this.status = html.p({ class: "status", role: "status" });
    this.node.append(this.results, this.status);
    // A `data-instant` field only picks a file or from a reply, so there is no typing to wait for.
    this.form.node.addEventListener("input", ({ target }) =>
      "instant" in target.dataset ? this.#calculate() : this.#calculateSoon(),
    );
    this.form.node.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.#calculate();
      if (!this.#revealError()) this.#revealResults();
    });
    definition.prepare?.(this.form);
  }

  async open(values) {
    this.node.hidden = false;
    this.link.setAttribute("aria-current", "page");
    document.title = `${this.link.textContent} · icmkit`;
    const isNew = values.size || !this.#isFilled;
    const unknown = isNew ? this.form.write(values.size ? values : this.form.example.values) : [];
    this.#isFilled = true;
    if (unknown.length) {
      const run = new Run();
      unknown.forEach((error) => run.tell(error));
      this.#show({}, run);
    } else await this.#calculate();
    if (this.node.hidden || this.#revealError()) return;
    // A link from another view's results is followed from far down the page. A shared one opens at
    // the top, which on a phone is a long way above its answer.
    const isShared = values.size && !this.form.example.isAllOf(values) && this.#isOneColumn;
    const isUntouched = !scrollY && !this.form.node.contains(document.activeElement);
    if (values.has("to_results") || (isShared && isUntouched)) this.#revealAnswer();
  }

  close() {
    clearTimeout(this.#timer);
    this.#run?.stop();
    this.node.hidden = true;
    document.querySelectorAll("dialog").forEach((each) => each.close());
    this.link.removeAttribute("aria-current");
  }

  #calculateSoon() {
    clearTimeout(this.#timer);
    this.#run?.stop();
    this.#markStale();
    const pause = this.definition.typingPauseMs ?? TYPING_PAUSE_MS;
    this.#timer = setTimeout(() => this.#calculate(), pause);
  }

  async #calculate() {
    clearTimeout(this.#timer);
    const run = (this.#run = new Run(this.#run));
    this.#markStale();
    if (this.definition.isSlow) this.#showProgress(run);
    this.#remember();
    const rendered = await this.definition.render(this.form.read(), run, this.form);
    if (run.isStale) return;
    this.#remember();
    this.#show(rendered, run);
  }

  // Old results keep their place, so that the page does not jump, but cannot be copied or printed.
  #markStale() {
    this.#focusedKey ??= document.activeElement?.dataset.key;
    this.results.setAttribute("aria-busy", "true");
    this.results.inert = true;
    for (const each of this.results.querySelectorAll("button")) each.disabled = true;
    this.#setStatus("stale", "Calculating. The results are out of date.");
  }

  // The service answers only once it is done, so the time that has passed is all that can be shown.
  #showProgress(run) {
    const [started, seconds] = [Date.now(), html.span({ "aria-hidden": true })];
    const stop = () => {
      run.stop();
      run.tell({ kind: "error", pointer: "", detail: "Stopped. Calculate again to solve it." });
      this.#show({}, run);
    };
    const bar = html.progress({ "aria-label": "Solving" });
    this.#setStatus("stale slow", html.span("Solving", bar, seconds, button("Stop", stop)));
    const timer = setInterval(() => {
      seconds.textContent = `${Math.round((Date.now() - started) / 1000)} s`;
      if (run.isStale || !seconds.isConnected) clearInterval(timer);
    }, 1000);
  }

  #show({ inputs, cards = [], doubtsShown = [], rest }, run) {
    const unplaced = showMessages(this.form, run.messages())
      .filter((message) => message.kind === "error")
      .map((error) => html.p({ class: "error", role: "alert" }, error.detail));
    const doubts = run.messages("doubt").filter((doubt) => !doubtsShown.includes(doubt));
    const read = [doubts.length > 0 && bullets(mergeDoubts(doubts), { class: "doubts" }), inputs];
    const nothing = () =>
      card("No result", unplaced.length ? unplaced : caption("Mend the marked fields."));
    const parts = [
      this.form.example.notice(),
      present(read).length && card({ title: "What was read", class: "read" }, read),
      cards.some(Boolean) ? [unplaced, cards] : nothing(),
      describeRun(run),
    ];
    this.results.replaceChildren(...present(parts));
    this.results.setAttribute("aria-busy", Boolean(rest));
    rest?.then(() => run.isStale || this.results.setAttribute("aria-busy", "false"));
    this.results.inert = false;
    this.#restoreFocus();
    if (run.messages("error").length) {
      this.#setStatus(
        "failed",
        button("Show what needs mending", () => this.#revealError()),
      );
    } else this.#setStatus("unseen", "The results are up to date.");
    // Scrolling any further would take the field away from someone who is typing in it.
    const own = document.activeElement?.getAttribute("aria-describedby")?.split(" ") ?? [];
    [...this.form.node.querySelectorAll(".error")]
      .find((error) => own.includes(error.id))
      ?.scrollIntoView({ block: "nearest" });
  }

  // A button in the results is replaced with them. Its successor has the same `data-key`.
  #restoreFocus() {
    if (document.activeElement === document.body) {
      [...this.results.querySelectorAll("[data-key]")]
        .find((each) => each.dataset.key === this.#focusedKey)
        ?.focus();
    }
    this.#focusedKey = undefined;
  }

  #setStatus(kind, content) {
    this.status.className = `status ${kind}`;
    this.status.replaceChildren(content);
  }

  #revealError() {
    const error = this.node.querySelector(".error");
    error?.scrollIntoView({ block: "center" });
    return Boolean(error);
  }

  get #isOneColumn() {
    return this.results.offsetTop > this.form.node.offsetTop;
  }

  #revealResults() {
    this.results.firstChild?.scrollIntoView({ block: this.#isOneColumn ? "start" : "nearest" });
  }

  // Goes to the `main` card if there is one, and then offers the way back to any doubts above it.
  #revealAnswer() {
    const main = this.#isOneColumn && this.results.querySelector(".main");
    if (!main) return this.#revealResults();
    main.scrollIntoView();
    const goBack = () => {
      this.#revealResults();
      this.#setStatus("unseen", "");
    };
    if (this.results.querySelector(".doubts"))
      this.#setStatus("doubted", button("Show the warnings", goBack));
  }

  #remember() {
    history.replaceState(null, "", `#${this.name}?${this.form.read()}`);
  }
}

function describeRun({ assumptions, commands }) {
  const text = html.pre({ class: "curl", tabindex: 0 }, commands.join("\n\n"));
  const copy = copyButton("Copy the commands", text);
  return [
    assumptions.length && card("Assumptions", bullets(assumptions)),
    commands.length && card({ title: "The same with curl", class: "on-screen" }, text, copy),
  ];
}
