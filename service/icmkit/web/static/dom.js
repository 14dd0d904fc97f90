// Builds elements. Children are nodes or text, so nothing that a user typed is ever read as HTML.

const MAX_ROOMY_COLUMNS = 7;

// As in `html.p({ class: "caption" }, "Text")`, where the attributes may be left out.
export const html = buildersOf("http://www.w3.org/1999/xhtml");
export const svg = buildersOf("http://www.w3.org/2000/svg");

function buildersOf(namespace) {
  const build = (tag, ...parts) => {
    const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
    return fill(document.createElementNS(namespace, tag), attributes, parts);
  };
  return new Proxy({}, { get: (_, tag) => build.bind(null, tag) });
}

function fill(node, { variables = {}, onclick, ...attributes }, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  // The Content-Security-Policy forbids style attributes, but not this.
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, value);
  if (onclick) node.addEventListener("click", onclick);
  for (const child of present(children)) node.append(child);
  return node;
}

// Flattens nested lists, and drops what a failed condition left in them.
export const present = (parts) => parts.flat(Infinity).filter(Boolean);

export const button = (label, onclick, attributes) =>
  html.button({ type: "button", onclick, ...attributes }, label);
export const actions = (...children) => html.p({ class: "actions" }, children);
export const caption = (...children) => html.p({ class: "caption" }, children);
export const folded = (summary, content, isOpen) =>
  html.details({ open: isOpen ? "" : undefined }, html.summary(summary), content);

export function bullets(lines, attributes = {}) {
  const items = lines.map((line) => html.li(line));
  return html.ul(attributes, items);
}

// The heading is a title, or {title, class}.
export function card(heading, ...children) {
  const { title = heading, class: kind = "" } = heading;
  return html.section({ class: `card ${kind}` }, html.h2(title), children);
}

// A column is [heading, cell(row, index), {total, class}], or false if it is left out.
// The first has the rows' headings. A cell may be given as a finished <td>.
export function table(label, rows, offered) {
  const columns = offered
    .filter(Boolean)
    .map(([heading, cell, options]) => ({ heading, cell, ...options }));
  const place = (content, at) => {
    if (content instanceof HTMLTableCellElement) return content;
    return at ? html.td({ class: columns[at].class }, content) : html.th({ scope: "row" }, content);
  };
  const line = (contentOf) => html.tr(columns.map(contentOf).map(place));
  const head = columns.map((each) => html.th({ scope: "col", class: each.class }, each.heading));
  return html.div(
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label },
    html.table(
      { class: columns.length > MAX_ROOMY_COLUMNS ? "dense" : undefined },
      html.thead(html.tr(head)),
      html.tbody(rows.map((row, index) => line(({ cell }) => cell(row, index)))),
      columns[0].total && html.tfoot(line(({ total }) => total)),
    ),
  );
}

// A table cell that is shaded by a level from 0 to 1. Its text says the same.
export const heatCell = (level, ...children) =>
  html.td({ class: "heat", variables: { level } }, children);

export function figures(pairs) {
  const figure = ([name, value]) => html.div(html.dt(name), html.dd(value));
  return html.dl({ class: "figures" }, pairs.filter(Boolean).map(figure));
}

// Covers the page until it is closed. Returns the element that holds its content.
export function openDialog(title, kind = "") {
  const [content, close] = [html.div({ class: "content" }), button("Close", () => dialog.close())];
  const heading = html.div({ class: "heading" }, html.h2(title), close);
  const dialog = html.dialog({ class: `card ${kind}`, "aria-label": title }, heading, content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return content;
}

// Browsers have a clipboard only over HTTPS or on localhost. Elsewhere the text is selected.
export function copyButton(label, source) {
  const status = html.span({ role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = "Copied.";
    } catch {
      getSelection().selectAllChildren(source);
      status.textContent = "Selected. Copy it with your keyboard or menu.";
    }
  }
  return actions(button(label, copy), status);
}
