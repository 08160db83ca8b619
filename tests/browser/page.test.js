// The page, in Chromium, against a running myxo.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { encode } from "../../panel/osc.js";
import { DEVICES, answer, assertAccessible, open } from "./browser.js";
import { Myxo, eventually } from "./myxo.js";

const TITLE = `<img src=x onerror="document.title='run'"><b>bold</b>`;
const flat = (color) => `{physarum: {count: 10000, shine: 0, palette: ["${color}", "${color}"]}}`;

const myxo = new Myxo();
let page;

const at = (address, within = page) => within.locator(`[data-address="${address}"]:visible`);
const shows = (control, value) =>
  eventually(async () => (await control.getAttribute("aria-valuenow")) === value);

async function drag(control, share) {
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (0.5 + share), y + height / 2, { steps: 4 });
  await page.mouse.up();
}

async function cue(name) {
  await page.locator(`[data-scene="${name}"]`).click();
  await myxo.reaches("/deck/selected/scene", name);
}

function previewShows(index, channel) {
  return page.waitForFunction(
    ([index, channel]) => {
      const canvas = document.querySelectorAll("canvas")[index];
      const pixel = canvas.getContext("2d").getImageData(200, 100, 1, 1).data;
      return pixel
        .slice(0, 3)
        .every((level, each) => (each === channel ? level > 150 : level < 40));
    },
    [index, channel],
  );
}

before(async () => {
  myxo.write("set/a-red.yaml", `energy: 0.9\nlayers: {m: {chain: ${flat("#c00")}}}`);
  myxo.write(
    "set/<i>blue.yaml",
    `title: ${JSON.stringify(TITLE)}\nlayers: {"<u>m": {chain: ${flat("#00c")}}}`,
  );
  myxo.write(
    "set/mould.yaml",
    "layers:\n  m: # mine\n    chain:\n      physarum: {count: 100000}\nmacros: {energy: 0.5}\n",
  );
  myxo.write("config/myxo/scenes/white.yaml", `layers: {m: {chain: ${flat("#fff")}}}`);
  await myxo.start(join(myxo.home, "set"), "--set", "/deck/1/scene=a-red");
  page = await open(myxo);
});

after(() => myxo.dispose());

test("a deck that is down is previewed, and a title of HTML stays text", async () => {
  await at("/deck/2/select").click();
  await at("/deck/2/opacity").press("Home");
  await cue("<i>blue");
  await previewShows(1, 2);
  await previewShows(0, 0);
  await page.getByText(`Deck 2 · ${TITLE}`).waitFor();
  await page.getByRole("heading", { name: "<u>m" }).waitFor();
  assert.equal(await page.locator('img[src="x"], u, figcaption b, .tile i').count(), 0);
  assert.equal(await page.title(), "myxo");
  await at("/deck/1/select").click();
});

test("a tap loads a scene, and a dragged fader is read back over OSC", async () => {
  await cue("mould");
  await drag(at("/deck/1/macro/1"), 0.25);
  await myxo.reaches("/deck/1/macro/energy", (value) => Math.abs(value - 0.75) < 0.01);
  await at("/deck/1/macro/1").press("Enter");
  await page.keyboard.type("0.125\n");
  await myxo.reaches("/deck/1/macro/1", "0.125");
  await at("/deck/1/macro/1").dblclick();
  await myxo.reaches("/deck/1/macro/1", "0.5");
});

test("an OSC change arrives on every panel, and a finger plays the phone's", async () => {
  const phone = await open(myxo, DEVICES.phone);
  await myxo.send("/deck/1/macro/1", "f", "0.25");
  await shows(at("/deck/1/macro/1"), "0.25");
  await shows(at("/deck/1/macro/1", phone), "0.25");
  for (const view of ["set", "layers", "routes", "master", "status", "play"]) {
    await phone.locator(`#tabs [value=${view}]`).tap();
    assert.ok(
      await phone.locator(`#${view}`).evaluate((section) => section.scrollWidth <= 360),
      view,
    );
  }
  await at("/master/blackout", phone).tap();
  await at("/master/blackout").and(page.locator("[aria-pressed=true]")).waitFor();
  await at("/master/blackout").press("Space");
  await myxo.reaches("/master/blackout", "0");

  const canvas = phone.locator("canvas").first();
  const { width, height } = await canvas.boundingBox();
  await canvas.tap({ position: { x: width / 4, y: height / 4 } });
  await myxo.reaches("/pointer/position/x", (x) => Math.abs(x - 0.25) < 0.02);
  await myxo.reaches("/pointer/position/y", (y) => Math.abs(y - 0.75) < 0.02);
  await phone.close();
});

