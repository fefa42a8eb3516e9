import { byId } from "./dom.js";

const TOAST_MS = 3500;
let fading;

export function toast(words) {
  byId("toast").textContent = words;
  byId("toast").hidden = false;
  clearTimeout(fading);
  fading = setTimeout(dropToast, TOAST_MS);
}

export function dropToast() {
  byId("toast").hidden = true;
}

// Safari cannot, and Chrome will not until the page has been touched.
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(pattern);
}
