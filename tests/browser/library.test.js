// The user's scenes and files, and the work on a deck that becomes one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import {
  DEVICES,
  answer,
  assertAccessible,
  at,
  named,
  open,
  press,
  says,
  upload,
  view,
} from "./browser.js";
import { Myxo, eventually } from "./myxo.js";

const myxo = new Myxo();
const SOLID = "layers: {m: {chain: {solid: }}} # plain\n";
const MOULD = "layers: {m: {chain: {physarum: {count: 10000}}}}\n";

const item = (page, name) => page.locator(`[data-item="${name}"]`);
const own = (name) => join(myxo.home, "config/myxo", name);

async function playing(scene, device) {
  await myxo.send("/deck/1/select");
  await myxo.send("/deck/1/scene", "s", "none");
  await myxo.send("/deck/1/scene", "s", scene);
  await myxo.reaches("/deck/1/scene", scene);
  return open(myxo, device);
}

async function more(page, scene, action) {
  await press(named(item(page, scene), `More for ${scene}`));
  await answer(page, action);
}

async function addLayer(page, node) {
  await (await view(page, "layers")).getByLabel("+ layer").selectOption(node);
  const fold = page.locator(`[data-fold="/deck/1/layer/${node}/${node}"]`);
  await press(fold.locator("summary"));
  return fold;
}

before(async () => {
  myxo.write("config/myxo/scenes/plain.yaml", SOLID);
  myxo.write("config/myxo/scenes/mould.yaml", MOULD);
  myxo.write("config/myxo/scenes/other.yaml", MOULD);
  myxo.write("config/myxo/scenes/graded.yaml", "layers: {m: {chain: {solid: , lut: }}}\n");
  await myxo.start("plain", "mould", "other", "--set", "/deck/1/transition=cut");
});

after(() => myxo.dispose());

