// What is wrong now, the choice of a sound input, and the previews.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import WebSocket from "ws";
import {
  DEVICES,
  assertAccessible,
  at,
  fingers,
  middleOf,
  open,
  press,
  swipe,
  view,
} from "./browser.js";
import { eventually, Myxo } from "./myxo.js";

const PICTURE = "tests/shaders/red-over-blue.png";
const SETTINGS = "config/myxo/settings.yaml";
const shader = (color) => `/*{}*/\nvoid main() {\n  gl_FragColor = ${color};\n}\n`;

const myxo = new Myxo();
const inHome = (name) => join(myxo.home, name);
const scene = (name, chain) => myxo.write(`set/${name}.yaml`, `layers: {top: {chain: ${chain}}}`);
let page;

const listed = (text, on = page) => on.locator("#problems li", { hasText: text });
const comes = (text, on) => listed(text, on).waitFor({ state: "attached" });
const goes = (text, on) => listed(text, on).waitFor({ state: "detached" });
const synthesise = (source, name) =>
  execFileSync("ffmpeg", ["-nostdin", "-loglevel", "error", "-f", "lavfi", "-i", source, name]);

async function cue(name) {
  await myxo.send("/deck/1/scene", "s", name);
  await myxo.reaches("/deck/1/scene", name);
}

before(async () => {
  scene("plain", "{solid: {color: '#c00'}}");
  scene("picture", "{image: {file: <b>logo.png}}");
  scene("clip", "{video: {file: clip.mkv}}");
  scene("words", "{text: {font: gone.ttf}}");
  myxo.write("config/myxo/shaders/glow.fs", shader("vec4(1.0)"));
  myxo.write(SETTINGS, "record_folder: takes/tonight\n");
  synthesise("sine=duration=1", inHome("tone.wav"));
  const flags = ["--audio", inHome("tone.wav")];
  await myxo.start(inHome("set"), ...flags, "--set", "/deck/1/scene=plain");
  await myxo.send("/deck/1/transition", "s", "cut");
});

after(() => myxo.dispose());

for (const [name, device] of Object.entries(DEVICES)) {
  test(`on a ${name}, a missing picture is counted, listed and shown in place until it is there`, async () => {
    const own = await open(myxo, device);
    const count = own.locator("#problem-count");
    assert.equal(await count.isVisible(), false);
    await cue("picture");
    await own.locator("#toast", { hasText: /^Deck 1 › top › image: the picture/ }).waitFor();
    await press(count.filter({ hasText: "1 problem" }));
    await listed(/^Deck 1 › top › imagethe picture …\/set\/<b>logo.png cannot/, own).waitFor();
    await assertAccessible(own);

    await own.reload();
    await count.waitFor();
    assert.equal(await own.locator("#toast").textContent(), "");
    const layers = await view(own, "layers");
    await press(layers.locator("summary", { hasText: "image" }));
    await layers.locator(".problem", { hasText: "logo.png cannot be shown" }).waitFor();

    copyFileSync(PICTURE, inHome("set/<b>logo.png"));
    await count.waitFor({ state: "hidden" });
    rmSync(inHome("set/<b>logo.png"));
    await count.waitFor();
    await cue("plain");
    await count.waitFor({ state: "hidden" });
    await own.close();
  });
}

test("OSC is listed as off if its port is taken", async (context) => {
  const squatter = createSocket("udp4").bind(0, "127.0.0.1");
  await once(squatter, "listening");
  context.after(() => squatter.close());
  const deaf = new Myxo();
  await deaf.start(deaf.write("a.yaml", "layers: {}"), "--osc-port", `${squatter.address().port}`);
  context.after(() => deaf.dispose());
  const own = await open(deaf);
  await comes("OSC is off", own);
  await own.close();
});

test("on a phone on its side, a swipe over a preview scrolls, and a deliberate touch plays", async () => {
  const sent = [];
  const phone = await open(
    myxo,
    { ...DEVICES.phone, viewport: { width: 844, height: 340 } },
    (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))),
  );
  // However slowly the swipe arrives, the finger has not rested.
  await phone.clock.install({ time: 0 });
  await phone.clock.pauseAt(1000);
  const canvas = phone.locator("canvas").first();
  const scrolled = () => phone.locator("#play").evaluate((play) => play.scrollTop);
  const from = await middleOf(canvas);
  const before = await scrolled();
  const touch = await fingers(phone);

  await touch("touchStart", [from]);
  await touch("touchMove", [{ x: from.x + 40, y: from.y }]);
  await myxo.reaches("/pointer/down", "1");
  await touch("touchEnd");
  await myxo.reaches("/pointer/down", "0");

  await touch("touchStart", [from]);
  await phone.clock.runFor(400);
  await myxo.reaches("/pointer/down", "1");
  const y = await myxo.ask("/pointer/position/y");
  await touch("touchMove", [{ x: from.x, y: from.y - 40 }]);
  await myxo.reaches("/pointer/position/y", (now) => now > Number(y) + 0.1);
  await touch("touchEnd");
  await myxo.reaches("/pointer/down", "0");
  assert.equal(await scrolled(), before);

  sent.length = 0;
  await swipe(phone, from, { x: from.x + 30, y: from.y - 80 });
  await eventually(async () => (await scrolled()) > before);
  await phone.clock.runFor(400);
  assert.deepEqual(
    sent.filter((packet) => packet.includes("/pointer")),
    [],
  );
  await phone.close();
});

test("the pointer lifts when a page that touches a preview is reloaded", async () => {
  const tablet = await open(myxo, DEVICES.tablet);
  const touch = await fingers(tablet);
  await touch("touchStart", [await middleOf(tablet.locator("canvas").first())]);
  await myxo.reaches("/pointer/down", "1");
  await tablet.reload();
  await myxo.reaches("/pointer/down", "0");
  await tablet.close();
});

