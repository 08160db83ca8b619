// What is wrong now: the whole list, and each problem in the place where it happened.
import { element } from "./dom.js";
import { inPageWords } from "./names.js";
import { show, watchStatus } from "./show.js";

/** @param {string} subject A file's path, an address, or "node/" and a node's id */
export function problemsOf(subject) {
  const made = element("p", { class: "problem", role: "status" });
  watchStatus(made, () => {
    const own = show.status.problems.filter((each) => each.subject === subject);
    const text = own.map(({ text }) => inPageWords(text)).join("\n");
    if (made.textContent !== text) {
      made.textContent = text;
    }
  });
  return made;
}

// For the top bar.
export function problemsButton() {
  return element("span");
}
