// Keeps the example that a view opens with out of the user's own calculation.
//
// Once the user changes a `data-subject` field, each `data-example-only` field that still holds the
// example is emptied. The example's other values cannot be done without, so the results name them.
import { button, element } from "../dom.js";
import { listed } from "../format.js";
import { offerUndo } from "./undo.js";

export class Example {
  #form;
  #values;

  constructor(form, values) {
    this.#form = form;
    this.#values = new URLSearchParams(values);
    form.node.addEventListener("input", ({ target }) => {
      target.classList.remove("example");
      if (target.closest("[data-subject]")) this.#clear(this.#marked("[data-example-only]"));
    });
  }

  // The example as `Form.write` takes it.
  get values() {
    const marks = [...new Set(this.#values.keys())].map((name) => ["example", name]);
    return new URLSearchParams([...this.#values, ...marks]);
  }

  // The fields that still hold some of it. They go in the address, to outlast a reload.
  get names() {
    return new Set(this.#marked().map((control) => control.name));
  }

  isAllOf(values) {
    return [...this.#values.keys()].every(
      (name) => String(values.getAll(name)) === String(this.#values.getAll(name)),
    );
  }

  mark(names) {
    for (const control of this.#form.node.querySelectorAll("input, textarea")) {
      const { name, value } = control;
      const isExample = names.includes(name) && this.#values.getAll(name).includes(value);
      control.classList.toggle("example", isExample);
    }
  }

  notice() {
    const left = this.#marked().filter((control) => !control.closest("[hidden]"));
    if (!left.length) return null;
    const clear = () => {
      this.#clear(left);
      left[0].focus();
      this.#form.announceChange();
    };
    const keep = () => {
      left.forEach((control) => control.classList.remove("example"));
      this.#form.announceChange();
    };
    const parts = this.isAllOf(this.#form.read())
      ? ["This is an example.", button("Clear it", clear)]
      : [
          `Still from the example: ${labelsOf(left)}.`,
          button("Clear", clear),
          button("Keep", keep),
        ];
    return element("p", { class: "notice" }, element("span", {}, parts[0]), parts.slice(1));
  }

  #marked(selector = "") {
    return [...this.#form.node.querySelectorAll(`.example${selector}`)];
  }

  #clear(controls) {
    if (!controls.length) return;
    const before = controls.map((control) => control.value);
    for (const control of controls) {
      control.value = "";
      control.classList.remove("example");
    }
    const restore = () => {
      controls.forEach((control, at) => (control.value ||= before[at]));
      this.#form.announceChange();
    };
    const anchor = this.#form.node.querySelector("[type=submit]");
    offerUndo(anchor, `Cleared from the example: ${labelsOf(controls)}.`, "Put back", restore);
  }
}

function labelsOf(controls) {
  const labelOf = (control) => control.ariaLabel ?? control.labels[0].firstChild.textContent;
  return listed(controls.map((control) => labelOf(control).trim().toLowerCase()));
}
