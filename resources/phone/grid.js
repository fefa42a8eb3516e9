// A spot: dice to place on its cells, or a map to pick from.

import { keepDice, showFace } from "./die.js";
import { arrange, element, isOver } from "./dom.js";
import { draggable } from "./drag.js";
import { toast } from "./feedback.js";

// Half the space between cells, so that no die falls through it.
const GAP_PX = 2;

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

export function grid(app) {
  const board = element("div", "cells");
  const tray = element("div", "tray");
  const how = element("p", "how", "Drag a die to the grid, or tap a square");
  const nodes = [];
  const squares = new Map();
  let control;

  const can = (verb) => control.verbs.includes(verb);
  const squareAt = (point) => point && [...board.children].find((square) => isOver(square, point, GAP_PX));
  const place = (die, square) => app.act(control, "place", [die, square?.cell ?? null]);

  function prepare(node, die) {
    draggable(node, app, {
      lift: () => (can("place") && control.dice[die].live ? [node] : []),
      over(point) {
        const under = squareAt(point);
        for (const square of board.children) square.classList.toggle("over", square === under);
      },
      drop: (point) => (squareAt(point) || control.dice[die].cell) && place(die, squareAt(point)),
      tap() {
        const { live, says } = control.dice[die];
        if (live && can("tap")) app.act(control, "tap", die);
        else if (says) toast(says);
      },
    });
  }

  function square(cell) {
    if (!squares.has(String(cell))) {
      const node = Object.assign(element("div", "cell"), { cell });
      node.onclick = (event) => {
        const next = control.dice.findIndex((die) => die.live && !die.cell);
        if (event.target === node && can("place") && next >= 0) place(next, node);
      };
      squares.set(String(cell), node);
    }
    const node = squares.get(String(cell));
    arrange(node, nodes.filter((_, die) => String(control.dice[die].cell) === String(cell)));
    return node;
  }

  // A map leaves out its empty edges.
  function lines(axis, count) {
    const used = control.dice.filter((die) => die.cell).map((die) => die.cell[axis]);
    return can("place") || !used.length ? range(0, count - 1) : range(Math.min(...used), Math.max(...used));
  }

  function show(next) {
    control = next;
    keepDice(nodes, control.dice.length, prepare);
    control.dice.forEach(({ face, live, chosen, colour, badge, says }, die) => {
      const node = showFace(nodes[die], face, badge);
      node.style.setProperty("--colour", colour);
      node.classList.toggle("live", live);
      node.setAttribute("aria-pressed", chosen);
      node.setAttribute("aria-disabled", !live);
      node.setAttribute("aria-label", says || `Die, ${face}`);
    });
    const columns = lines(1, control.columns);
    board.style.setProperty("--columns", columns.length);
    board.classList.toggle("open", can("place"));
    arrange(board, lines(0, control.rows).flatMap((row) => columns.map((column) => square([row, column]))));
    const inHand = nodes.filter((_, die) => !control.dice[die].cell && control.dice[die].live);
    tray.hidden = !inHand.length;
    how.hidden = !can("place");
    arrange(tray, [...inHand, how]);
  }
  return { node: element("div", "grid", board, tray), show };
}
