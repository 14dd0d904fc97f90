// Runs one view: from its form to the address, the service and the results.
//
// A view's definition has `defaults`, an optional `prepare(form)`, and `render(values, run, form)`,
// which calls the service through `run.ask` and resolves to the cards to show.
import { Call } from "./api.js";
import { bullets, caption, card, copyButton, element } from "./dom.js";
import { Form } from "./form.js";

const TYPING_PAUSE_MS = 250;

// One calculation. Once a newer one has begun, it never gets another reply.
class Run {
  #stopper = new AbortController();
  calls = [];
  replies = new Map();

  constructor(earlier) {
    this.known = earlier?.replies ?? new Map();
    earlier?.stop();
  }

  stop() {
    this.#stopper.abort();
  }

  get isStale() {
    return this.#stopper.signal.aborted;
  }

  // Resolves to the reply, or to null. `pointTo` turns a pointer into that of the form's field.
  async ask(path, body, pointTo = (pointer) => pointer) {
    const call = new Call(path, body);
    const record = { curl: call.curl, errors: [] };
    this.calls.push(record);
    const { reply, errors } = this.known.get(call.curl) ?? (await call.send(this.#stopper.signal));
    if (this.isStale) return new Promise(() => {});
    if (reply) this.replies.set(call.curl, { reply });
    record.reply = reply;
    record.errors = (errors ?? []).map((error) => ({ ...error, pointer: pointTo(error.pointer) }));
    return reply ?? null;
  }

  distinct(pick) {
    return [
      ...new Map(this.calls.flatMap(pick).map((item) => [JSON.stringify(item), item])).values(),
    ];
  }
}

export class View {
  #run;
  #timer;
  #isFilled = false;

  constructor(name, definition) {
    this.name = name;
    this.definition = definition;
    this.node = document.querySelector(`[data-view="${name}"]`);
    this.link = document.querySelector(`nav a[href="#${name}"]`);
    this.form = new Form(this.node.querySelector("form"), () => this.#calculateSoon());
    this.results = element("div", { class: "results" });
    this.status = element("p", { class: "unseen", role: "status" });
    this.node.append(this.results, this.status);
    this.form.node.addEventListener("input", () => this.#calculateSoon());
    this.form.node.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.#calculate();
      (this.form.node.querySelector(".error") ?? this.results.firstChild).scrollIntoView({
        block: "nearest",
      });
    });
    definition.prepare?.(this.form);
  }

  open(values) {
    this.close();
    this.node.hidden = false;
    this.link.setAttribute("aria-current", "page");
    document.title = `${this.link.textContent} · icmkit`;
    const isNew = values.size || !this.#isFilled;
    const unknown = isNew
      ? this.form.write(values.size ? values : new URLSearchParams(this.definition.defaults))
      : [];
    this.#isFilled = true;
    if (unknown.length) this.#show([], unknown, []);
    else this.#calculate();
  }

  close() {
    clearTimeout(this.#timer);
    this.#run?.stop();
    this.node.hidden = true;
    this.link.removeAttribute("aria-current");
  }

  #calculateSoon() {
    clearTimeout(this.#timer);
    this.#run?.stop();
    this.results.setAttribute("aria-busy", "true");
    this.#timer = setTimeout(() => this.#calculate(), TYPING_PAUSE_MS);
  }

  async #calculate() {
    clearTimeout(this.#timer);
    const run = (this.#run = new Run(this.#run));
    this.results.setAttribute("aria-busy", "true");
    this.#remember();
    const cards = (await this.definition.render(this.form.read(), run, this.form)).filter(Boolean);
    if (run.isStale) return;
    this.#remember();
    this.#show(
      cards,
      run.distinct((call) => call.errors),
      describeRun(run),
    );
  }

  #show(cards, errors, closing) {
    const unplaced = this.form
      .showErrors(errors)
      .map((error) => element("p", { class: "error", role: "alert" }, error.detail));
    const nothing = () =>
      card("No result", unplaced.length ? unplaced : caption("Mend the marked fields."));
    this.results.replaceChildren(
      ...(cards.length ? [...unplaced, ...cards] : [nothing()]),
      ...closing,
    );
    this.results.setAttribute("aria-busy", "false");
    this.status.textContent = errors.length ? "" : "The results are up to date."; // Errors announce themselves.
  }

  #remember() {
    history.replaceState(null, "", `#${this.name}?${this.form.read()}`);
  }
}

function describeRun(run) {
  const notes = run.distinct((call) => call.reply?.notes?.map((note) => note.detail) ?? []);
  const assumptions = run.distinct((call) => call.reply?.assumptions ?? []);
  const commands = element(
    "pre",
    { class: "curl", tabindex: 0 },
    run.calls.map((call) => call.curl).join("\n\n"),
  );
  const cards = [
    notes.length && card("Notes on this input", bullets(notes)),
    assumptions.length && card("Assumptions", bullets(assumptions)),
    card("The same with curl", commands, copyButton("Copy the commands", commands)),
  ];
  if (cards[0]) cards[0].classList.add("notes");
  return cards.filter(Boolean);
}
