// Which set the Night view edits, and to which of its sections the library adds.
import { changeLibrary, sameName } from "./scenes.js";
import { extrasAt, news, valueAt } from "./show.js";

const chosen = { set: "", section: "" };

/** @param {Partial<typeof chosen>} choice */
export function choose(choice) {
  Object.assign(chosen, choice);
  news.dispatchEvent(new Event("shape"));
}

/** @type {import("./show.js").KnownSet[]} */
let seen = [];

// At first, the one that plays. If it goes, no other takes its place but by a rename: a press that
// was meant for one set must never change another.
export function editedSet() {
  const sets = extrasAt("/").sets ?? [];
  const find = (/** @type {typeof sets} */ list) =>
    list.find(({ name }) => sameName(name, chosen.set)) ??
    list.find(({ file }) => file?.title === chosen.set);
  chosen.set ||= String(valueAt("/set/load") ?? "");
  const fresh = sets.filter(({ path }) => !seen.some((each) => each.path === path));
  if (find(seen) && !find(sets) && fresh.length === 1) {
    chosen.set = fresh[0].name;
  }
  seen = sets;
  const found = find(sets);
  chosen.set = found?.name ?? chosen.set;
  return found;
}

/**
 * A plain list of scenes is one with no name. A file with a mistake may hold anything.
 * @returns {{name: string, scenes: any[], brand: any}[]}
 */
export function sections() {
  const file = editedSet()?.file ?? {};
  const listOf = (/** @type {unknown} */ list) => (Array.isArray(list) ? list.filter(Boolean) : []);
  return (file.sections ? listOf(file.sections) : [{ scenes: file.scenes }]).map(
    ({ name, scenes, brand }) => ({
      name: String(name ?? ""),
      scenes: listOf(scenes),
      brand,
    }),
  );
}

export function chosenSection() {
  const names = sections().map(({ name }) => name);
  return names.includes(chosen.section) ? chosen.section : (names.at(-1) ?? "");
}

/**
 * @param {string} name Under /library
 * @param {Record<string, string | number | undefined>} values
 */
export function changeSet(name, values) {
  return changeLibrary(name, { set: editedSet()?.name, ...values });
}
