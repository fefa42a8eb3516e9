// Words are sent on OK or Enter, on leaving the box, and before any press. Until then no update touches them.
// A box that takes drafts also sends them as they are typed.

import { element } from "./dom.js";

const DRAFT_MS = 150;

export function enterTyping() {
  for (const field of document.querySelectorAll("textarea")) field.dispatchEvent(new Event("enter"));
}

export function textbox(app) {
  const prompt = element("span", "prompt");
  const field = element("textarea", "");
  Object.assign(field, { rows: 1, enterKeyHint: "done", autocomplete: "off", placeholder: "Tap to type" });
  const ok = element("button", "press", element("span", "label", "OK"));
  let control;
  let unsent = false;
  let drafting;

  function setUnsent(value) {
    unsent = value;
    ok.setAttribute("aria-disabled", !unsent);
  }

  function enter() {
    if (unsent && field.isConnected) setUnsent(!app.act(control, "enter", field.value));
  }

  function draft() {
    drafting = undefined;
    if (unsent && field.isConnected) app.act(control, "draft", field.value);
  }

  function finish() {
    enter();
    field.blur();
  }

  setUnsent(false);
  ok.onclick = finish;
  field.oninput = () => {
    setUnsent(true);
    if (control.verbs.includes("draft")) drafting ??= setTimeout(draft, DRAFT_MS);
  };
  // Chrome also leaves a box that is being taken away, and by then its question has gone.
  field.onblur = () => setTimeout(enter);
  field.addEventListener("enter", enter);
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    finish();
  };

  function show(next) {
    const changed = next.text !== control?.text;
    control = next;
    prompt.textContent = control.prompt;
    field.maxLength = control.limit;
    if (changed && !unsent) field.value = control.text;
  }
  return { node: element("label", "box", prompt, field, ok), show };
}
