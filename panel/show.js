// The page's copy of the show: the OSCQuery tree, and the values that keep arriving.

/**
 * @typedef {object} ChainNode
 * @property {number} id
 * @property {string} name
 * @property {string} node
 * @property {string} kind
 * @property {string} description
 * @property {string} [credit] A shader's title and author
 *
 * @typedef {object} SetScene
 * @property {string} name
 * @property {string} path
 * @property {string} title
 * @property {number} energy From 0 to 1
 * @property {string} type "picture", "clip", "model" or "text"
 * @property {string[]} tags In lower case
 * @property {string[]} generators
 * @property {string} thumbnail
 * @property {boolean} own The user's, to rename, overwrite or delete
 * @property {boolean} broken
 *
 * @typedef {{name: string, path: string, own: boolean, file: any}} KnownSet `file` is as it is written
 *
 * @typedef {object} Extras What myxo adds to a node of the tree
 * @property {string} [type]
 * @property {string} [saved]
 * @property {string} [unit]
 * @property {boolean} [takes_routes]
 * @property {Record<string, string>} [colors]
 * @property {string[]} [inputs]
 * @property {string} [title]
 * @property {{name: string, chain: ChainNode[]}[]} [layers]
 * @property {ChainNode[]} [chain]
 * @property {string[]} [macros]
 * @property {string[]} [routes]
 * @property {string[]} [sources]
 * @property {SetScene[]} [set]
 * @property {SetScene[]} [library]
 * @property {KnownSet[]} [sets]
 * @property {string[]} [fonts] Paths
 * @property {string[]} [luts] Paths
 * @property {import("./upload.js").Kind} [takes] This and the next two are of a file
 * @property {string | null} [initial]
 * @property {boolean} [opens_device]
 * @property {{name: string, kind: string}[]} [nodes]
 * @property {Stage} [stage]
 *
 * @typedef {object} Stage Sizes are in pixels
 * @property {number[]} [canvas]
 * @property {{name: string, display: string, size?: number[]}[]} outputs
 * @property {{name: string, pixels: number[], first_cell: number}[]} lights
 *
 * @typedef {object} TreeNode
 * @property {string} FULL_PATH
 * @property {Record<string, TreeNode>} [CONTENTS]
 * @property {string} [TYPE]
 * @property {number} [ACCESS]
 * @property {string} [DESCRIPTION]
 * @property {{MIN?: number, MAX?: number, VALS?: string[]}[]} [RANGE]
 * @property {Extras} [MYXO]
 *
 * @typedef {object} Reading
 * @property {(number | string | boolean)[]} value
 * @property {number[]} travel Of the base value, from 0 to 1
 * @property {number[]} effective The same, with the routes added
 * @property {string} [binding]
 * @property {number} [control] Where the bound control stands
 *
 * @typedef {object} Status
 * @property {string} heard
 * @property {string} ignored
 * @property {string} hearing
 * @property {{name: string, mapping: string}[]} midi
 * @property {{kind: string, subject: string, text: string}[]} problems
 * @property {import("./bindings.js").Binding[]} [bindings]
 *
 * @typedef {{node: string, pass: string, ms: number}} PassCost
 * @typedef {{renderer: string, ms: number, passes: PassCost[]}} Profile
 * @typedef {{text: string, problem: boolean}} LogLine
 */

export const show = {
  /** @type {TreeNode} */
  tree: { FULL_PATH: "/" },
  /** @type {Map<string, Reading>} */
  readings: new Map(),
  /** @type {Status} */
  status: { heard: "", ignored: "", hearing: "", midi: [], problems: [] },
  /** @type {LogLine[]} */
  log: [],
  /** @type {Profile | undefined} */
  profile: undefined,
};

/**
 * Fires "shape" when the tree or the selected deck changes; "values", with the addresses of those
 * that are new; and "status", "bindings", "log" and "profile".
 */
export const news = new EventTarget();

/** @type {Map<string, {owner: Element, react: (reading: Reading) => void}[]>} */
const watchers = new Map();

/**
 * @param {string} address
 * @returns {TreeNode} An empty one if there is none
 */
export function nodeAt(address) {
  const names = address.split("/").filter(Boolean);
  return names.reduce(
    (node, name) =>
      node.CONTENTS && Object.hasOwn(node.CONTENTS, name)
        ? node.CONTENTS[name]
        : { FULL_PATH: address },
    show.tree,
  );
}

/** @param {string} address */
export function extrasAt(address) {
  return nodeAt(address).MYXO ?? {};
}

/** @param {string} address Of a container */
export function namesIn(address) {
  return Object.keys(nodeAt(address).CONTENTS ?? {});
}

/**
 * @param {string} address Of a container
 * @param {string[]} [except]
 */
export function methodsIn(address, except = []) {
  return Object.entries(nodeAt(address).CONTENTS ?? {})
    .filter(([name, node]) => node.TYPE && !except.includes(name))
    .map(([, node]) => node.FULL_PATH);
}

/** @param {string} address */
export function valueAt(address) {
  return show.readings.get(address)?.value[0];
}

/** @param {string} address Of a vector */
export function numbersAt(address) {
  return show.readings.get(address)?.value.map(Number) ?? [];
}

export function selectedDeck() {
  return `/deck/${valueAt("/status/selected") ?? 1}`;
}

/** @param {string} [address] */
export function onSelectedDeck(address = "") {
  return address.replace("/deck/selected", selectedDeck());
}

/**
 * Calls `react` now and at each change, for as long as `owner` is in the page.
 * @param {string} address
 * @param {Element} owner
 * @param {(reading: Reading) => void} react
 */
export function watch(address, owner, react) {
  watchers.set(address, [...(watchers.get(address) ?? []), { owner, react }]);
  const reading = show.readings.get(address);
  if (reading) {
    react(reading);
  }
}

/**
 * The same for `show.status`.
 * @param {Element} owner
 * @param {() => void} react
 */
export function watchStatus(owner, react) {
  watch("status", owner, react);
}

/**
 * The same for the tree.
 * @param {Element} owner
 * @param {() => void} react
 */
export function watchShape(owner, react) {
  watch("shape", owner, react);
}

for (const kind of ["status", "shape", "bindings"]) {
  news.addEventListener(kind, () =>
    takeReadings({ [kind]: { value: [], travel: [], effective: [] } }),
  );
}

export function forgetRemovedWatchers() {
  for (const [address, list] of watchers) {
    const kept = list.filter(({ owner }) => owner.isConnected);
    if (kept.length > 0) {
      watchers.set(address, kept);
    } else {
      watchers.delete(address);
    }
  }
}

/** @param {Record<string, Reading>} readings */
export function takeReadings(readings) {
  const selected = selectedDeck();
  for (const [address, reading] of Object.entries(readings)) {
    show.readings.set(address, reading);
    watchers.get(address)?.forEach(({ react }) => react(reading));
  }
  if (selected !== selectedDeck()) {
    news.dispatchEvent(new Event("shape"));
  }
}
