// A view's form: its values, its repeated rows, and the errors beside its fields.
import { element } from "./dom.js";

let errorCount = 0;

export class Form {
  constructor(node, onChange) {
    this.node = node;
    this.onChange = onChange;
    for (const group of node.querySelectorAll("[data-rows]")) {
      group.querySelector("[data-add]").addEventListener("click", () => {
        this.#addRow(group).querySelector("input").focus();
        this.#numberRows(group);
        onChange();
      });
    }
  }

  read() {
    return new URLSearchParams(new FormData(this.node));
  }

  // Returns an error for each value that is not among its field's choices.
  write(values) {
    const unknown = [];
    this.node.reset();
    for (const group of this.node.querySelectorAll("[data-rows]")) {
      group.querySelectorAll(".row").forEach((row) => row.remove());
      const count = values.getAll(group.dataset.rows).length;
      for (let row = 0; row < Math.max(count, group.dataset.fewest); row++) this.#addRow(group);
      this.#numberRows(group);
    }
    for (const name of new Set(
      [...this.node.querySelectorAll("[name]")].map((control) => control.name),
    )) {
      const given = values.getAll(name);
      this.#controls(name).forEach((control, at) => {
        // The choices of these come from a reply, which has not arrived yet.
        if ("openEnded" in control.dataset) control.replaceChildren(new Option(given[at] ?? ""));
        control.value = given[at] ?? "";
        if (control.selectedIndex < 0) {
          control.selectedIndex = 0;
          if (given[at])
            unknown.push({
              pointer: `#/${name}`,
              detail: `The address asks for "${given[at]}". Choose from the list.`,
            });
        }
      });
    }
    return unknown;
  }

  // Returns the choice that holds afterwards.
  offer(name, choices, fallback = choices[0]) {
    const [select] = this.#controls(name);
    const chosen = choices.includes(select.value) ? select.value : fallback;
    if (String([...select.options].map((option) => option.value)) !== String(choices)) {
      select.replaceChildren(...choices.map((choice) => new Option(choice)));
    }
    return (select.value = chosen);
  }

  // Returns the errors that no field could take.
  showErrors(errors) {
    this.node.querySelectorAll(".error").forEach((message) => message.remove());
    for (const control of this.node.querySelectorAll("[aria-invalid]")) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
    return errors.filter((error) => !this.#showError(error));
  }

  #showError({ pointer, detail }) {
    const [, name, index] = pointer.split("/");
    const controls = this.#controls(name);
    const group = controls[0]?.closest("[data-rows]");
    const control = group ? controls[index] : controls[0];
    const anchor = control?.closest(".row, .pair, label") ?? group?.querySelector("[data-add]");
    if (!anchor || anchor.closest("[hidden]")) return false;
    const place = !group && /^\d+$/.test(index) ? `Entry ${Number(index) + 1}: ` : "";
    const message = element(
      "p",
      { class: "error", id: `error-${++errorCount}`, role: "alert" },
      place,
      detail,
    );
    (anchor.closest(".pair") ?? anchor).after(message);
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute(
      "aria-describedby",
      `${control.getAttribute("aria-describedby") ?? ""} ${message.id}`.trim(),
    );
    return true;
  }

  #controls(name) {
    return [...this.node.querySelectorAll("[name]")].filter((control) => control.name === name);
  }

  #addRow(group) {
    const add = group.querySelector("[data-add]");
    const remove = () => {
      row.remove();
      this.#numberRows(group);
      add.focus();
      this.onChange();
    };
    const row = element(
      "div",
      { class: "row" },
      element("span", { "aria-hidden": "true" }),
      group.querySelector("template").content.cloneNode(true),
      element("button", { type: "button", onclick: remove }, "×"),
    );
    add.before(row);
    return row;
  }

  #numberRows(group) {
    const rows = group.querySelectorAll(".row");
    rows.forEach((row, at) => {
      const inputs = row.querySelectorAll("input");
      inputs.forEach((input) =>
        input.setAttribute("aria-label", `${input.dataset.label} ${at + 1}`),
      );
      row.firstElementChild.textContent = at + 1;
      row.lastElementChild.setAttribute(
        "aria-label",
        `Remove row ${at + 1} of the ${group.dataset.rows}`,
      );
      row.lastElementChild.disabled = rows.length <= group.dataset.fewest;
    });
  }
}