for (const [kind, device] of Object.entries(DEVICES)) {
  test(`a look is named, overwritten, renamed, deleted and had back on a ${kind}`, async () => {
    const page = await playing("plain", device);
    const [first, second] = [`Zoë's ${kind}`, `${kind} & co`];
    // The list of scenes is held back until Save is pressed again, as a slow network might.
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await press(named(page, "Save…"));
    await page.route(
      (url) => url.pathname === "/",
      (route) => released.then(() => route.continue()),
    );
    await answer(page, "Save", first);
    await says(page, `saved as ${first}`);
    await at("/deck/1/select", page).getByText(first).waitFor();
    await myxo.send("/deck/1/layer/m/opacity", "f", "0.5");
    await press(named(page, "Save…"));
    release();
    await answer(page, "Save");
    await answer(page, "Overwrite");
    await says(page, "saved over");
    assert.match(readFileSync(own(`scenes/${first}.yaml`), "utf8"), /opacity: 0.5.*# plain/);

    const night = await view(page, "night");
    await more(page, first, "Rename");
    await answer(page, "Rename", "other");
    await says(page, "there is a scene named other already");
    await more(page, first, "Rename");
    await answer(page, "Rename", second);
    await myxo.reaches("/deck/1/scene", second);
    await more(page, second, "Delete");
    await item(page, second).waitFor({ state: "detached" });
    await eventually(() => !existsSync(own(`scenes/${second}.yaml`)));
    await press(named(night, `Undo: deleted ${second}`));
    await item(page, second).waitFor();
    await eventually(() => existsSync(own(`scenes/${second}.yaml`)));
    await press(named(item(page, "veins"), "More for veins"));
    assert.equal(await named(page, "Delete").count(), 0);
    await assertAccessible(page);
    await page.close();
  });

  test(`edited work is marked on a ${kind}, and Undo has it back after ✕ or another scene`, async () => {
    const page = await playing("mould", device);
    const mark = page.locator(".deck").first().getByText("edited");
    const decay = "/deck/1/layer/m/physarum/decay";
    await mark.waitFor({ state: "hidden" });
    await myxo.send(decay, "f", "30");
    await mark.waitFor();
    for (const lose of [
      () => press(named(page, "Empty deck 1")),
      () => myxo.send("/deck/1/scene", "s", "other"),
    ]) {
      await lose();
      await mark.waitFor({ state: "hidden" });
      await press(at("/deck/1/undo", page.locator("#play")));
      await myxo.reaches("/deck/1/scene", "mould");
      assert.equal(await myxo.ask(decay), "30");
      await mark.waitFor();
    }
    await page.close();
  });

  test(`a macro is named and a parameter attached to it on a ${kind}`, async () => {
    const page = await playing("plain", device);
    const routes = await view(page, "routes");
    await press(routes.locator('[data-fold="macros"] summary'));
    await press(named(routes, "+ macro"));
    await answer(page, "Add", "fade");
    await routes.getByLabel("Attach a parameter to fade").selectOption("m/opacity");
    await routes.getByText("Moves opacity").waitFor();
    await press(named(routes, "Rename fade"));
    await answer(page, "Rename", "slow fade");
    await myxo.reaches("/deck/1/route/1/from", "macro/slow_fade");
    await assertAccessible(page);
    await at("/deck/1/macro/1", await view(page, "play"))
      .getByText("slow fade")
      .waitFor();
    await page.close();
  });
}

test("Undo takes back an effect, and not the faders that were moved after it", async () => {
  const page = await playing("plain");
  await page.getByLabel("+ effect").selectOption("mirror");
  const mirror = page.locator('[data-fold="/deck/1/layer/m/mirror"]');
  await mirror.waitFor();
  await at("/deck/1/layer/m/opacity", page).press("Home");
  await myxo.reaches("/deck/1/layer/m/opacity", "0");
  await at("/deck/1/undo", page.locator("#layers")).click();
  await mirror.waitFor({ state: "detached" });
  assert.equal(await myxo.ask("/deck/1/layer/m/opacity"), "0");
  await page.close();
});

test("the mate clears with the scene", async () => {
  const page = await playing("mould");
  const mate = at("/deck/1/mate", page).locator("select");
  await mate.selectOption("other");
  await myxo.reaches("/deck/1/mate", "other");
  await page.locator('[data-scene="other"]').click();
  await eventually(async () => (await mate.inputValue()) === "any");
  await at("/deck/1/cross", page).click();
  await says(page, "crossed with mould");
  await page.close();
});

test("a new video layer has no camera on, and plays an uploaded clip", async () => {
  const page = await playing("plain", DEVICES.phone);
  const clip = execFileSync(
    "ffmpeg",
    "-loglevel error -f lavfi -i testsrc=s=64x36:d=1 -c:v ffv1 -f matroska -".split(" "),
  );
  const fold = await addLayer(page, "video");
  assert.equal(await fold.getByLabel("file").inputValue(), "none");
  await upload(named(fold, "Upload…"), "loop.mkv", clip);
  await myxo.reaches("/deck/1/layer/video/video/file", own("media/loop.mkv"));
  await myxo.playsOn();
  assert.doesNotMatch(myxo.log, /video0|cannot be played/);
  await assertAccessible(page);
  await page.close();
});

test("a LUT is uploaded for its effect, and taken off again", async () => {
  const page = await playing("graded");
  const fold = (await view(page, "layers")).locator('[data-fold="/deck/1/layer/m/lut"]');
  await press(fold.locator("summary"));
  await upload(named(fold, "Upload…"), "Warm.CUBE", readFileSync("tests/shaders/warm.cube"));
  await myxo.reaches("/deck/1/layer/m/lut/file", own("media/Warm.CUBE"));
  await fold.getByLabel("file", { exact: true }).selectOption("none");
  await myxo.reaches("/deck/1/layer/m/lut/file", "");
  await page.close();
});

test("an uploaded font is picked for a text, and a shader becomes a layer", async () => {
  const page = await playing("plain");
  const font = execFileSync("fc-match", ["--format=%{file}", "sans-serif"], { encoding: "utf8" });
  const button = named(await view(page, "night"), "Upload a file…");
  await upload(button, "House.ttf", readFileSync(font));
  await says(page, "Uploaded House.ttf");
  await upload(
    button,
    "glow.fs",
    `/*{"INPUTS": []}*/\nvoid main() { gl_FragColor = vec4(1.0); }\n`,
  );
  await says(page, "Uploaded glow.fs");
  await (await addLayer(page, "text")).getByLabel("font").selectOption("House.ttf");
  await myxo.reaches("/deck/1/layer/text/text/font", own("media/House.ttf"));
  await addLayer(page, "glow");
  rmSync(own("shaders/glow.fs"));
  await page.locator('#layers .tools option[value="glow"]').waitFor({ state: "detached" });
  await page.close();
});

test("an uploaded Shadertoy export becomes a layer that names its author, as text", async () => {
  const page = await playing("plain");
  const text = readFileSync("tests/shaders/toy_buffers.json", "utf8").replace("Zoë", "<b>Zoë");
  await upload(named(await view(page, "night"), "Upload a file…"), "toy.json", text);
  await says(page, "Uploaded toy.json");
  const fold = await addLayer(page, "toy");
  assert.equal(await fold.locator("summary small").textContent(), "Counter by <b>Zoë");
  await myxo.reaches("/deck/1/layer/toy/toy/STEP", "1");
  await page.close();
});

test("a picture that is dropped on the page joins the library, and can be deleted", async () => {
  const page = await playing("plain");
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(
      new File([`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>`], "drop.svg"),
    );
    return dropped;
  });
  await page.dispatchEvent("#play", "drop", { dataTransfer });
  await item(page, "drop.svg").waitFor();
  await upload(
    named(page, "Upload a file…"),
    "DROP.svg",
    `<svg xmlns="http://www.w3.org/2000/svg"/>`,
  );
  await page.getByRole("dialog").getByText("drop.svg is there already").waitFor();
  await answer(page, "Cancel");
  await more(page, "drop.svg", "Delete");
  await eventually(() => existsSync(own("deleted/drop.svg")));
  await named(page, "Undo: deleted drop.svg").click();
  await eventually(() => existsSync(own("media/drop.svg")));
  await page.close();
});

