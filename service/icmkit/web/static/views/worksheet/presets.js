// Fills the form from one of the service's presets, and keeps what was there for an undo.
import { Call } from "../../api.js";
import { offerUndo } from "../../form/undo.js";

export async function offerPresets(form) {
  const select = form.node.querySelector("[data-presets]");
  const presets = (await new Call("presets").send()).reply?.presets ?? [];
  select.append(...presets.map((preset) => new Option(preset.title, preset.id)));
  let ownWork, lastPreset;
  const undo = () => {
    form.write(ownWork);
    form.announceChange();
  };
  form.node.addEventListener("input", ({ target }) => {
    const preset = target === select && presets[select.selectedIndex - 1];
    if (!preset) {
      select.value = "";
      return;
    }
    // Going from one preset to the next must not lose what was typed before the first.
    if (String(form.read()) !== lastPreset) ownWork = form.read();
    const pairs = Object.entries(preset.request).flatMap(([name, value]) =>
      [value].flat().map((each) => [name, each]),
    );
    form.write(new URLSearchParams(pairs));
    lastPreset = String(form.read());
    select.value = preset.id;
    offerUndo(select.closest("label"), "The preset replaced the form.", "Undo", undo);
  });
}
