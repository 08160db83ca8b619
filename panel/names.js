// Addresses as the page names them, for messages and lists.
import { spoken } from "./dom.js";
import { extrasAt, selectedDeck } from "./show.js";

// Only one that starts a word, and lies in the tree's own groups: a file's path is not one.
const ADDRESS =
  /(?<![^\s('"])\/(?:deck|master|hold|overlay|hit|cue|brand|set|library|projector|autopilot|tempo|pointer|audio|record|learn|status|app)(?:\/[^\s/:,;')]+)+/g;

/**
 * "/deck/1/macro/2" is "Deck 1 › energy".
 * @param {string} address
 */
export function nameOf(address) {
  const deck = address.replace("/deck/selected", selectedDeck()).match(/^\/deck\/\d/)?.[0];
  const macros = (deck && extrasAt(deck).macros) || [];
  const name = address
    .slice(1)
    .replace(/^deck\/selected/, "selected deck")
    .replace(/^master\/brightness$/, "master fader")
    .replace(/macro\/(\d)/, (_, number) => macros[number - 1] ?? `macro ${number}`)
    .replace(/\b(deck|hit|route)\/(\d+)/g, "$1 $2")
    .replace(/\/(layer|effect|macro|edit)\//, "/")
    .replace(/\/(norm|enabled|press)$/, "");
  return spoken(name.charAt(0).toUpperCase() + name.slice(1)).replaceAll("/", " › ");
}

/** @param {string} message From myxo */
export function inPageWords(message) {
  return message.replace(ADDRESS, nameOf);
}
