// The tabs. A phone shows one view at a time; a laptop shows the first two, and one of the rest.
import { button, part } from "./dom.js";

const VIEWS = ["play", "set", "night", "layers", "routes", "master", "bindings", "status"];

/** @param {string} name */
export function openView(name) {
  document.body.dataset.view = name;
  if (part(name).parentElement === part("side")) {
    document.body.dataset.side = name;
  }
  for (const tab of part("tabs").querySelectorAll("button")) {
    tab.classList.toggle("viewed", tab.value === name);
    tab.classList.toggle("beside", tab.value === document.body.dataset.side && name !== "night");
    tab.setAttribute("aria-current", String(tab.value === name));
  }
}

export function drawTabs() {
  for (const name of VIEWS) {
    const tab = button(name, `Show the ${name} view`, () => openView(name));
    tab.value = name;
    part("tabs").append(tab);
  }
  openView(VIEWS[0]);
}
