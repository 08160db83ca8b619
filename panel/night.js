// The Night view: a set's file, beside the library that fills it. Each change is saved as it is made.
import { brandRows, coverRow } from "./brand.js";
import { command } from "./commands.js";
import { askName, confirmed, offer } from "./dialog.js";
import { box, button, element, fold, hint, part, picker, rebuild } from "./dom.js";
import { changeSet, choose, editedSet, sections } from "./editing.js";
import { drawLibrary, library } from "./library.js";
import { singlePress } from "./presses.js";
import { problemsOf } from "./problems.js";
import { changeLibrary, sameName } from "./scenes.js";
import { sectionList } from "./sections.js";
import { extrasAt, valueAt, watch } from "./show.js";

/** @typedef {import("./show.js").KnownSet} KnownSet */

const tools = box("rows sticky");
const contents = box("stack");

/**
 * @param {string} name A command of /library that takes a set's new name
 * @param {string} verb
 * @param {string} [set]
 */
async function nameSet(name, verb, set) {
  const wish = await askName("The set's name", verb, name === "rename_set" ? set : "");
  if (wish && (await changeLibrary(name, { set, name: wish }))) {
    choose({ set: wish });
  }
}

/** @param {KnownSet | undefined} set */
function offerActions(set) {
  offer(set?.name ?? "Sets", {
    "New set": () => nameSet("make_set", "Make"),
    ...(set && { "Save a copy": () => nameSet("make_set", "Save", set.name) }),
    ...(set?.own && {
      Rename: () => nameSet("rename_set", "Rename", set.name),
      Delete: () => changeSet("delete_set", {}),
    }),
  });
}

function newSetButton() {
  return button("New set…", "", () => nameSet("make_set", "Make"));
}

/** @param {string} name */
function playButton(name) {
  const made = button("", "", async () => {
    const loss = valueAt("/set/load")
      ? ""
      : " The list that myxo was started with is in no set, and goes until the next start.";
    if (
      await confirmed(
        `Switch to “${name}”? The decks play on; its brand, overlay and hold take over.${loss}`,
        "Switch",
      )
    ) {
      command("/set/load", name);
    }
  });
  watch("/set/load", made, ({ value }) => {
    made.disabled = sameName(String(value[0]), name);
    made.textContent = made.disabled ? "Playing" : "Play it";
  });
  return made;
}

function undoButton() {
  const made = button("", "Take back the last change of a set or a scene's file", () =>
    command("/library/undo"),
  );
  made.id = "undo-library";
  watch("/library/last", made, ({ value }) => {
    made.disabled = !value[0];
    made.textContent = value[0] ? `Undo: ${value[0]}` : "Each change is saved at once";
  });
  return singlePress(made);
}

/** @param {KnownSet} set */
function setContents({ own, file, name }) {
  const addSection = async () => {
    const name = await askName("The new section's name", "Add");
    return name && (await changeSet("add_section", { name })) && choose({ section: name });
  };
  if (!file) {
    return [hint("This set's file has a mistake that only a text editor can mend.")];
  }
  return [
    own
      ? box(
          "card",
          fold("brand", "Brand, overlay and hold", () => [
            ...brandRows(""),
            coverRow("overlay"),
            coverRow("hold"),
          ]),
        )
      : box(
          "card rows",
          hint("This set comes with myxo. Start a night of your own, or a copy of this one."),
          box(
            "pair",
            newSetButton(),
            button("Save a copy…", "", () => nameSet("make_set", "Save", name)),
          ),
        ),
    sectionList(),
    own && button("+ section", "Add one at the end", addSection),
  ];
}

export function drawNight() {
  const set = editedSet();
  const names = (extrasAt("/").sets ?? []).map(({ name }) => name).sort();
  const isPlaying = set && sameName(set.name, String(valueAt("/set/load")));
  rebuild(part("night"), "fixed", () => [
    element("div", { id: "show-file" }, tools, contents),
    library,
  ]);
  rebuild(tools, [names, set?.name, set?.path, isPlaying], () => [
    box(
      "tools",
      picker("Set", names, set?.name ?? "", (name) => choose({ set: name })),
      set && playButton(set.name),
      button("⋯", "New, copy, rename or delete", () => offerActions(set)),
    ),
    undoButton(),
    set && problemsOf(set.path),
    isPlaying && problemsOf("/set/missing"),
  ]);
  rebuild(
    contents,
    [set?.name, Boolean(set?.file), set?.own, sections().map(({ name }) => name)],
    () => (set ? setContents(set) : [hint("Choose a set to edit, or make one."), newSetButton()]),
  );
  drawLibrary();
}
