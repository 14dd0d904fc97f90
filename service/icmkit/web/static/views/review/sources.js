// The histories to review: files and folders that were chosen or dropped, and pasted text.
import { listed, shortened } from "../../format.js";
import { zip } from "./zip.js";

const PASTED = "Pasted text";

const copies = new WeakMap();
let packed = { files: [] }; // The last archive, so that the same files are not reviewed again.

export function acceptFiles(form) {
  const [picker, folder] = [form.control("files"), form.control("folder")];
  const view = form.node.closest("[data-view]");
  const isForUs = ({ dataTransfer }) => !view.hidden && dataTransfer.types.includes("Files");
  const choose = (files) => {
    const chosen = new DataTransfer();
    for (const file of files) chosen.items.add(file);
    picker.files = chosen.files;
    folder.value = "";
    form.announceChange(picker);
  };
  folder.addEventListener("input", (event) => {
    event.stopPropagation();
    choose([...folder.files].map((file) => new File([file], file.webkitRelativePath)));
  });
  // On a phone the results lie below the form, and a long review would seem not to have started.
  picker.addEventListener("input", () => {
    if (picker.files.length) view.querySelector(".results").scrollIntoView({ block: "nearest" });
  });
  // Anywhere on the page, because a drop that misses would have the browser open the file.
  addEventListener("dragover", (event) => isForUs(event) && event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    const dropped = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? listFolder(entry) : (item.getAsFile() ?? []);
    });
    choose((await Promise.all(dropped)).flat());
  });
  form.node.querySelector("[data-forget]").addEventListener("click", () => {
    form.control("history").value = "";
    choose([]);
    picker.focus();
  });
}

// A file that will not open stands as an empty one, which the service then names.
async function listFolder(entry) {
  const name = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise((resolve) => entry.file(resolve, () => resolve("")));
    return [new File([file], name)];
  }
  const [reader, files] = [entry.createReader(), []];
  const readSome = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let children; (children = await readSome()).length; )
    files.push(...(await Promise.all(children.map(listFolder))).flat());
  return files;
}

// Resolves to one {body, names, pointer} for all, which has a `name` unless it is our own archive.
export async function readSource(run, form) {
  const [picker, pasted] = [form.control("files"), form.control("history").value];
  const files = [];
  for (const file of picker.files) {
    const copy = await copyOf(file);
    const detail = `${file.name} could not be opened. Choose it again.`;
    if (copy) files.push(copy);
    else run.tell({ kind: "error", pointer: "#/files", detail });
  }
  const names = [...files.map(({ name }) => name), ...(pasted.trim() ? [PASTED] : [])];
  const pointer = files.length ? "#/files" : "#/history";
  if (names.length < 2) return names[0] && { body: files[0] ?? pasted, name: names[0], names, pointer };
  const isPacked = packed.files.length === files.length && packed.pasted === pasted;
  if (!isPacked || files.some((file, at) => file !== packed.files[at])) {
    const all = pasted.trim() ? [...files, new File([pasted], PASTED)] : files;
    packed = { files, pasted, body: zip(all, "histories.zip") };
  }
  return { body: await packed.body, names, pointer };
}

// A room goes on writing to its file, and a browser will not read one that has changed.
function copyOf(file) {
  const copy = (bytes) => new File([bytes], file.name);
  const reading = copies.get(file) ?? file.arrayBuffer().then(copy, () => null);
  copies.set(file, reading);
  return reading;
}

// A message that points at none of the options is about the history itself.
export function fitToSource(message, { name, names, body, pointer }, options) {
  const { code, line, detail } = message;
  const field = message.pointer.split("/")[1];
  const isOption = Object.hasOwn(options, field);
  if (isOption && !line && field !== "hero") return message;
  if (!isOption && code && typeof body === "string") return { ...message, pointer, source: name };
  // The service names the files of an archive, if it got so far.
  const isAboutAll = !code || code === "too_large";
  const where = isAboutAll
    ? `${listed(shortened(names))} could not be reviewed. `
    : name && `${name}${line ? `, line ${line}` : ""}: `;
  return {
    ...message,
    pointer: isOption ? message.pointer : pointer,
    line: undefined,
    detail: (where ?? "") + detail,
  };
}
