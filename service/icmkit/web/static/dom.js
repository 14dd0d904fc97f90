// Builds elements. Children are nodes or text, so nothing that a user typed is ever read as HTML.

const MAX_ROOMY_COLUMNS = 7;

export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svgElement(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(node, { variables = {}, onclick, ...attributes }, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  // The Content-Security-Policy forbids style attributes, but not this.
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, value);
  if (onclick) node.addEventListener("click", onclick);
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) node.append(child);
  }
  return node;
}

export function button(label, onclick) {
  return element("button", { type: "button", onclick }, label);
}

// The heading is a title, or {title, class}.
export function card(heading, ...children) {
  const { title = heading, class: kind = "" } = heading;
  return element("section", { class: `card ${kind}` }, element("h2", {}, title), children);
}

export function caption(...children) {
  return element("p", { class: "caption" }, children);
}

export function bullets(lines) {
  return element(
    "ul",
    {},
    lines.map((line) => element("li", {}, line)),
  );
}

// The first cell of each row is its heading. A cell may be given as a finished <td>.
// `classes` has a class, or none, for each column.
export function table(label, headings, rows, totals, classes = []) {
  const line = (cells) => {
    cells.forEach((each, at) => classes[at] && each.classList.add(classes[at]));
    return element("tr", {}, cells);
  };
  const cell = (value) =>
    value instanceof HTMLTableCellElement ? value : element("td", {}, value);
  const row = ([heading, ...values]) =>
    line([element("th", { scope: "row" }, heading), ...values.map(cell)]);
  const head = line(headings.map((heading) => element("th", { scope: "col" }, heading)));
  return element(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label },
    element(
      "table",
      { class: headings.length > MAX_ROOMY_COLUMNS ? "dense" : undefined },
      element("thead", {}, head),
      element("tbody", {}, rows.map(row)),
      totals && element("tfoot", {}, row(totals)),
    ),
  );
}

export function figures(pairs) {
  const figure = ([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value));
  return element("dl", { class: "figures" }, pairs.map(figure));
}

// Browsers have a clipboard only over HTTPS or on localhost. Elsewhere the text is selected.
export function copyButton(label, source) {
  const status = element("span", { role: "status" });
  async function copy() {
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = "Copied.";
    } catch {
      getSelection().selectAllChildren(source);
      status.textContent = "Selected. Copy it with your keyboard or menu.";
    }
  }
  return element("p", { class: "actions" }, button(label, copy), status);
}