test("a fader shows its unit, whether or not OSCQuery has a name for it", async () => {
  const shown = (name) => at(`/deck/1/layer/m/physarum/${name}`).textContent();
  await page.getByLabel("Find a parameter").fill("sensor");
  await eventually(async () => /\d°/.test(await shown("sensor_angle")));
  await eventually(async () => /\d %/.test(await shown("sensor_distance")));
});

test("a route is added, edited, seen to move its parameter, and removed", async () => {
  await page.getByLabel("Find a parameter").fill("growth");
  const growth = at("/deck/1/layer/m/physarum/growth");
  await growth.locator("..").getByRole("button").click();
  await myxo.reaches("/deck/1/route/1/to", "m/physarum/growth");
  await at("/deck/1/route/1/from").locator("select").selectOption("lfo/sine");
  await myxo.reaches("/deck/1/route/1/from", "lfo/sine");

  await page.locator("#tabs [value=layers]").click();
  const seen = new Set();
  await eventually(
    async () =>
      seen.add(await growth.evaluate((bar) => bar.style.getPropertyValue("--pushed-to"))).size > 5,
  );
  await shows(growth, "0");

  await page.locator("#tabs [value=routes]").click();
  await page.getByLabel("Remove route 1").click();
  await eventually(async () => (await myxo.get("/deck/1/route")).status === 404);
  await at("/deck/1/undo", page.locator("#routes")).click();
  await myxo.reaches("/deck/1/route/1/from", "lfo/sine");
});

test("layers and effects are added, moved and removed", async () => {
  await page.locator("#tabs [value=layers]").click();
  await page.getByLabel("Find a parameter").fill("");
  const order = async () => (await page.locator("#layers h3").allTextContents()).join();
  await page.getByLabel("+ layer").selectOption("text");
  await eventually(async () => (await order()) === "text,m");
  await page.getByLabel("Move text down").click();
  await eventually(async () => (await order()) === "m,text");
  await page.locator('[data-layer="m"]').getByLabel("+ effect").selectOption("mirror");
  await myxo.reaches("/deck/1/layer/m/mirror/amount", "1");
  await page.getByLabel("Remove text", { exact: true }).click();
  await eventually(async () => (await order()) === "m");
});

test("a reply is shown beside the control that asked, and on no other panel", async () => {
  const other = await open(myxo, { viewport: { width: 360, height: 700 } });
  await at("/deck/1/redo").click();
  const reply = page.locator("#reply.refused", { hasText: "nothing to redo" });
  const [note, button] = [await reply.boundingBox(), await at("/deck/1/redo").boundingBox()];
  assert.ok(Math.hypot(note.x - button.x, note.y - button.y) < 2 * button.height);
  await other
    .locator("#status .problem", { hasText: "nothing to redo" })
    .waitFor({ state: "attached" });
  assert.deepEqual(await other.locator("#reply, #toast").allTextContents(), ["", ""]);
  await other.close();
});

test("a vec4 has four faders, and a colour keeps its alpha", async () => {
  const sent = [];
  const spare = await open(myxo, DEVICES.laptop, (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(payload)),
  );
  // No shipped node has either, so the page is told of two.
  await spare.evaluate(async () => {
    const { show, takeReadings } = await import("/panel/show.js");
    const { control } = await import("/panel/controls.js");
    const parts = [1, 0, 0, 0.25];
    for (const type of ["vec4", "rgba"]) {
      show.tree.CONTENTS[type] = { FULL_PATH: `/${type}`, TYPE: "ffff", MYXO: { type } };
      takeReadings({ [`/${type}`]: { value: parts, travel: parts, effective: parts } });
      document.querySelector("#set").prepend(control(`/${type}`));
    }
  });
  await shows(at("/vec4/w", spare), "0.25");
  await shows(at("/rgba/a", spare), "0.25");
  const well = at("/rgba", spare).locator("input");
  assert.equal(await well.inputValue(), "#ff0000");
  await well.fill("#0000ff");
  const expected = Buffer.from(encode("/rgba", [0, 0, 1, 0.25]));
  await eventually(() => sent.some((payload) => expected.equals(Buffer.from(payload))));
  await spare.close();
});

