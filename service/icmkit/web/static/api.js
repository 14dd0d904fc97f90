// Calls the service, and writes the same call as a curl command.

export const ONE_TABLE = 10; // The most seats that /orders and /bubble-factors take.
const TIMEOUT_SECONDS = 30;

export class Call {
  // With no body it is a GET. A string is sent as text, and anything else as JSON.
  constructor(path, body) {
    this.url = new URL(path, location.origin + location.pathname).href; // Without any password.
    this.type = typeof body === "string" ? "text/plain" : "application/json";
    this.body = typeof body === "string" ? body : JSON.stringify(body);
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
    const timer = setTimeout(() => stopper.abort(), TIMEOUT_SECONDS * 1000);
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
      ? `The service did not answer within ${TIMEOUT_SECONDS} seconds. Calculate again.`
      : "The service did not answer. Check that it runs, and calculate again.";
    return { errors: [{ pointer: "", detail }] };
  }

  get curl() {
    const data =
      this.body === undefined
        ? ""
        : ` \\\n  -H ${quote(`Content-Type: ${this.type}`)} \\\n  --data-raw ${quote(this.body)}`;
    return `curl ${quote(this.url)}${data}`;
  }
}

// Inside single quotes a POSIX shell runs nothing.
function quote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
