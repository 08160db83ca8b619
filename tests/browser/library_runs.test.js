// Changes of the library outlive the run that made them: in its journal, and through a crash.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Myxo, Panel, eventually } from "./myxo.js";

test("saved, renamed, deleted and reordered scenes replay as they were seen", async (context) => {
  const myxo = new Myxo();
  const inHome = (name) => join(myxo.home, name);
  context.after(() => rmSync(myxo.home, { recursive: true }));
  myxo.write("config/myxo/settings.yaml", `record_folder: ${inHome("shots")}`);
  myxo.write("config/myxo/scenes/red.yaml", "layers: {m: {chain: {solid: {color: '#f00'}}}}");
  myxo.write("config/myxo/scenes/green.yaml", "layers: {m: {chain: {solid: {color: '#0f0'}}}}");
  await myxo.start("red", "--journal", inHome("night.myxo"), "--set", "/deck/1/transition=cut");
  const panel = await new Panel().open(myxo);
  const done = panel.done.bind(panel);
  const shots = () => [...myxo.log.matchAll(/screenshot: frame (\d+) is (.*)\n/g)];
  const cueFirst = async (expected) => {
    const count = shots().length;
    await done("/deck/1/scene", 1);
    assert.equal(await myxo.ask("/deck/1/scene"), expected);
    const frame = Number(await myxo.ask("/status/frame"));
    await myxo.reaches("/status/frame", (now) => now > frame + 90);
    await done("/record/screenshot");
    await eventually(() => shots().length > count);
  };
  const where = { set: "night", section: "Warm-up" };
  try {
    await done("/deck/1/layer/m/solid/color", [0, 0, 1, 1]);
    await done("/library/save_scene", { deck: 1, name: "look" });
    await done("/library/make_set", { name: "night" });
    for (const scene of ["red", "look", "green"]) {
      await done("/library/add_scene", { ...where, scene, at: 1 });
    }
    await done("/set/load", "night");
    await cueFirst("green");
    await done("/library/rename_scene", { scene: "look", name: "blue" });
    rmSync(inHome("config/myxo/scenes/green.yaml"));
    await myxo.reaches("/set/missing", (lines) => lines?.includes("green"));
    await cueFirst("blue");
    await done("/library/delete_scene", { scene: "blue" });
    await cueFirst("red");
  } finally {
    panel.socket.terminate();
    await myxo.stop();
  }
  rmSync(inHome("config"), { recursive: true });
  execFileSync(
    process.env.MYXO,
    ["render", inHome("night.myxo"), "-o", inHome("frames/%05d.png")],
    { stdio: "pipe" },
  );
  const frames = readdirSync(inHome("frames")).sort();
  const seen = shots().map(([, frame, path]) => {
    assert.deepEqual(readFileSync(inHome(`frames/${frames[frame]}`)), readFileSync(path));
    return readFileSync(path, "hex");
  });
  assert.equal(new Set(seen).size, 3);
});

test("what the command line named is renamed or deleted, and is so after a crash", async (context) => {
  const myxo = new Myxo();
  const scenes = ["a", "b", "c", "d"].map((name) =>
    myxo.write(`gig/${name}.yaml`, "layers: {m: {chain: {solid: }}}"),
  );
  await myxo.start(...scenes.slice(0, 3), myxo.write("gig/show.yaml", "scenes: [d]"));
  context.after(() => myxo.dispose());
  const inNewPanel = async (...commands) => {
    const panel = await new Panel().open(myxo);
    for (const command of commands) {
      await panel.done(...command);
    }
    panel.socket.terminate();
  };
  const set = async () => (await myxo.get("/?MYXO")).json().MYXO.set.map(({ name }) => name);
  await inNewPanel(
    ["/library/rename_scene", { scene: "b", name: "z" }],
    ["/library/delete_scene", { scene: "a" }],
  );
  await myxo.crash();
  assert.deepEqual(await set(), ["z", "c", "d"]);
  assert.equal(await myxo.ask("/deck/1/edited"), "1");
  await inNewPanel(
    ["/library/save_scene", { deck: 1, name: "a" }],
    ["/library/rename_set", { set: "show", name: "night" }],
  );
  await myxo.crash();
  await inNewPanel(["/library/add_scene", { set: "night", scene: "a" }]);
  assert.deepEqual(await set(), ["z", "c", "d", "a"]);
});
