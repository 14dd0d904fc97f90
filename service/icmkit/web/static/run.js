// One calculation: its calls, and what it has to say about the input.
//
// A message is {kind, pointer, detail}, and may have a `code`, a `line` and `answers`, each a
// {label, choose}. An "error" stops a result, a "doubt" goes with one, and a "hint" only informs.
import { Call } from "./api.js";
import { reword } from "./wording.js";

function textIn(body) {
  if (typeof body === "string") return body;
  return body instanceof Object ? Object.values(body).map(textIn).join("\n") : "";
}

export class Run {
  #stopper = new AbortController();
  #messages = [];
  #assumptions = []; // In the order of the calls, whichever is answered first.
  commands = [];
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

  // Resolves to {reply} or to {errors}. Once a newer run has begun, it never resolves.
  async send(call) {
    const answer =
      this.replies.get(call.key) ?? this.known.get(call.key) ?? (await call.send(this.#stopper.signal));
    if (this.isStale) return new Promise(() => {});
    if (answer.reply) this.replies.set(call.key, answer);
    return answer;
  }

  // Resolves to the reply, or to null. `adapt` fits each error and note to the view's form.
  // With `positions`, they call the seats by those names.
  async ask(path, body, adapt = (message) => message, positions = []) {
    const call = new Call(path, body);
    const place = this.commands.push(call.curl) - 1;
    const { reply, errors } = await this.send(call);
    this.#assumptions[place] = reply?.assumptions ?? [];
    for (const message of errors ?? reply.notes) {
      const detail = reword(message, positions, textIn(body));
      const seat = positions.find((name) => detail.startsWith(`${name} `));
      this.tell(adapt({ ...message, kind: errors ? "error" : "doubt", detail, seat }));
    }
    return reply ?? null;
  }

  // Several calls often find the same fault, which is told once.
  tell(message) {
    const isSame = (other) =>
      ["pointer", "line", "detail"].every((key) => other[key] === message[key]);
    if (!this.#messages.some(isSame)) this.#messages.push(message);
  }

  messages(kind) {
    return this.#messages.filter((message) => !kind || message.kind === kind);
  }

  get assumptions() {
    return [...new Set(this.#assumptions.flat().map((detail) => reword({ detail })))];
  }
}