test("a hit that a lost client left down is released, and its faders stay", async () => {
  const socket = new WebSocket(`ws://${myxo.link.host}/`);
  await once(socket, "open");
  for (const address of ["/hit/2/amount", "/hit/2/press"]) {
    socket.send(JSON.stringify({ COMMAND: "DO", DATA: { id: 1, address, value: 0.5 } }));
  }
  await myxo.reaches("/hit/2/press", "0.5");
  socket.terminate();
  await myxo.reaches("/hit/2/press", "0");
  assert.equal(await myxo.ask("/hit/2/amount"), "0.5");
});

describe("on one laptop", () => {
  before(async () => (page = await open(myxo)));

  test("a missing clip is listed until it plays, and the keyboard opens the list", async () => {
    await cue("clip");
    await page.locator("#problem-count:visible").press("Enter");
    await page.locator("#problems:focus", { hasText: "clip.mkv cannot be played" }).waitFor();
    synthesise("testsrc=size=32x18:duration=1", inHome("set/clip.mkv"));
    await page.getByText("Nothing is wrong").waitFor();
  });

  test("a missing font, a missing letter and a text too long are listed", async () => {
    await cue("words");
    await comes("there is no font file");
    scene("words", "{text: {}}");
    await goes("there is no font file");
    for (const [text, words] of [
      ["a\u{10FFFD}", "U+10FFFD"],
      ["m".repeat(400), "too long"],
    ]) {
      await myxo.send("/deck/1/layer/top/text/text", "s", text);
      await comes(words);
      await myxo.send("/deck/1/layer/top/text/text", "s", "a");
      await goes(words);
    }
    await cue("plain");
  });

  test("a shader that does not compile is listed until it does", async () => {
    myxo.write("config/myxo/shaders/glow.fs", shader("nonsense"));
    await comes(/^…\/shaders\/glow.fsline 3: .*nonsense/);
    myxo.write("config/myxo/shaders/glow.fs", shader("vec4(0.5)"));
    await goes("glow.fs");
  });

  test("an unusable record folder is known beforehand, and each press says what was lost", async () => {
    myxo.write("config/myxo/takes", "a file in the way");
    const master = await view(page, "master");
    const says = (text) => master.locator(".problem", { hasText: text }).waitFor();
    await says("…/myxo/takes is not a folder");
    await at("/record/enabled", master).click();
    await says("nothing is being recorded");
    await myxo.reaches("/record/enabled", "0");
    await myxo.send("/record/screenshot");
    await says("the screenshot was not saved");
    await comes(/^Recordthe screenshot/);

    rmSync(inHome("config/myxo/takes"));
    await goes("Record");
    await myxo.send("/record/screenshot");
    await eventually(() => myxo.log.includes("screenshot: frame"));
    assert.equal(readdirSync(inHome("config/myxo/takes/tonight")).length, 1);
  });

  test("a share that cannot start, and settings that cannot be saved, are listed", async () => {
    myxo.write(SETTINGS, "share: nonsense\n");
    await comes(/^Record.*nonsense/);
    myxo.write(SETTINGS, "projektor: {}\n");
    await eventually(() => myxo.log.includes("projektor"));
    await myxo.send("/audio/trim", "f", "3");
    await comes("are not saved until");
    myxo.write(SETTINGS, "{}\n");
    await goes("are not saved until");
    await goes("nonsense");
  });

  test("the sound input goes back to the one at the start, and a lost one is listed", async () => {
    const status = await view(page, "status");
    const choose = (label) => at("/audio/input", status).locator("select").selectOption({ label });
    await choose("none");
    await status.getByText("Hearing: none").waitFor();
    await choose("as at the start");
    await status.getByText("Hearing: a file").waitFor();
    await myxo.reaches("/audio/peak", (peak) => peak > -30);

    await page.evaluate(async () =>
      (await import("/panel/connection.js")).ask("/audio/input", "no such input"),
    );
    await comes(/^Audio › input.*playing without sound/);
    await choose("as at the start");
    await goes("Audio");
  });

  test("the keys play the pointer", async () => {
    const canvas = page.getByRole("application", { name: "Preview of the output" });
    await canvas.click();
    await myxo.reaches("/pointer/position/x", (x) => Math.abs(x - 0.5) < 0.01);
    const known = async () => (await import("/panel/show.js")).valueAt("/pointer/position");
    await eventually(async () => Math.abs((await page.evaluate(known)) - 0.5) < 0.01);
    await canvas.press("ArrowRight");
    await myxo.reaches("/pointer/position/x", (x) => Math.abs(x - 0.55) < 0.01);
    await page.keyboard.down(" ");
    await myxo.reaches("/pointer/down", "1");
    await page.keyboard.up(" ");
    await myxo.reaches("/pointer/down", "0");
  });

  test("the output preview shows what the projector gets, by itself or when asked", async () => {
    // In the top left corner, where the card is orange.
    const shows = (wanted) =>
      page.waitForFunction((wanted) => {
        const context = document.querySelector("canvas").getContext("2d");
        const [red, green] = context.getImageData(10, 10, 1, 1).data;
        return wanted === (green > 40 ? "card" : red > 150 ? "scene" : "black");
      }, wanted);
    const projector = page.locator(".preview").getByRole("button", { name: "Projector" });
    await shows("scene");
    await myxo.send("/projector/test_card", "f", "1");
    await shows("card");
    await projector.click();
    await shows("scene");
    await myxo.send("/projector/test_card", "f", "0");

    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await myxo.send("/projector/top_left", "ff", "0.45", "1");
    await shows("black");
    await projector.click();
    await page.clock.resume();
    await shows("scene");
    await projector.press("Enter");
    await shows("black");
  });
});
