// The deck, and the tray of dice under it.

import { keepDice, showFace } from "./die.js";
import { arrange, element, isOver } from "./dom.js";
import { draggable } from "./drag.js";
import { buzz } from "./feedback.js";

// In widths of the phone a second. Anything slower is a die being put down.
const SLOWEST_FLICK = 0.7;
const FLIGHT_MS = 350;
const DECK_MARGIN_PX = 14;

function fly(node, moved, speed) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const reach = (innerWidth * FLIGHT_MS) / 1000;
  const start = { translate: `${moved.x}px ${moved.y}px` };
  const end = { translate: `${moved.x + speed.across * reach}px ${moved.y + speed.down * reach}px` };
  node.animate([start, { ...end, rotate: "300deg", opacity: 0 }], { duration: FLIGHT_MS, easing: "ease-out" });
}

export function pool(app) {
  const deck = element("div", "deck");
  const tray = element("div", "tray");
  const how = element("p", "how");
  const nodes = [];
  let control;

  const can = (verb) => control.verbs.includes(verb);
  const laid = (die) => control.row.includes(die);
  const those = (test) => [...control.dice.keys()].filter((die) => test(control.dice[die], die));
  const unthrown = () => those(({ face }) => face === null);
  const onDeck = (point) => point !== null && can("lay") && isOver(deck, point, DECK_MARGIN_PX);
  const isFlick = (speed) => can("flick") && Math.hypot(speed.across, speed.down) >= SLOWEST_FLICK;

  // Dice that have not been thrown go together. Otherwise the marked ones go, with the one under the finger.
  function handful(grabbed) {
    if (unthrown().length) return unthrown();
    return those(({ marked }, die) => marked || die === grabbed);
  }

  function flick(dice, speed, moved) {
    if (!isFlick(speed)) return;
    if (!app.act(control, "flick", [dice, speed.across, speed.down])) return;
    buzz(25);
    for (const die of dice) fly(nodes[die], moved, speed);
  }

  function drop(die, point, speed, moved) {
    const others = control.row.filter((other) => other !== die);
    // A flick towards the monitor ends over the deck.
    const thrown = control.dice[die].marked && isFlick(speed);
    if (onDeck(point) && !thrown) {
      const middle = (box) => box.x + box.width / 2;
      const before = others.filter((other) => middle(nodes[other].getBoundingClientRect()) < point.x);
      app.act(control, "lay", [...before, die, ...others.slice(before.length)]);
    } else if (!laid(die)) {
      flick(handful(die), speed, moved);
    } else if (can("lay")) {
      app.act(control, "lay", others);
    }
  }

  function prepare(node, die) {
    draggable(node, app, {
      lift: () => (control.verbs.length ? (can("lay") ? [die] : handful(die)).map((one) => nodes[one]) : []),
      over: (point) => deck.classList.toggle("over", onDeck(point)),
      drop: (...gesture) => drop(die, ...gesture),
      tap: () => can("tap") && app.act(control, "tap", die),
    });
  }

  draggable(tray, app, {
    lift: () => (can("flick") ? handful().map((die) => nodes[die]) : []),
    drop: (_, speed, moved) => flick(handful(), speed, moved),
  });

  // While the row follows what is wanted, each die lies over its own outline.
  function slots() {
    const outline = (face) => showFace(element("span", "die wanted"), face);
    const left = [...control.row];
    const fill = (face) => (control.dice[left[0]]?.face === face ? nodes[left.shift()] : outline(face));
    const fitted = control.wants.map(fill);
    if (!left.length) return fitted;
    return [...control.row.map((die) => nodes[die]), ...control.wants.slice(control.row.length).map(outline)];
  }

  function instructions() {
    if (unthrown().length) return can("flick") ? "Flick the dice to throw them" : "";
    const ways = { lay: "Drag to the deck", tap: "Tap to mark", flick: "Flick to Reroll" };
    return Object.keys(ways).filter(can).map((verb) => ways[verb]).join(" · ");
  }

  function show(next) {
    control = next;
    keepDice(nodes, control.dice.length, prepare);
    control.dice.forEach(({ face, marked, board }, die) => {
      const node = showFace(nodes[die], face, marked ? "↻" : "");
      // A throw that has landed is no longer in flight.
      if (face !== null) node.getAnimations().forEach((flight) => flight.cancel());
      node.classList.toggle("board", board);
      node.classList.toggle("live", control.verbs.length > 0);
      node.setAttribute("aria-pressed", marked);
      node.setAttribute("aria-label", `${board ? "Board die" : "Die"}, ${face ?? "not thrown"}`);
    });
    const row = slots();
    deck.hidden = !row.length && !can("lay");
    deck.style.setProperty("--slots", Math.max(row.length, 1));
    arrange(deck, row);
    tray.hidden = !control.dice.length;
    tray.classList.toggle("live", can("flick"));
    how.textContent = instructions();
    arrange(tray, [...nodes.filter((_, die) => !laid(die)), how]);
  }
  return { node: element("div", "pool", deck, tray), show };
}
