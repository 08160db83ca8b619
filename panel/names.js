// Addresses as the page names them, for messages and lists.
import { extrasAt, namesIn, onSelectedDeck } from "./show.js";

// Only one that starts a word. It may yet be a file's path.
const ADDRESS = /(?<![^\s('"])\/(\w+)(?:\/[^\s/:,;'")]*[^\s/:,;'").])+/g;

/** @param {string} name */
export function spoken(name) {
  return name.replaceAll("_", " ");
}

/**
 * "/deck/1/macro/2" is "Deck 1 › energy".
 * @param {string} address
 */
export function nameOf(address) {
  const owner = onSelectedDeck(address).split("/macro/")[0];
  const macros = extrasAt(owner).macros ?? [];
  const name = address
    .slice(1)
    .replace(/\/(norm|enabled|press)$/, "")
    .replace(/^deck\/selected/, "selected deck")
    .replace(/^master\/brightness$/, "master fader")
    .replace(/^master\/(?=blackout|crossfader|hold|reset|flash_limit)/, "")
    .replace(/^tempo\/tap$/, "tap")
    .replace(/^cue\//, "unseen cue/")
    .replace(/macro\/(\d)/, (_, number) => macros[number - 1] ?? `macro ${number}`)
    .replace(/\b(deck|hit|route)\/(\d+)/g, "$1 $2")
    .replace(/(\/effect\/[^/]+)\/amount$/, "$1")
    .replace(/\/(layer|effect|macro|edit)\//, "/");
  return spoken(name.charAt(0).toUpperCase() + name.slice(1)).replaceAll("/", " › ");
}

/** @param {string} message From myxo */
export function inPageWords(message) {
  const groups = namesIn("/");
  return message.replace(ADDRESS, (path, group) => (groups.includes(group) ? nameOf(path) : path));
}