test("a control is learned, and its knob is shown against the value", async () => {
  await page.getByRole("button", { name: "Learn" }).click();
  await at("/deck/1/macro/1").click();
  await myxo.reaches("/learn/arm", "/deck/selected/macro/1");
  for (const position of [0.5, 0.55, 0.6, 0.65, 0.7]) {
    await myxo.send("/pad/knob", "f", String(position));
  }
  await at("/deck/1/macro/1").and(page.locator('[data-binding="/pad/knob"]')).waitFor();
  await page.locator("body:not(.learning)").waitFor();
  await myxo.send("/pad/knob", "f", "1");
  await shows(at("/deck/1/macro/1"), "1");
  await drag(at("/deck/1/macro/1"), -0.4);
  await at("/deck/1/macro/1").and(page.locator(".apart")).waitFor();
  await eventually(() => existsSync(join(myxo.home, "config/myxo/mappings/learned-osc.yaml")));
});

test("a pad is learned for a scene, which stays off air meanwhile", async () => {
  await page.getByRole("button", { name: "Learn" }).click();
  await page.locator('[data-scene="<i>blue"]').click();
  await myxo.reaches("/learn/arm", "/deck/selected/scene=<i>blue");
  await myxo.reaches("/deck/1/scene", "mould");
  for (const position of ["1", "0"]) {
    await myxo.send("/pad/pad", "f", position);
  }
  await page.locator("body:not(.learning)").waitFor();
  await myxo.send("/pad/pad", "f", "1");
  await myxo.reaches("/deck/1/scene", "<i>blue");
  await cue("mould");
});

test("the bar says when there is no sound", async () => {
  await page.locator("#no-sound", { hasText: "No sound input" }).waitFor();
});

test("the bar shows the phrase, the section and Link's peers, and a tile its energy", async () => {
  assert.equal(
    await page.locator('[data-scene="a-red"]').getAttribute("title"),
    "a-red, energy 0.9",
  );
  await myxo.send("/tempo/phrase_bars", "i", "32");
  await myxo.send("/tempo/downbeat");
  await page.locator(".phrase .bars", { hasText: /^(?!1\/)\d+\/32$/ }).waitFor();
  const other = await open(myxo);
  await other.locator(".phrase .bars", { hasText: "/32" }).waitFor();
  // As if myxo had sent them. It hears nothing, so it sends no others.
  const shown = (values) =>
    other.evaluate(async (values) => {
      const { takeReadings } = await import("/panel/show.js");
      for (const [address, value] of Object.entries(values)) {
        takeReadings({ [address]: { value: [value], travel: [value], effective: [value] } });
      }
      const parts = [...document.querySelectorAll(".phrase, .phrase > *")];
      const fits = parts.every((part) => part.scrollWidth <= part.clientWidth);
      const hasLine = parts[4].clientHeight > 0;
      return fits && hasLine ? `${parts[1].textContent}|${parts[3].textContent}` : "misshapen";
    }, values);
  assert.equal(await shown({}), "|");
  assert.equal(await shown({ "/audio/level": 0.5, "/tempo/link": true }), "Groove|Link 0");
  for (const { viewport } of Object.values(DEVICES)) {
    await other.setViewportSize(viewport);
    const widest = { "/audio/breakdown": 1, "/tempo/bar": 32, "/tempo/peers": 12 };
    assert.equal(await shown(widest), "Breakdown|Link 12");
  }
  assert.equal(await shown({ "/audio/build": 0.5, "/tempo/link": false }), "Build|Link 12");
  assert.equal(await shown({ "/audio/drop": 1, "/tempo/peers": 0 }), "Drop|");
  await assertAccessible(other);
  await shown({ "/audio/drop": 0, "/audio/build": 0, "/audio/breakdown": 0, "/audio/level": 0 });
  await eventually(async () => (await shown({})) === "|");
  await other.close();
});

test("the status view says why a message was ignored, and what is wrong with a file", async () => {
  await page.locator("#tabs [value=status]").click();
  await myxo.send("/master/brightnes", "f", "1");
  await page.locator("#status .problem", { hasText: "did you mean 'brightness'" }).waitFor();
  myxo.write("set/a-red.yaml", "layers: {m: {chain: {physarum: {decai: 1}}}}");
  await page
    .locator("#status .log .problem", { hasText: "a-red.yaml:1:33: unknown key" })
    .waitFor();
  myxo.write("set/a-red.yaml", `layers: {m: {chain: ${flat("#c00")}}}`);
});

