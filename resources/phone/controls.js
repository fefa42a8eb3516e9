// A view is made once for each control, and kept for as long as its id is. It has a `node`, and `show(control)`.

import { arrange, element } from "./dom.js";
import { grid } from "./grid.js";
import { pool } from "./pool.js";
import { press } from "./press.js";
import { textbox } from "./textbox.js";

// So many buttons in a row share it equally.
const FEW = 3;

function note() {
  const node = element("p", "note");
  function show({ words, large }) {
    node.textContent = words;
    node.classList.toggle("large", large);
  }
  return { node, show };
}

function portrait() {
  const node = element("img", "portrait");
  return { node, show: ({ src, says }) => Object.assign(node, { src, alt: says }) };
}

function download() {
  const words = element("span", "label");
  const node = element("a", "press download", words);
  function show({ label, name, href }) {
    words.textContent = label;
    Object.assign(node, { href, download: name });
  }
  return { node, show };
}

function row(app) {
  const title = element("h2", "");
  const list = element("div", "presses");
  const buttons = new Controls(app);
  function show({ heading, presses }) {
    title.textContent = heading;
    title.hidden = !heading;
    list.classList.toggle("few", presses.length <= FEW);
    arrange(list, buttons.draw(presses));
  }
  return { node: element("section", "row", title, list), show };
}

const VIEWS = { note, portrait, press, row, textbox, pool, grid, download };

export class Controls {
  // `app` has `step()`, and `act(control, verb, value, step)`.
  constructor(app) {
    this.app = app;
    this.views = new Map();
  }

  draw(controls) {
    const kept = this.views;
    this.views = new Map();
    return controls.map((control) => {
      const view = kept.get(control.id) ?? VIEWS[control.kind](this.app);
      this.views.set(control.id, view);
      view.show(control);
      return view.node;
    });
  }
}
