// Has the service read the numbers in a form, so that they are read just as pasted ones are.
//
// A field's `data-number` is "one", "whole", "list" or "lines", which is a list on each line.
// `data-percent` says what 50% is there: the "amount" 50, or the "fraction" 0.5.
import { Call } from "../api.js";
import { shortened, spaced } from "../format.js";

// Spaces, semicolons and slashes part a list. A comma does so only before a space.
const LIST_ITEM = /(?:[^\s;/,]|,(?!\s|$))+/g;

export const replaceNumbers = (text, replace) => text.replace(LIST_ITEM, replace);

// With a fourth decimal, 1.234 can no longer be taken for thousands.
export const spellClearly = (value) =>
  /^-?[1-9]\d{0,2}\.\d{3}$/.test(value) ? `${value}0` : value;

// Resolves to the value of each named field, or to null if one is in doubt. Amounts stay text, so
// that a rule on decimals or exponents judges what was typed. An empty field is undefined.
export async function readNumbers(run, form, ...names) {
  const fields = names.map((name) => ({ name, entries: entriesOf(form.controls(name)) }));
  const typed = fields.flatMap(({ entries }) => entries).filter(({ text }) => text);
  if (typed.length) {
    const { reply, errors } = await run.send(
      new Call("import/numbers", {
        texts: typed.map(({ text }) => text),
        decimal_mark: form.controls("decimal_mark")[0]?.value || undefined,
      }),
    );
    const [refusals, notes] = [errors, reply?.notes].map((all = []) =>
      all.map(({ pointer, detail }) => ({ entry: typed[pointer.split("/")[2]], detail })),
    );
    typed.forEach((entry, at) => Object.assign(entry, reply?.numbers[at]));
    const faults = reply
      ? [
          ...notes.filter(({ entry }) => !entry.readings.length),
          ...fields.flatMap(({ entries }) => [...questions(entries, form), ...misfits(entries)]),
        ]
      : refusals;
    for (const { entry, ...fault } of faults) {
      run.tell({ kind: "error", pointer: entry?.pointer ?? "", line: entry?.line, ...fault });
    }
    if (faults.length) return null;
    echoes(typed).forEach((hint) => run.tell(hint));
  }
  return Object.fromEntries(
    fields.map(({ name, entries }) => [name, gather(entries, form.controls(name)[0])]),
  );
}

function entriesOf(controls) {
  return controls.flatMap((control, row) => {
    const { name, value, dataset } = control;
    const items = (text, line) =>
      (text.match(LIST_ITEM) ?? []).map((item, at) => ({
        control,
        text: item,
        line,
        pointer: `#/${name}/${at}`,
      }));
    if (dataset.number === "list") return items(value);
    if (dataset.number === "lines")
      return value.split("\n").flatMap((text, at) => items(text, at + 1));
    return [
      { control, text: value.trim(), pointer: isRow(control) ? `#/${name}/${row}` : `#/${name}` },
    ];
  });
}

const isRow = (control) => Boolean(control.closest(".row"));
const isList = (control) => ["list", "lines"].includes(control.dataset.number);

// One answer settles a whole field, so that nine stacks do not take nine questions.
function questions(entries, form) {
  const doubtful = entries.filter(({ readings }) => readings?.length);
  if (!doubtful.length) return [];
  const [entry] = doubtful;
  const markOf = ({ text }) => text.match(/[.,]/)?.[0];
  const alike = doubtful.filter((each) => markOf(each) === markOf(entry));
  const choose = (choice) => {
    const meant = new Map(
      alike.map(({ text, readings }) => [text, spellClearly(readings[choice])]),
    );
    const settle = (text) => meant.get(text.trim()) ?? text;
    for (const control of new Set(alike.map((each) => each.control))) {
      form.set(
        control,
        isList(control) ? replaceNumbers(control.value, settle) : settle(control.value),
      );
    }
  };
  const labels = entry.readings.map(spaced);
  const others = alike.length > 1 ? " The answer also holds for the others written that way." : "";
  return [
    {
      entry,
      detail: `Does '${entry.text}' mean ${labels.join(" or ")}?${others}`,
      answers: labels.map((label, choice) => ({ label, choose: () => choose(choice) })),
    },
  ];
}

function misfits(entries) {
  const shares = entries.filter((entry) => entry.value && entry.is_percentage);
  if (!shares.length) return [];
  if (!shares[0].control.dataset.percent) {
    return shares.map((entry) => ({
      entry,
      detail: `'${entry.text}' is a percentage. Give the amount.`,
    }));
  }
  const amount = entries.find((entry) => Number(entry.value) && !entry.is_percentage);
  return amount ? [{ entry: amount, detail: "Give all of these as percentages, or none." }] : [];
}

// Says how a field was read, unless that is just what it shows.
function echoes(typed) {
  const isRespelt = ({ text, value, is_percentage: isShare }) => text !== value && !isShare;
  const placeOf = ({ control, pointer, line }) =>
    isList(control) ? `#/${control.name} ${line}` : pointer;
  return [...new Set(typed.filter(isRespelt).map(placeOf))].map((place) => {
    const entries = typed.filter((entry) => placeOf(entry) === place);
    return {
      kind: "hint",
      pointer: place.split(" ")[0],
      line: entries[0].line,
      detail: `Read as ${shortened(entries.map(({ value }) => spaced(value))).join(" · ")}`,
    };
  });
}

function gather(entries, control) {
  const { number: shape, percent } = control.dataset;
  const values = entries.map(({ value = "", is_percentage: isShare }) =>
    isShare && percent === "fraction" ? value / 100 : value,
  );
  if (isRow(control)) return values;
  if (shape === "list") return values.length ? values : undefined;
  if (shape === "lines") {
    return [...new Set(entries.map(({ line }) => line))].map((line) => ({
      line,
      values: values.filter((_, at) => entries[at].line === line),
    }));
  }
  if (values[0] === "") return undefined;
  return shape === "whole" ? Number(values[0]) : values[0];
}
