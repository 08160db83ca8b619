// The edited set's sections and their scenes, to be named, ordered and removed.
import { brandRows } from "./brand.js";
import { askName } from "./dialog.js";
import { box, button, element, fold, part, rebuild } from "./dom.js";
import { draggable } from "./dragging.js";
import { changeSet, choose, chosenSection, editedSet, sections } from "./editing.js";
import { findScene } from "./scenes.js";
import { extrasAt, watchShape } from "./show.js";
import { thumbnail } from "./thumbnails.js";

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @type {{section: string, index: number} | undefined} Where a scene that a key has moved will be */
let awaitedFocus;

/**
 * @param {string} name
 * @param {(step: number) => void} move
 */
function grip(name, move) {
  const made = button("⠿", `Move ${name}: drag it, or use the arrow keys`, () => {});
  made.classList.add("grip");
  made.addEventListener("keydown", (event) => {
    if (KEY_STEPS[event.key]) {
      event.preventDefault();
      move(KEY_STEPS[event.key]);
    }
  });
  return made;
}

/**
 * The place from 1 that a row has once it is dropped there.
 * @param {import("./dragging.js").Slot} slot
 * @param {number} [index] That it has now, if it is in that list
 */
function placeFor(slot, index = Infinity) {
  return slot.index + (index < slot.index ? 0 : 1);
}

/**
 * @param {string} section
 * @param {any} entry As the file has it: a name, or a variant
 * @param {number} index
 */
function sceneRow(section, entry, index) {
  const written = String(entry.scene ?? entry);
  const name = String(entry.title ?? written);
  const scene = findScene(written);
  const isThere = scene || extrasAt("/").nodes?.some((node) => node.name === written);
  const which = { section, scene: name, place: index + 1 };
  const moveByKey = (/** @type {number} */ step) => {
    const all = sections();
    const own = all.findIndex((each) => each.name === section);
    const to = all[own + (all[own].scenes[index + step] ? 0 : step)];
    if (to) {
      const at = to === all[own] ? index + step : step < 0 ? to.scenes.length : 0;
      awaitedFocus = { section: to.name, index: at };
      changeSet("move_scene", { ...which, to: to.name, at: at + 1 });
    }
  };
  const isOwn = editedSet()?.own;
  const row = element(
    "li",
    { class: "scene" },
    isOwn && grip(name, moveByKey),
    box("picture", thumbnail(scene)),
    element(
      "span",
      { class: "name" },
      entry.title ? name : (scene?.name ?? name),
      entry.title && element("small", {}, written),
      !isThere && element("small", { class: "problem" }, "missing"),
    ),
    isOwn && button("✕", `Remove ${name}`, () => changeSet("remove_scene", which)),
  );
  return !isOwn
    ? row
    : draggable(row, name, "[data-section]", (slot) => {
        const to = slot.list.closest("[data-section]")?.getAttribute("data-section") ?? "";
        changeSet("move_scene", {
          ...which,
          to,
          at: placeFor(slot, to === section ? index : undefined),
        });
      });
}

/**
 * A library's tile can be dropped on a section too.
 * @param {HTMLElement} tile
 * @param {string} scene
 */
export function draggableToSection(tile, scene) {
  return draggable(tile, scene, "[data-section]", (slot) => {
    const section = slot.list.closest("[data-section]")?.getAttribute("data-section") ?? "";
    changeSet("add_scene", { section, scene, at: placeFor(slot) });
  });
}

/** @param {string} section */
function sceneList(section) {
  const list = element("ol", { "aria-label": `Scenes of ${section || "the set"}` });
  watchShape(list, () => {
    const entries = sections().find(({ name }) => name === section)?.scenes ?? [];
    const facts = entries.map((entry) => [entry, findScene(String(entry.scene ?? entry))]);
    rebuild(list, facts, () => {
      if (awaitedFocus?.section === section) {
        const { index } = awaitedFocus;
        queueMicrotask(() => list.children[index]?.querySelector("button")?.focus());
        awaitedFocus = undefined;
      }
      return entries.map((entry, index) => sceneRow(section, entry, index));
    });
  });
  return list;
}

/**
 * @param {string} section
 * @param {number} index
 */
function heading(section, index) {
  const moveTo = (/** @type {number} */ at) => changeSet("move_section", { section, at });
  const rename = async () => {
    const name = await askName("The section's name", "Rename", section);
    if (name && (await changeSet("rename_section", { section, name }))) {
      choose({ section: name });
    }
  };
  const made = box(
    "heading",
    grip(`the section ${section}`, (step) => sections()[index + step] && moveTo(index + step + 1)),
    element("h3", {}, section),
    button("✎", `Rename the section ${section}`, rename),
    button("✕", `Remove the section ${section}`, () => changeSet("remove_section", { section })),
  );
  return draggable(made, section, "#sections", (slot) => moveTo(placeFor(slot, index)));
}

/** @param {string} section */
function addButton(section) {
  const made = button("+ scenes", `Add scenes to ${section || "the set"} from the library`, () => {
    choose({ section });
    part("library").focus({ preventScroll: true });
    part("library").scrollIntoView();
  });
  watchShape(made, () => made.classList.toggle("go", chosenSection() === section));
  return made;
}

export function sectionList() {
  const isOwn = editedSet()?.own;
  const cards = sections().map(({ name }, index) =>
    element(
      "li",
      isOwn ? { class: "card rows", "data-section": name } : { class: "card rows" },
      name && (isOwn ? heading(name, index) : element("h3", {}, name)),
      sceneList(name),
      isOwn && addButton(name),
      isOwn && name && fold(`brand of ${name}`, "Its own brand", () => brandRows(name)),
    ),
  );
  return element("div", { id: "sections" }, element("ol", { class: "stack" }, ...cards));
}
