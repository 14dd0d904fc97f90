// Calls the service, and writes the same call as a curl command.

export const ONE_TABLE = 10; // The most seats that /orders and /bubble-factors take.
const BUSY = 503;
const TIMEOUT_SECONDS = 30;
const SOLVING_TIMEOUT_SECONDS = 120; // The service takes on about a minute of solving.

const fileNumbers = new WeakMap();
let fileCount = 0;

export class Call {
  // With no body it is a GET. A string or a file is sent as it is, and anything else as JSON.
  constructor(path, body) {
    this.url = new URL(path, location.origin + location.pathname).href; // Without any password.
    const isLong = /^(history\/review|preflop)/.test(path);
    this.seconds = isLong ? SOLVING_TIMEOUT_SECONDS : TIMEOUT_SECONDS;
    const isText = typeof body === "string" || body instanceof File;
    const type = isText ? body.type || "text/plain" : "application/json";
    this.method = body === undefined ? "GET" : "POST";
    this.headers = body === undefined ? [] : [["Content-Type", type]];
    this.body = isText ? body : JSON.stringify(body);
    this.curl = writeCurl(this.url, this.headers, this.body);
    // Calls with the same key get the same reply. Two files may have the same name.
    if (body instanceof File && !fileNumbers.has(body)) fileNumbers.set(body, ++fileCount);
    this.key = `${fileNumbers.get(body)} ${this.curl}`;
  }

  // Resolves to {reply} or to {errors}, which has the shape of a problem document's.
  // Aborting closes the connection, which is how the service learns that it can stop.
  async send(...stopSignals) {
    const { url, method, headers, body } = this;
    const deadline = AbortSignal.timeout(this.seconds * 1000);
    const signal = AbortSignal.any([deadline, ...stopSignals]);
    let wasBusy = false;
    try {
      let response;
      while ((response = await fetch(url, { method, headers, body, signal })).status === BUSY) {
        wasBusy = true;
        await pause(Number(response.headers.get("Retry-After")) || 1);
      }
      const document = await response.json();
      if (response.ok) return { reply: document };
      if (document.errors) return { errors: document.errors, status: response.status };
    } catch {
      // Reported below, like a reply that is not ours.
    }
    const late = wasBusy
      ? "The service is busy with other people's calculations. Calculate again in a moment."
      : `The service did not answer within ${this.seconds} seconds. Calculate again.`;
    const detail = deadline.aborted
      ? late
      : "The service did not answer. Check that it runs, and calculate again.";
    return { errors: [{ pointer: "", detail }] };
  }
}

const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export function writeCurl(url, headers, body) {
  const data = body instanceof File ? ["--data-binary", `@${body.name}`] : ["--data-raw", body];
  const parts = [
    ["curl", url],
    ...headers.map(([name, value]) => ["-H", `${name}: ${value}`]),
    ...(body === undefined ? [] : [data]),
  ];
  return parts.map(([word, text]) => `${word} ${quote(text)}`).join(" \\\n  ");
}

// Inside single quotes a POSIX shell runs nothing.
function quote(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
