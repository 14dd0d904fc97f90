// Calls the service, and writes the same call as a curl command.

export const ONE_TABLE = 10; // The most seats that /orders and /bubble-factors take.
const TIMEOUT_SECONDS = 30;
const REVIEW_TIMEOUT_SECONDS = 120; // The service takes on about a minute of solving.

const fileNumbers = new WeakMap();
let fileCount = 0;

export class Call {
  // With no body it is a GET. A string or a file is sent as text, and anything else as JSON.
  constructor(path, body) {
    this.url = new URL(path, location.origin + location.pathname).href; // Without any password.
    this.seconds = path.startsWith("history/review") ? REVIEW_TIMEOUT_SECONDS : TIMEOUT_SECONDS;
    const isText = typeof body === "string" || body instanceof File;
    this.type = isText ? "text/plain" : "application/json";
    this.body = isText ? body : JSON.stringify(body);
    if (body instanceof File && !fileNumbers.has(body)) fileNumbers.set(body, ++fileCount);
  }

  // Calls with the same key get the same reply. Two files may have the same name.
  get key() {
    return `${fileNumbers.get(this.body)} ${this.curl}`;
  }

  // Resolves to {reply} or to {errors}, which has the shape of a problem document's.
  async send(signal) {
    const post = this.body !== undefined && {
      method: "POST",
      headers: { "Content-Type": this.type },
      body: this.body,
    };
    const stopper = new AbortController();
    signal?.addEventListener("abort", () => stopper.abort());
    const timer = setTimeout(() => stopper.abort(), this.seconds * 1000);
    try {
      const response = await fetch(this.url, { signal: stopper.signal, ...post });
      const document = await response.json();
      if (response.ok) return { reply: document };
      if (document.errors) return { errors: document.errors };
    } catch {
      // Reported below, like a reply that is not ours.
    } finally {
      clearTimeout(timer);
    }
    const detail = stopper.signal.aborted
      ? `The service did not answer within ${this.seconds} seconds. Calculate again.`
      : "The service did not answer. Check that it runs, and calculate again.";
    return { errors: [{ pointer: "", detail }] };
  }

  get curl() {
    if (this.body === undefined) return `curl ${quote(this.url)}`;
    const data =
      this.body instanceof File
        ? `--data-binary ${quote(`@${this.body.name}`)}`
        : `--data-raw ${quote(this.body)}`;
    return `curl ${quote(this.url)} \\\n  -H ${quote(`Content-Type: ${this.type}`)} \\\n  ${data}`;
  }
}

// Inside single quotes a POSIX shell runs nothing.
function quote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