test("the status view times each pass when it is asked to", async () => {
  await at("/app/profile").click();
  // Only the dearest are listed, and which those are depends on the machine's load.
  const pass = page
    .locator(".passes li", { hasText: /1: m\/physarum.*(move|trail|paint)/ })
    .first();
  assert.match(await pass.textContent(), /\d\.\d\d ms$/);
});

test("thumbnails are rendered and cached", async () => {
  await page.locator('[data-scene="<i>blue"] img[src]').waitFor({ timeout: 300_000 });
  assert.ok(
    readdirSync(join(myxo.home, "cache/myxo/thumbnails")).some((name) => name.endsWith(".jpg")),
  );
});

test("a snapshot reloads to the same values after a restart, and the page reconnects", async () => {
  const values = async () => {
    const { CONTENTS } = (await myxo.get("/deck/1")).json();
    return JSON.stringify([CONTENTS.layer, CONTENTS.macro, CONTENTS.route], (key, value) =>
      key === "saved" ? undefined : value,
    );
  };
  const parent = await values();
  await at("/deck/1/mutate").click();
  await eventually(async () => (await values()) !== parent);
  const child = await values();
  await at("/deck/1/snapshot").click();
  await page.locator("#reply.done", { hasText: "mould-2" }).waitFor();
  await page.locator('[data-scene="mould-2"]').waitFor();
  assert.match(
    readFileSync(join(myxo.home, "config/myxo/scenes/mould-2.yaml"), "utf8"),
    /m: +# mine/,
  );

  await page.getByRole("button", { name: "Learn", exact: true }).click();
  await at("/deck/1/macro/1").click();
  await myxo.reaches("/learn/arm", "/deck/selected/macro/1");
  await Promise.all([
    myxo.stop(),
    page.locator("#reply.unknown", { hasText: "the outcome is unknown" }).waitFor(),
  ]);
  await page.getByRole("alert").waitFor();
  await myxo.start(join(myxo.home, "set/a-red.yaml"), "mould-2", "--panel-port", String(myxo.port));
  await page.getByRole("alert").waitFor({ state: "hidden" });
  await cue("mould-2");
  assert.equal(await values(), child);
});

test("a snapshot that the disk refuses is not shown as saved", async () => {
  const folder = join(myxo.home, "config/myxo/scenes");
  renameSync(folder, `${folder}-aside`);
  writeFileSync(folder, "");
  await at("/deck/1/snapshot").click();
  await page.locator("#reply.refused", { hasText: "not saved" }).waitFor();
  await page.locator('[data-scene="mould-3"]').waitFor();
  await page.locator(".breeding .note", { hasText: "not saved yet" }).waitFor();
  rmSync(folder);
  renameSync(`${folder}-aside`, folder);
  await page.locator(".breeding .note", { hasText: "saved as mould-3" }).waitFor();
});

test("the flash limiter shows when it acts, and asks before it goes off", async () => {
  const says = (text) =>
    eventually(async () => (await page.locator("#limiter").textContent()) === text);
  await myxo.send("/master/reset");
  await myxo.send("/deck/1/scene", "s", "white");
  await says("");
  for (let isOn = 1; !(await page.locator("#limiter").textContent()); isOn = 1 - isOn) {
    await myxo.send("/master/blackout", "i", String(isOn));
  }
  await says("Limiting flashes");
  await myxo.send("/master/blackout", "i", "0");
  await says("");

  await page.locator("#tabs [value=master]").click();
  await page.locator('[data-fold="/master"] > summary').click();
  await at("/master/flash_limit").click();
  await answer(page, "Cancel");
  await myxo.playsOn();
  assert.equal(await myxo.ask("/master/flash_limit"), "1");
  await at("/master/flash_limit").click();
  await answer(page, "Turn it off");
  await myxo.reaches("/master/flash_limit", "0");
  await page.getByRole("button", { name: "Flash limiter off" }).click();
  await myxo.reaches("/master/flash_limit", "1");
});

test("the status view also has what the supervisor said", async () => {
  await myxo.stop();
  await myxo.start("--resume", "--forget", "colour", "--panel-port", String(myxo.port));
  await page.locator("#tabs [value=status]").click();
  await page.locator("#status .log", { hasText: "--forget: colour is no flag" }).waitFor();
});
