// Learning and the Bindings view, in Chromium, against a running myxo.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import {
  DEVICES,
  assertAccessible,
  at,
  middleOf,
  named,
  open,
  press,
  says,
  swipe,
  view,
} from "./browser.js";
import { Myxo, eventually } from "./myxo.js";

const SCENE = "layers: {m: {chain: {physarum: {count: 10000}}}}\nmacros: {energy: 0.5}\n";
const MINE = `# For the club
controls:
  - {osc: /my/tempo, to: /tempo/bpm} # by the door
  - {osc: /my/<b>pad, to: /deck/selected/scene, value: <i>blue}
  - {osc: /my/second, to: /deck/selected/scene, value: 2}
  - {osc: /my/far, to: /deck/3/scene, value: red}
  - {cc: 7, channel: 2, to: /deck/2/opacity, range: [0, 0.5]}
`;

const myxo = new Myxo();
const pages = [];
let mine;

async function openOn(device) {
  pages.push(await open(myxo, DEVICES[device]));
  return pages.at(-1);
}

const row = (page, control) => page.getByRole("group", { name: control, exact: true });
const learnKey = (page) => named(page, "Learn");
const fileHas = (text) => eventually(() => readFileSync(mine, "utf8").includes(text), text);
const marked = (control, text) =>
  eventually(async () => (await control.getAttribute("data-binding")) === text, text);

async function tap(address) {
  await myxo.send(address, "f", "1");
  await myxo.send(address, "f", "0");
}

async function undo(page) {
  await press((await view(page, "bindings")).getByRole("button", { name: "Undo" }));
}

async function arm(page, control) {
  await press(learnKey(page));
  await press(control);
  await page.locator("#learning", { hasText: "Move a knob" }).waitFor();
}

before(async () => {
  myxo.write("set/<i>blue.yaml", SCENE);
  myxo.write("set/red.yaml", SCENE);
  mine = myxo.write("config/myxo/mappings/mine.yaml", MINE);
  await myxo.start(`${myxo.home}/set`, "--set", "/deck/1/scene=red");
});

afterEach(async () => {
  await Promise.all(pages.splice(0).map((page) => page.close()));
  await myxo.send("/learn/cancel");
});

after(() => myxo.dispose());

for (const device of Object.keys(DEVICES)) {
  test(`${device}: a binding's range and mode change, it goes, and all is undone`, async () => {
    const page = await openOn(device);
    const list = await view(page, "bindings");
    const tempo = row(page, "/my/tempo");
    await tempo.getByText("Tempo › bpm").waitFor();
    await row(page, "cc 7").getByText("Any MIDI device · channel 2 · not plugged in").waitFor();
    await row(page, "/my/<b>pad").getByText("Selected deck › scene (<i>blue)").waitFor();
    assert.equal(await list.getByText("key f1").count(), 0);
    await press(list.locator("summary", { hasText: "Keyboard" }));
    await list.getByText("key f1 → Deck 1 › select").waitFor();
    assert.ok(await list.evaluate((all) => all.scrollWidth <= all.clientWidth));
    await press(list.locator("summary", { hasText: "Keyboard" }));
    await assertAccessible(page);

    // The first end's news comes while the second is being typed.
    await tempo.getByLabel("from").fill("100");
    await page.keyboard.press("Tab");
    await page.keyboard.type("14");
    await says(page, "changed /my/tempo on Tempo › bpm");
    await myxo.playsOn();
    await page.keyboard.type("0\n");
    await fileHas("range: [100, 140]} # by the door");
    await myxo.send("/my/tempo", "f", "1");
    await myxo.reaches("/tempo/bpm", (bpm) => Math.abs(bpm - 140) < 0.01);
    await tempo.getByLabel("mode").selectOption("toggle");
    await fileHas("mode: toggle");
    await press(tempo.getByRole("button", { name: "Remove" }));
    await tempo.waitFor({ state: "detached" });
    await fileHas("# removed:");

    for (let step = 0; step < 4; step++) {
      await undo(page);
    }
    await eventually(() => readFileSync(mine, "utf8") === MINE);
    await eventually(async () => (await tempo.getByLabel("from").inputValue()) === "");
    await myxo.send("/tempo/bpm", "f", "120");
  });

  test(`${device}: while learning, nothing on the page plays`, async () => {
    const page = await openOn(device);
    const sent = [];
    await page.exposeFunction("note", (message) => sent.push(message));
    await page.evaluate(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (message) {
        globalThis.note(String(message));
        send.call(this, message);
      };
    });
    await press(learnKey(page));
    await page.locator("#learning", { hasText: "Tap a control" }).waitFor();
    const { x, y } = await middleOf(page.locator("#play canvas").first());
    await (DEVICES[device].hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await press(page.getByRole("button", { name: "Empty deck 1" }));
    await at("/deck/1/opacity", page).press("Home");
    const layers = await view(page, "layers");
    await press(layers.getByRole("button", { name: "Remove m", exact: true }));
    await press(layers.locator("summary", { hasText: "physarum" }));
    await at("/deck/1/layer/m/physarum/count", page).waitFor();
    if (DEVICES[device].hasTouch) {
      const from = await middleOf(at("/deck/1/layer/m/physarum/count", page));
      await swipe(page, from, { x: from.x, y: from.y - 120 });
      await eventually(() => layers.evaluate((all) => all.scrollTop > 0));
    }
    await page.keyboard.press("Escape");
    await page.locator("body:not(.learning)").waitFor();
    await eventually(() => sent.some((message) => message.includes("/learn/cancel")));
    assert.deepEqual(
      sent.filter((message) => !message.includes("/learn/")),
      [],
    );
    await myxo.reaches("/deck/1/scene", "red");
  });
}

