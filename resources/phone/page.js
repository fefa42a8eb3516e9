// Shows what the app last said: the seats, one seat's controls, or that this page is done with.

import { Controls } from "./controls.js";
import { arrange, byId, element } from "./dom.js";
import { buzz, dropToast, toast } from "./feedback.js";
import { connect } from "./link.js";
import { enterTyping } from "./textbox.js";

const LONG_TITLE = 24;
const YOUR_GO = [90, 60, 90];
// In pixels. Less than this is only the margin under the last control.
const WORTH_A_SCROLL = 20;
let shown = {};

const send = connect({ heard, lost: () => showLost(true) });
const controls = new Controls({ step: () => shown.step, act });

function act(control, verb, value = null, step = shown.step) {
  if (verb !== "enter" && verb !== "draft") enterTyping();
  return say({ step, control: control.id, verb, value });
}

function say(message) {
  const sent = send(message);
  if (sent) dropToast();
  else toast("Not connected. Try again in a moment.");
  return sent;
}

function heard(message) {
  if (message.seat) showHandset(message);
  else if (message.seats) showSeats(message.seats);
  else if (message.removed) showWords("You have left the table", "Scan the code on the monitor to join again.");
  else if (message.replaced) showWords("Open in another tab", "Play on there, or reload this page to play here.");
  else if (message.refused) toast(message.refused);
}

function showLost(lost) {
  byId("lost").hidden = !lost;
  document.body.classList.toggle("lost", lost);
}

function showFrame(next) {
  const { seat, title, up = false, standing = "" } = next;
  showLost(false);
  document.body.style.setProperty("--seat", seat?.colour ?? "");
  document.body.classList.toggle("up", up);
  byId("name").textContent = seat?.name ?? "OSRad";
  byId("up").hidden = !up;
  byId("standing").textContent = standing;
  byId("title").textContent = title;
  byId("title").classList.toggle("long", title.length > LONG_TITLE);
  if (up && !shown.up) buzz(YOUR_GO);
  const typing = document.activeElement?.matches("textarea");
  if (next.step !== shown.step && !typing) document.querySelector("main").scrollTop = 0;
  shown = next;
}

function showHandset(handset) {
  showFrame(handset);
  const nodes = controls.draw(handset.controls);
  const atFoot = (node) => node.matches(".main");
  arrange(byId("controls"), nodes.filter((node) => !atFoot(node)));
  arrange(byId("foot"), nodes.filter(atFoot));
}

function showOnly(title, nodes) {
  showFrame({ title });
  controls.draw([]);
  arrange(byId("controls"), nodes);
  arrange(byId("foot"), []);
}

function showWords(title, words) {
  showOnly(title, [element("p", "note large", words)]);
}

function showSeats(seats) {
  if (seats.length) showOnly("Pick your seat", seats.map(seatButton));
  else showWords("You're in", "Seats appear here when a game starts on the monitor.");
}

function seatButton({ name, colour, free }, index) {
  const detail = element("span", "detail", free ? "Tap to sit here" : "Taken");
  const button = element("button", "press seat", element("span", "label", name), detail);
  button.style.setProperty("--seat", colour);
  button.setAttribute("aria-disabled", !free);
  button.onclick = () => say({ sit: index });
  return button;
}

function showMore() {
  const { scrollHeight, scrollTop, clientHeight } = document.querySelector("main");
  byId("more").hidden = scrollHeight - scrollTop - clientHeight < WORTH_A_SCROLL;
}

document.querySelector("main").onscroll = showMore;
const sizes = new ResizeObserver(showMore);
for (const node of document.querySelectorAll("main, main > *")) sizes.observe(node);

// Now, while the address that the page came from is sure to work.
document.fonts.forEach((font) => font.load());
