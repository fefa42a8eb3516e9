// Strings become text nodes, so nobody's words are ever read as markup.
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

// Like replaceChildren, but what stays is not moved, which would take its focus or the finger that is on it.
export function arrange(parent, wanted) {
  for (const child of [...parent.children]) {
    if (!wanted.includes(child)) child.remove();
  }
  wanted.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

export function isOver(node, point, margin = 0) {
  const box = node.getBoundingClientRect();
  const across = point.x >= box.left - margin && point.x <= box.right + margin;
  return across && point.y >= box.top - margin && point.y <= box.bottom + margin;
}

export const byId = (id) => document.getElementById(id);