test("a pad follows its scene's new name, and is marked when the scene is gone", async () => {
  myxo.write("config/myxo/scenes/bound.yaml", SOLID);
  myxo.write(
    "config/myxo/mappings/pads.yaml",
    "controls: [{osc: /pad, to: /deck/1/scene, value: bound}]",
  );
  const page = await playing("plain");
  const binding = page.locator("#bindings .card.binding");
  await binding.waitFor({ state: "attached" });
  await view(page, "night");
  await more(page, "bound", "Rename");
  await answer(page, "Rename", "tied");
  await binding.filter({ hasText: "(tied)" }).waitFor({ state: "attached" });
  await more(page, "tied", "Delete");
  await binding.filter({ hasText: "no scene has that name" }).waitFor({ state: "attached" });
  await page.close();
});

test("files come and go by themselves, and a shipped scene is back when its stand-in goes", async () => {
  const page = await playing("plain");
  await view(page, "night");
  const isOwn = async (name) => (await item(page, name).textContent()).includes("mine");
  myxo.write("config/myxo/scenes/veins.yaml", SOLID);
  myxo.write("config/myxo/scenes/late.yaml", SOLID);
  myxo.write("config/myxo/sets/late-set.yaml", "scenes: [late]");
  await item(page, "late").waitFor();
  await eventually(() => isOwn("veins"));
  await more(page, "late", "Play it on deck 1");
  await myxo.reaches("/deck/1/scene", "late");
  const option = page.locator('#night option[value="late-set"]');
  await option.waitFor({ state: "attached" });
  for (const name of ["scenes/veins.yaml", "scenes/late.yaml", "sets/late-set.yaml"]) {
    rmSync(own(name));
  }
  await item(page, "late").waitFor({ state: "detached" });
  await option.waitFor({ state: "detached" });
  await eventually(async () => !(await isOwn("veins")));
  assert.equal(await myxo.ask("/deck/1/scene"), "late");
  await page.close();
});

test("a file's mistake is a problem until it is mended or deleted", async () => {
  const page = await playing("plain");
  const problem = (await view(page, "status")).locator("#problems li", { hasText: "other.yaml" });
  for (const mend of [
    () => rmSync(own("scenes/other.yaml")),
    () => myxo.write("config/myxo/scenes/other.yaml", MOULD),
  ]) {
    myxo.write("config/myxo/scenes/other.yaml", "layers: {m: {chain: {soldi: }}}");
    await problem.getByText("did you mean 'solid'").waitFor();
    mend();
    await problem.waitFor({ state: "detached" });
  }
  await page.close();
});

test("a snapshot and the settings say that they are not saved, until they are", async () => {
  const page = await playing("plain");
  const problems = (await view(page, "status")).locator("#problems li", {
    hasText: "not saved yet",
  });
  renameSync(own(""), own("../aside"));
  writeFileSync(own("../myxo"), "");
  await at("/deck/1/snapshot", page).click();
  await myxo.send("/projector/top_left", "ff", "0.1", "0.9");
  await problems.filter({ hasText: "plain-2.yaml" }).waitFor();
  await problems.filter({ hasText: "settings.yaml" }).waitFor();
  await page.locator(".breeding .note", { hasText: "not saved yet" }).waitFor();
  rmSync(own("../myxo"));
  renameSync(own("../aside"), own(""));
  await eventually(async () => (await problems.count()) === 0);
  await page.locator(".breeding .note", { hasText: "saved as plain-2" }).waitFor();
  assert.match(readFileSync(own("settings.yaml"), "utf8"), /top_left/);
  await page.close();
});

test("the Set view finds a scene outside the set, and cues it unseen", async () => {
  myxo.write("config/myxo/scenes/spare.yaml", SOLID);
  const page = await playing("plain", DEVICES.phone);
  const set = await view(page, "set");
  await press(named(set, "Unseen"));
  await set.getByLabel("Find any scene").fill("spa");
  await press(set.locator('[data-scene="spare"]'));
  await myxo.reaches("/cue/scene", "spare");
  assert.equal(await myxo.ask("/deck/1/scene"), "plain");
  await assertAccessible(page);
  await press(named(set, "Take"));
  await myxo.reaches("/deck/1/scene", "spare");
  await page.close();
});
