// Finding scenes by their tags and their energy.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DEVICES, assertAccessible, open, press, view } from "./browser.js";
import { Myxo, eventually } from "./myxo.js";

const myxo = new Myxo();

function write(name, keys) {
  myxo.write(`config/myxo/scenes/${name}.yaml`, `${keys}\nlayers: {m: {chain: {solid: }}}\n`);
}

function shows(within, attribute, names) {
  const read = (tiles, key) => tiles.map((tile) => tile.getAttribute(key)).join(" ");
  const tiles = within.locator(`[${attribute}]`);
  return eventually(async () => (await tiles.evaluateAll(read, attribute)) === names);
}

const choose = (within, list, choice) =>
  within.getByLabel(list, { exact: true }).selectOption(choice);

before(async () => {
  write("dawn", "energy: 0.1\ntags: [Friday, '<b>soft']");
  write("noon", "energy: 0.4");
  write("dusk", "energy: 0.7\ntags: [FRIDAY]");
  await myxo.start("dawn", "noon", "dusk");
});

after(() => myxo.dispose());

test("the library keeps to a tag and an energy, and is searched by tag", async () => {
  const library = (await view(await open(myxo), "night")).locator("#library");
  await choose(library, "tag", "friday");
  await shows(library, "data-item", "dawn dusk");
  await choose(library, "energy", "high");
  await shows(library, "data-item", "dusk");
  await choose(library, "tag", "any");
  await choose(library, "energy", "any");
  await library.getByLabel("Search the library").fill("<B>SOFT");
  await shows(library, "data-item", "dawn");
});

test("the set shows tags, keeps to one, and follows a file that gains it", async () => {
  const page = await open(myxo, DEVICES.phone);
  const set = await view(page, "set");
  await set.locator('[data-scene="dawn"]').getByText("friday · <b>soft").waitFor();
  await choose(set, "energy", "medium");
  await shows(set, "data-scene", "noon");
  await choose(set, "tag", "friday");
  await set.getByText("No scene matches").waitFor();
  write("noon", "energy: 0.4\ntags: [friday]");
  await press(set.locator('[data-scene="noon"]'));
  await myxo.reaches("/deck/1/scene", "noon");
  assert.equal(await set.getByLabel("tag", { exact: true }).inputValue(), "friday");
  await assertAccessible(page);
});
