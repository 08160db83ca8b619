// Preparing a night in the Night view, with no text editor.
import assert from "node:assert/strict";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import {
  DEVICES,
  answer,
  assertAccessible,
  at,
  drag,
  middleOf,
  named,
  open,
  press,
  swipe,
  upload,
  view,
} from "./browser.js";
import { Myxo, Panel, eventually } from "./myxo.js";

const myxo = new Myxo();
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>`;
const BY_HAND = `# Friday, as agreed
sections:
  - name: Early # doors at nine
    scenes:
      - red # her favourite
      - green
  # after midnight
  - name: Late
    scenes: [blue]
`;

const section = (page, name) => page.locator(`[data-section="${name}"]`);
const row = (page, name) => page.locator("li.scene", { hasText: name }).first();
const onDisk = (name) => readFileSync(join(myxo.home, `config/myxo/sets/${name}.yaml`), "utf8");

// As "Early: red green; Late: blue".
function shows(page, expected) {
  const read = (cards) =>
    cards.map((card) =>
      [
        `${card.dataset.section}:`,
        ...[...card.querySelectorAll(".scene .name")].map((each) => each.textContent),
      ].join(" "),
    );
  return eventually(
    async () => (await page.locator("[data-section]").evaluateAll(read)).join("; ") === expected,
    expected,
  );
}

let fresh = 0;
async function editing(device, text = BY_HAND, name = `hand-${++fresh}`) {
  myxo.write(`config/myxo/sets/${name}.yaml`, text);
  const page = await open(myxo, device);
  await view(page, "night");
  await page.getByLabel("Set", { exact: true }).and(page.locator("select")).selectOption(name);
  await section(page, "Early").waitFor();
  return [page, name];
}

before(async () => {
  for (const name of ["red", "green", "blue"]) {
    myxo.write(
      `config/myxo/scenes/${name}.yaml`,
      `title: All ${name}\nlayers: {m: {chain: {solid: }}}`,
    );
  }
  await myxo.start("red");
});

after(() => myxo.dispose());

for (const [kind, device] of Object.entries(DEVICES)) {
  test(`a newcomer prepares a night on a ${kind}, and plays it`, async () => {
    const page = await open(myxo, device);
    const night = await view(page, "night");
    const name = `<b>Zoë & ${kind}`;
    await press(named(night, "New, copy, rename or delete"));
    await answer(page, "New set");
    await answer(page, "Make", name);
    await shows(page, "Warm-up:");
    await press(named(section(page, "Warm-up"), "+ scenes"));
    await page.getByLabel("Search the library").fill("all GREEN");
    await eventually(async () => (await page.locator(".item").count()) === 1);
    await press(page.locator(".item .tile"));
    await shows(page, "Warm-up: green");
    await press(named(night, "+ section"));
    await answer(page, "Add", "Peak");
    await shows(page, "Warm-up: green; Peak:");
    await page.getByLabel("Search the library").fill("mine");
    await press(page.locator('[data-item="blue"] .tile'));
    await shows(page, "Warm-up: green; Peak: blue");
    await press(named(night, "Rename the section Peak"));
    await answer(page, "Rename", "<i>DJ Zoë");
    await shows(page, "Warm-up: green; <i>DJ Zoë: blue");

    const brand = night.locator('[data-fold="brand"]');
    await press(brand.locator("summary"));
    await press(brand.getByTitle("The name that scenes spell"));
    await answer(page, "Save", "Friday: #1");
    await brand.getByLabel("overlay").selectOption("green");
    await brand.getByLabel("hold").selectOption("blue");
    await upload(named(brand, "Upload…"), `logo ${kind}.svg`, LOGO);
    await eventually(
      async () => (await brand.getByLabel("logo").inputValue()) === `logo ${kind}.svg`,
    );
    const own = section(page, "<i>DJ Zoë").locator("details");
    await press(own.locator("summary"));
    await own.locator(".palette select").selectOption("white");
    await press(named(own, "Edit the colours of palette"));
    await own.getByLabel("palette colour 1").fill("#ff2a00");
    await own.getByLabel("recolours scenes").selectOption("0.5");
    await named(night, "Undo: changed the amount of <i>DJ Zoë").waitFor();
    await assertAccessible(page);
    assert.ok(
      await night.evaluate((view) =>
        [view, ...view.children].every((each) => each.scrollWidth <= each.clientWidth),
      ),
    );
    assert.equal(await night.locator("b, h3 i").count(), 0);

    await press(named(night, "Play it"));
    await answer(page, "Switch");
    await myxo.reaches("/set/title", name);
    await myxo.reaches("/brand/name", "Friday: #1");
    await myxo.reaches("/brand/logo", (path) => path?.endsWith(`media/logo ${kind}.svg`));
    await myxo.reaches("/overlay/scene", "green");
    await myxo.reaches("/hold/scene", "blue");
    const set = await view(page, "set");
    if (kind === "laptop") {
      await view(page, "layers");
    }
    await at("/set/section", set).locator("select").selectOption("<i>DJ Zoë");
    await press(set.locator('[data-scene="blue"]'));
    await myxo.reaches("/deck/1/scene", "blue");
    await myxo.reaches("/brand/palette", (colors) => colors?.startsWith("#ff2a00"));
    await myxo.reaches("/brand/amount", "0.5");
    assert.equal(await myxo.ask("/set/missing"), "");
    await myxo.send("/deck/1/scene", "s", "red");
    await page.close();
  });

  test(`scenes and sections are dragged on a ${kind}, and the comments stay`, async () => {
    const [page, name] = await editing(device);
    await drag(row(page, "red").locator(".grip"), row(page, "blue"), 8);
    await shows(page, "Early: green; Late: blue red");
    await drag(row(page, "red").locator(".grip"), row(page, "blue"), -8);
    await shows(page, "Early: green; Late: red blue");
    await drag(
      section(page, "Late").locator(".heading .grip"),
      section(page, "Early").locator("h3"),
      -8,
    );
    await shows(page, "Late: red blue; Early: green");
    const item = page.locator('[data-item="green"]');
    await drag(item.locator(device.hasTouch ? ".grip" : ".tile"), row(page, "blue"), -8);
    await shows(page, "Late: red green blue; Early: green");
    await press(named(page, "Remove the section Early"));
    await shows(page, "Late: red green blue");
    await eventually(() => !onDisk(name).includes("Early"));
    for (const comment of BY_HAND.match(/#.*/g)) {
      assert.ok(onDisk(name).includes(comment), onDisk(name));
    }
    await press(named(page, "Undo: removed the section Early"));
    await shows(page, "Late: red green blue; Early: green");
    await page.close();
  });
}

test("a finger that scrolls over the scenes moves none", async () => {
  const [page, name] = await editing(DEVICES.phone);
  const from = await middleOf(row(page, "blue").locator(".name"));
  await swipe(page, from, { x: from.x, y: from.y - 120 });
  await eventually(() => page.locator("#night").evaluate((view) => view.scrollTop > 0));
  await myxo.playsOn();
  assert.equal(onDisk(name), BY_HAND);
  await page.close();
});

test("the keyboard orders scenes, across sections too, and sections", async () => {
  const [page] = await editing(DEVICES.laptop);
  const holds = (name) =>
    eventually(() =>
      page.evaluate((name) => document.activeElement.title.startsWith(`Move ${name}:`), name),
    );
  await row(page, "red").locator(".grip").focus();
  for (const expected of [
    "Early: green red; Late: blue",
    "Early: green; Late: red blue",
    "Early: green; Late: blue red",
  ]) {
    await page.keyboard.press("ArrowDown");
    await shows(page, expected);
    await holds("red");
  }
  await section(page, "Early").locator(".heading .grip").press("ArrowDown");
  await shows(page, "Late: blue red; Early: green");
  await holds("the section Early");
  await page.locator('[data-item="red"] .tile').press("Enter");
  await shows(page, "Late: blue red; Early: green red");
  await named(section(page, "Late"), "Remove blue").press("Enter");
  await shows(page, "Late: red; Early: green red");
  await named(section(page, "Late"), "Remove red").and(page.locator(":focus")).waitFor();
  await page.locator('[data-item="blue"] .tile').dblclick();
  await page.locator('[data-item="red"] .tile').click();
  await shows(page, "Late: red; Early: green red blue red");
  await page.close();
});

test("two tabs that edit one set lose nothing, though one is behind", async () => {
  const [first, name] = await editing(DEVICES.laptop);
  const [second] = await editing(DEVICES.laptop, BY_HAND, name);
  let catchUp;
  const stalled = new Promise((resolve) => (catchUp = resolve));
  await second.route(
    (url) => url.pathname === "/",
    async (route) => (await stalled, route.continue()),
  );
  await named(section(second, "Late"), "Rename the section Late").click();
  await second.getByRole("dialog").getByRole("textbox").fill("Later");
  await row(first, "green").locator(".grip").press("ArrowUp");
  await shows(first, "Early: green red; Late: blue");
  await first.locator('[data-item="red"] .tile').click();
  await shows(first, "Early: green red; Late: blue red");
  await answer(second, "Rename");
  await named(section(second, "Early"), "Remove red").click();
  await shows(first, "Early: green; Later: blue red");
  await second.locator('[data-item="green"] .tile').click();
  await second.locator("#reply.refused", { hasText: "no section 'Late'" }).waitFor();
  catchUp();
  await shows(second, "Early: green; Later: blue red");
  await Promise.all([first.close(), second.close()]);
});

test("a tab follows its set through another's rename, and edits no other when it goes", async () => {
  const [page, set] = await editing(DEVICES.phone);
  const other = await new Panel().open(myxo);
  const add = named(page, "+ section");
  await press(add);
  await other.done("/library/rename_set", { set, name: "party" });
  await eventually(
    async () => (await page.locator("#night select").first().inputValue()) === "party",
  );
  await answer(page, "Add", "Encore");
  await shows(page, "Early: red green; Late: blue; Encore:");
  await press(add);
  await answer(page, "Add", "Encore");
  const reply = await page.locator("#reply.refused", { hasText: "another section" }).boundingBox();
  assert.ok(Math.abs(reply.y - (await add.boundingBox()).y) < 100);
  await other.done("/library/delete_set", { set: "party" });
  await page.getByText("Choose a set to edit").waitFor();
  other.socket.terminate();
  await page.close();
});

test("a set says that it is not saved, until it is", async () => {
  const [page, name] = await editing(DEVICES.phone);
  const folder = join(myxo.home, "config/myxo/sets");
  renameSync(folder, `${folder}-aside`);
  writeFileSync(folder, "");
  await press(named(page, "Remove green"));
  const warning = page.locator("#show-file .problem", { hasText: "not saved yet" });
  await warning.waitFor();
  rmSync(folder);
  renameSync(`${folder}-aside`, folder);
  await warning.waitFor({ state: "detached" });
  assert.doesNotMatch(onDisk(name), /green/);
  await page.close();
});

test("a shipped set is copied, and the copy is renamed while it plays, through a crash", async () => {
  const page = await open(myxo, DEVICES.laptop);
  const night = await view(page, "night");
  await night.locator("select").first().selectOption("club-night");
  await named(night, "Save a copy…").click();
  await answer(page, "Save", "Mine");
  await section(page, "Low Tide").waitFor();
  await named(night, "Play it").click();
  await answer(page, "Switch");
  await named(night, "Playing").waitFor();
  await named(night, "New, copy, rename or delete").click();
  await answer(page, "Delete");
  await page.locator("#reply.refused", { hasText: "is playing" }).waitFor();
  await named(night, "New, copy, rename or delete").click();
  await answer(page, "Rename");
  await answer(page, "Rename", "Saturday");
  await page.locator("#reply.done", { hasText: "renamed" }).waitFor();
  assert.match(onDisk("Saturday"), /# Play it with/);
  await myxo.crash();
  assert.equal(await myxo.ask("/set/load"), "Saturday");
  assert.equal(await myxo.ask("/set/missing"), "");
  await page.close();
});