test("a double click removes one binding, and a range that cannot be says why", async () => {
  const [page, other] = [await openOn("laptop"), await openOn("phone")];
  await view(page, "bindings");
  await view(other, "bindings");
  const { x, y } = await middleOf(row(page, "/my/<b>pad").getByRole("button"));
  await page.mouse.click(x, y);
  await row(page, "/my/<b>pad").waitFor({ state: "detached" });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await row(other, "/my/<b>pad").waitFor({ state: "detached" });

  const end = row(page, "cc 7").getByLabel("to", { exact: true });
  await end.fill("7");
  await end.press("Enter");
  await says(page, /^range: /);
  await eventually(async () => (await end.inputValue()) === "0.5");
  await undo(other);
  await eventually(() => readFileSync(mine, "utf8") === MINE);
});

test("a tile shows its pads, by name and by place", async () => {
  const page = await openOn("phone");
  await view(page, "set");
  await marked(page.locator('#set [data-scene="<i>blue"]'), "/my/<b>pad");
  await marked(page.locator("#set [data-scene=red]"), "/my/second, /my/far (Deck 3)");
  await arm(page, page.locator('#set [data-scene="<i>blue"]'));
  await tap("/pad/blue");
  await says(page, "scene (<i>blue) to /pad/blue; it is also played by /my/<b>pad");
  await marked(page.locator('#set [data-scene="<i>blue"]'), "/my/<b>pad, /pad/blue");
  await myxo.reaches("/deck/1/scene", "red");
});

test("learning shows after a reload and in a second tab, either of which can cancel", async () => {
  const page = await openOn("laptop");
  await arm(page, at("/deck/1/macro/1", page));
  await page.reload();
  const other = await openOn("phone");
  for (const each of [page, other]) {
    await each.locator("#learning", { hasText: "Learning Selected deck › energy" }).waitFor();
    await at("/deck/1/macro/1", each).and(each.locator(".armed")).waitFor();
    assert.equal(await learnKey(each).getAttribute("aria-pressed"), "true");
  }
  await assertAccessible(other);
  await press(other.getByRole("button", { name: "Cancel" }));
  await page.locator("body:not(.learning)").waitFor();
  await myxo.reaches("/learn/arm", "");

  await myxo.send("/learn/arm", "s", "/deck/2/opacity");
  await page.locator("#learning", { hasText: "Learning Deck 2 › opacity" }).waitFor();
  await myxo.send("/pad/fader", "f", "0.5");
  await page.locator("#toast", { hasText: "bound Deck 2 › opacity to /pad/fader" }).waitFor();
  await page.locator("body:not(.learning)").waitFor();
});

test("a second knob is named in the reply, and both are shown", async () => {
  const page = await openOn("tablet");
  for (const knob of ["/pad/one", "/pad/two"]) {
    await arm(page, at("/deck/1/macro/1", page));
    await myxo.send(knob, "f", "0.5");
    await says(page, `bound Selected deck › energy to ${knob}`);
    await page.locator("body:not(.learning)").waitFor();
  }
  await says(page, "it is also played by /pad/one");
  await marked(at("/deck/1/macro/1", page), "/pad/two, /pad/one");
});

test("an OSC button toggles the blackout, and holds a hit", async () => {
  const page = await openOn("laptop");
  await learnKey(page).press("Enter");
  await at("/master/blackout", page).press("Enter");
  await myxo.reaches("/learn/arm", "/master/blackout");
  await tap("/pad/black");
  await marked(at("/master/blackout", page), "/pad/black");
  for (const state of ["1", "0"]) {
    await tap("/pad/black");
    await myxo.playsOn();
    assert.equal(await myxo.ask("/master/blackout"), state);
  }

  await myxo.send("/learn/arm", "s", "/hit/2/press");
  await tap("/pad/hit");
  for (const state of ["1", "0"]) {
    await myxo.send("/pad/hit", "f", state);
    await myxo.reaches("/hit/2/press", state);
  }
});
