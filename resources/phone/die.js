import { element } from "./dom.js";

// Places on a grid of three by three, counted along its rows.
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function pip(place) {
  const node = element("i", "pip");
  node.style.gridArea = `${Math.floor(place / 3) + 1} / ${(place % 3) + 1}`;
  return node;
}

// A die that has not been thrown has a null face.
export function showFace(node, face, badge = "") {
  node.classList.toggle("blank", face === null);
  node.replaceChildren(...PIPS[face ?? 0].map(pip));
  if (badge) node.append(element("span", "badge", badge));
  return node;
}

// Makes `nodes` as long as `count`, keeping those that it has, since one of them may be under a finger.
export function keepDice(nodes, count, prepare) {
  nodes.splice(count);
  while (nodes.length < count) {
    const node = element("button", "die");
    prepare(node, nodes.length);
    nodes.push(node);
  }
}
