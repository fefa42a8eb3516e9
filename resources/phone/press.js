// A button, or a card with its dice and its odds.

import { showFace } from "./die.js";
import { element } from "./dom.js";
import { buzz, toast } from "./feedback.js";

const LONG_LABEL = 12;

function figures({ dice, chance }) {
  const line = element("span", "figures", ...dice.map((face) => showFace(element("span", "die"), face)));
  if (chance !== null) {
    // Only what is certain is shown as 0% or 100%.
    const percent = `${chance % 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100}%`;
    line.style.setProperty("--chance", percent);
    line.append(element("span", "bar"), element("span", "chance", percent));
  }
  return line;
}

export function press(app) {
  const node = element("button", "press");
  let control;
  // A finger that came down on one question does not answer the next.
  let touchedAt;

  node.onpointerdown = () => (touchedAt = app.step());
  node.onclick = (event) => {
    if (control.why_not !== null) {
      if (control.why_not) toast(control.why_not);
    } else if (app.act(control, "press", null, event.detail ? touchedAt : undefined)) {
      buzz(10);
    }
  };

  function show(next) {
    if (JSON.stringify(next) === JSON.stringify(control)) return;
    control = next;
    const card = control.dice.length > 0 || control.chance !== null;
    node.classList.toggle("card", card && !control.main);
    node.classList.toggle("main", control.main);
    node.classList.toggle("tick", control.tick);
    node.classList.toggle("long", control.label.length > LONG_LABEL);
    node.setAttribute("aria-label", control.says);
    node.setAttribute("aria-disabled", control.why_not !== null);
    node.ariaPressed = control.chosen ? "true" : null;
    node.replaceChildren(element("span", "label", control.label));
    if (control.points) node.append(element("span", "points", control.points));
    if (card) node.append(figures(control));
    if (control.detail) node.append(element("span", "detail", control.detail));
  }
  return { node, show };
}
