// Plays, pauses and scrubs the set's timeline.
import { control } from "./controls.js";
import { element } from "./dom.js";
import { valueAt, watch } from "./show.js";

function place() {
  const seconds = Math.floor(Number(valueAt("/timeline/seconds") ?? 0));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const beat = Math.floor(Number(valueAt("/timeline/beat") ?? 0));
  return `${time} · beat ${beat}${valueAt("/timeline/editor") ? " · Rocket" : ""}`;
}

/** @param {HTMLElement} row It is hidden while there is no timeline */
export function timelineTools(row) {
  const note = element("p", { class: "note" });
  for (const name of ["playing", "seconds", "length", "editor"]) {
    watch(`/timeline/${name}`, note, () => {
      row.hidden = !["playing", "length", "editor"].some((each) => valueAt(`/timeline/${each}`));
      note.textContent = place();
    });
  }
  return [control("/timeline/playing", "Play"), control("/timeline/position", "Timeline"), note];
}
