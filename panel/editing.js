// Which set the Night view edits, and to which of its sections the library adds.
import { changeLibrary, sameName } from "./scenes.js";
import { extrasAt, news, valueAt } from "./show.js";

// Each holds only while there is such a one.
const chosen = { set: "", section: "" };

/** @param {Partial<typeof chosen>} choice */
export function choose(choice) {
  Object.assign(chosen, choice);
  news.dispatchEvent(new Event("shape"));
}

// At first, the one that plays. It then stays, whatever another tab switches to.
export function editedSet() {
  const sets = extrasAt("/").sets ?? [];
  chosen.set ||= String(valueAt("/set/load") ?? "");
  const named = (/** @type {unknown} */ wanted) =>
    sets.find(({ name }) => sameName(name, String(wanted)));
  const titled = sets.find(({ file }) => file?.title === chosen.set); // its file's name may differ
  return named(chosen.set) ?? titled ?? named(valueAt("/set/load")) ?? sets.at(0);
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
