// One finger, carrying dice.

const SLOP_PX = 8;
// A throw is as fast as the end of the gesture.
const RECENT_MS = 100;
let carrying = false;

const pointOf = (event) => ({ x: event.clientX, y: event.clientY, time: event.timeStamp });

// In widths of the phone a second.
function speedOf(trail) {
  const last = trail.at(-1);
  const first = trail.find((point) => last.time - point.time <= RECENT_MS);
  const scale = 1000 / Math.max(last.time - first.time, 1) / innerWidth;
  return { across: (last.x - first.x) * scale, down: (last.y - first.y) * scale };
}

// `lift()` gives the nodes to carry, if any. `over(point)` is told null at the end. `drop(point, speed, moved)` is not
// called if the touch is cancelled, or if the question has changed under it. `tap()` is a press that went nowhere.
export function draggable(node, app, { lift, over, drop, tap }) {
  let dragged = false;
  node.onclick = (event) => (dragged && event.detail) || tap?.();
  node.onpointerdown = (down) => {
    dragged = false;
    const held = carrying ? [] : lift();
    if (!held.length) return;
    carrying = true;
    const step = app.step();
    const trail = [pointOf(down)];
    const listening = new AbortController();
    const { signal } = listening;

    function move(event) {
      trail.push(pointOf(event));
      const across = event.clientX - down.clientX;
      const along = event.clientY - down.clientY;
      dragged ||= Math.hypot(across, along) > SLOP_PX;
      if (!dragged) return;
      for (const die of held) {
        die.classList.add("held");
        die.style.translate = `${across}px ${along}px`;
      }
      over?.(pointOf(event));
    }

    function end() {
      listening.abort();
      carrying = false;
      over?.(null);
      for (const die of held) {
        die.classList.remove("held");
        die.style.translate = "";
      }
    }

    function release(event) {
      trail.push(pointOf(event));
      const moved = { x: event.clientX - down.clientX, y: event.clientY - down.clientY };
      end();
      if (dragged && step === app.step()) drop(pointOf(event), speedOf(trail), moved);
    }

    for (const [type, handle] of Object.entries({ pointermove: move, pointerup: release, pointercancel: end })) {
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), { signal });
    }
  };
}
