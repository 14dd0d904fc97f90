// Says what the page has changed in a form, with a button that takes it back.
import { button, element } from "../dom.js";

export function offerUndo(anchor, text, label, undo) {
  if (anchor.nextElementSibling?.matches(".undo")) anchor.nextElementSibling.remove();
  const accept = () => {
    offer.remove();
    (anchor.control ?? anchor).focus({ preventScroll: true });
    undo();
  };
  const offer = element(
    "p",
    { class: "notice undo", role: "status" },
    element("span", {}, text),
    button(label, accept),
  );
  anchor.after(offer);
}
