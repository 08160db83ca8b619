// Questions. The browser's own would stop the page, and with it the line to myxo.
import { box, button, element } from "./dom.js";

/**
 * @param {string} question
 * @param {string} verb On the button that says yes
 * @param {HTMLInputElement} [input]
 * @returns {Promise<boolean>}
 */
export function confirmed(question, verb, input) {
  const cancel = button("Cancel", "", () => dialog.close());
  const form = element(
    "form",
    { method: "dialog", class: "rows" },
    element("p", {}, question),
    input,
    box("pair", cancel, element("button", { value: "yes", class: "go" }, verb)),
  );
  const dialog = element("dialog", { "aria-label": question }, form);
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  input?.select();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

/**
 * Gives "" if it was cancelled.
 * @param {string} question
 * @param {string} verb
 * @param {string} [name] To start from
 */
export async function askName(question, verb, name = "") {
  const input = element("input", { value: name, required: "", "aria-label": question });
  return (await confirmed(question, verb, input)) ? input.value.trim() : "";
}
