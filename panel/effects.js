// The chain of effects that the master has, and each deck.
import { control } from "./controls.js";
import { fold } from "./dom.js";
import { spoken } from "./names.js";
import { methodsIn, namesIn, nodeAt } from "./show.js";

/**
 * Its amount is always at hand, and the rest unfolds.
 * @param {string} address
 * @param {string} name
 */
function effect(address, name) {
  const amount = nodeAt(`${address}/amount`).TYPE && control(`${address}/amount`, spoken(name));
  const rows = () => methodsIn(address, ["amount"]).map((each) => control(each));
  return fold(address, spoken(name), rows, amount);
}

/** @param {string} owner */
export function effectsOf(owner) {
  return namesIn(`${owner}/effect`).map((name) => effect(`${owner}/effect/${name}`, name));
}
