// The brand of the edited set or of one of its sections, and the set's overlay and hold.
import { confirmed } from "./dialog.js";
import { box, button, element, picker, rebuild } from "./dom.js";
import { changeSet, editedSet, sections } from "./editing.js";
import { fileChooser } from "./files.js";
import { paletteEditor } from "./palette.js";
import { coverNames } from "./scenes.js";
import { extrasAt, watchShape } from "./show.js";

const AMOUNTS = ["0", "0.25", "0.5", "0.75", "1"];

/**
 * It is built again only when its own facts change, so that another tab's edit does not disturb it.
 * @param {() => unknown} facts
 * @param {() => HTMLElement} contents
 */
function kept(facts, contents) {
  const made = box("rows");
  watchShape(made, () => rebuild(made, facts(), () => [contents()]));
  return made;
}

/**
 * @param {string} name
 * @param {(name: string) => void} change
 * @param {string} unset
 */
function nameButton(name, change, unset) {
  const made = button("", "The name that scenes spell", async () => {
    const input = element("input", { value: name, "aria-label": "Name" });
    if (await confirmed("The name that scenes spell", "Save", input)) {
      change(input.value.trim());
    }
  });
  made.className = "field";
  made.append(element("span", { class: "name" }, "name"), element("output", {}, name || unset));
  return made;
}

/**
 * @param {() => string} read
 * @param {(text: string) => void} change
 * @param {string} unset
 */
function palette(read, change, unset) {
  const presets = { [unset]: "", ...extrasAt("/brand/palette").colors };
  const { made, showValue } = paletteEditor("palette", presets, (text) =>
    change(text === unset ? "" : text),
  );
  watchShape(made, () => showValue(read() || unset));
  return made;
}

/** @param {string} section "" for the whole set's */
export function brandRows(section) {
  const set = editedSet()?.name; // an upload may end after another is chosen
  const unset = section ? "as the set's" : "not set";
  const own = () => (section ? sections().find(({ name }) => name === section) : editedSet()?.file);
  /** @type {(key: string) => string} */
  const read = (key) => [own()?.brand?.[key] ?? []].flat().join(" ");
  /** @type {(key: string) => (value: string) => void} */
  const change = (key) => (value) => changeSet("change", { set, section, key, value });
  /** @type {[string, string][]} */
  const amounts = AMOUNTS.map((amount) => [amount, `${100 * Number(amount)}%`]);
  return [
    kept(
      () => read("name"),
      () => nameButton(read("name"), change("name"), unset),
    ),
    fileChooser(
      `${set}/${section}/logo`,
      "picture",
      section
        ? [
            ["", unset],
            ["none", "none"],
          ]
        : [["", "none"]],
      () => read("logo"),
      change("logo"),
    ),
    palette(() => read("palette"), change("palette"), unset),
    kept(
      () => read("amount"),
      () =>
        picker(
          "recolours scenes",
          [["", section ? unset : "fully, with a palette"], ...amounts],
          read("amount"),
          change("amount"),
        ),
    ),
  ];
}

/** @param {"overlay" | "hold"} key */
export function coverRow(key) {
  const read = () => String(editedSet()?.file?.[key] ?? "");
  return kept(
    () => [read(), coverNames()],
    () =>
      picker(key, [["", "not set"], "none", ...coverNames()], read(), (value) =>
        changeSet("change", { key, value }),
      ),
  );
}
