// The mixer, and all that keeps a hand in the dark from doing what it did not mean to.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import {
  DEVICES,
  answer,
  assertAccessible,
  at,
  fingers,
  hasFingers,
  middleOf,
  open,
  press,
  swipe,
  view,
} from "./browser.js";
import { Myxo, eventually } from "./myxo.js";

const PALETTE = "/deck/1/layer/m/physarum/palette";
const WORDS = `layers:
  m: {chain: {physarum: {count: 10000, palette: white}}, opacity: 0}
  words: {chain: {text: {text: hello}, mirror: {}}}
macros: {energy: 0.5, size: 0.5}
modulate:
${"  - {from: audio/bass, to: macro/size, amount: 0.1}\n".repeat(6)}`;
const SHOW = `sections:
  - {name: Warm-up, scenes: [words.yaml, other.yaml]}
  - {name: <b>Zoë, scenes: [other.yaml]}
hold: none
macros: {punch: 0.5}
`;

const myxo = new Myxo();

before(async () => {
  myxo.write("words.yaml", WORDS);
  myxo.write("other.yaml", "layers: {o: {chain: {text: {text: other}}}}");
  myxo.write("config/myxo/sets/plain.yaml", "scenes: [../../../words.yaml]");
  await myxo.start(myxo.write("night.yaml", SHOW), "--set", "/deck/1/transition=cut");
  await myxo.reaches("/deck/1/scene", "words");
});

after(() => myxo.dispose());

// A page of the test's own, on a show as it was at the start. `sent` has all that the page sends.
async function fresh(context, device) {
  await myxo.send("/master/reset");
  await myxo.reaches("/deck/1/scene", "words");
  const sent = [];
  const page = await open(myxo, DEVICES[device], (socket) =>
    socket.on("framesent", ({ payload }) => sent.push(String(payload))),
  );
  context.after(() => page.close());
  await at("/deck/1/macro/1", page).waitFor();
  return { page, sent };
}

// Messages keep their order, so nothing that was sent before this can still be on its way.
async function sentTo(address, { page, sent }) {
  const mark = `/sync#${sent.length}`;
  await page.evaluate(async (mark) => (await import("/panel/connection.js")).ask(mark), mark);
  await eventually(() => sent.some((message) => message.includes(mark)));
  return sent.filter((message) => message.includes(address));
}

// The taps carry their own times, so they are a double tap however busy the machine is.
async function doubleTap(page, place, between = () => {}) {
  const [touch, start] = [await fingers(page), Date.now() / 1000];
  for (const time of [start, start + 0.15]) {
    await touch("touchStart", [place], time);
    await touch("touchEnd", [], time + 0.04);
    await between();
  }
}

const valueOf = (address) => eventually(() => myxo.ask(address));
const choose = (address, page, choice) => at(address, page).locator("select").selectOption(choice);
const unfold = (page, key) => press(page.locator(`[data-fold="${key}"] > summary`));
const mode = (page, name) => page.locator(".modes").getByRole("button", { name });

async function slide(page, fader, share) {
  const from = await middleOf(fader);
  const to = { x: from.x + share * (await fader.boundingBox()).width, y: from.y };
  if (await hasFingers(page)) {
    return swipe(page, from, to, 4);
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

for (const device of Object.keys(DEVICES)) {
  test(`the mixer is played on a ${device}`, async (context) => {
    const { page } = await fresh(context, device);
    for (const [control, address, value] of [
      ["/deck/1/side=a", "/deck/1/side", "a"],
      ["/deck/2/side=b", "/deck/2/side", "b"],
      ...["/deck/2/solo", "/deck/1/freeze", "/master/freeze", "/master/hold"].map((each) => [
        each,
        each,
        "1",
      ]),
      ["/set/next_section", "/set/section", "<b>Zoë"],
      ["/set/previous_section", "/set/section", "Warm-up"],
    ]) {
      await press(at(control, page));
      await myxo.reaches(address, value);
    }
    await press(at("/deck/1/side=a", page).and(page.locator("[aria-pressed=true]")));
    await myxo.reaches("/deck/1/side", "none");
    await choose("/master/crossfader_curve", page, "dip");
    await myxo.reaches("/master/crossfader_curve", "dip");
    await unfold(page, "deck effects");
    for (const [address, share] of [
      ["/master/crossfader", 0.25],
      ["/master/speed", -0.25],
      ["/deck/1/speed", -0.25],
      ["/overlay/opacity", -0.25],
      ["/set/macro/1", 0.14],
      ["/deck/1/effect/mirror/amount", 0.25],
    ]) {
      const before = Number(await valueOf(address));
      await slide(page, at(address, page), share);
      await myxo.reaches(address, (now) => (now - before) / share > 0.8);
    }

    await myxo.send("/cue/scene", "s", "other");
    await press(at("/cue/scene=none", page));
    await myxo.reaches("/deck/4/scene", "none");
    await at("/cue/take", page).waitFor({ state: "hidden" });
    await myxo.send("/cue/scene", "s", "other");
    await at("/cue/take", page).waitFor();
    await assertAccessible(page);
    await press(at("/cue/take", page));
    await myxo.reaches("/deck/1/scene", "other");
    await myxo.send("/deck/1/scene", "s", "words");
    await myxo.reaches("/deck/1/scene", "words");

    await view(page, "set");
    await assertAccessible(page);
    for (const [name, ...folds] of [
      ["layers", "/deck/1/layer/words/text"],
      ["routes", "/deck/1/route/1"],
      ["master", "/hit", "/brand", "/hold"],
      ["stage", "places"],
    ]) {
      await view(page, name);
      for (const key of folds) {
        await unfold(page, key);
      }
      await assertAccessible(page);
    }
  });
}

test("every view fits every width, and a phone's first screen has the mixer", async (context) => {
  const { page } = await fresh(context, "phone");
  for (const address of ["/master/crossfader", "/hit/8/press", "/master/hold", "/deck/1/macro/1"]) {
    const { y, height } = await at(address, page).boundingBox();
    assert.ok(y + height <= (await page.locator("#tabs").boundingBox()).y, address);
  }
  for (const [width, height = 700] of [[320], [360], [700], [768], [900], [1100], [844, 340]]) {
    await page.setViewportSize({ width, height });
    assert.ok((await at("/master/brightness", page).boundingBox()).width >= 140, `${width}`);
    const faults = await page.evaluate(() =>
      [...document.querySelectorAll("#tabs button")].flatMap((tab) => {
        tab.click();
        const labelled = "#bar, #bar button, #tabs button, section, #play button:not(.deck > *)";
        return [...document.querySelectorAll(labelled)]
          .filter((each) => each.offsetWidth > 0 && !each.closest(".modes"))
          .filter(
            (each) =>
              each.scrollWidth > each.clientWidth ||
              each.getBoundingClientRect().right > innerWidth + 0.5 ||
              each.offsetWidth < 24,
          )
          .map((each) => `${tab.value}: ${each.id || each.textContent}`);
      }),
    );
    assert.deepEqual(faults, [], `${width}`);
  }
  await view(page, "play");
  for (const address of ["/deck/4/opacity", "/master/crossfader", "/hit/8/press"]) {
    const { y, height } = await at(address, page).boundingBox();
    assert.ok(y + height <= 340, address);
  }
});

test("a slanting scroll and a double tap leave a fader where it is", async (context) => {
  const phone = await fresh(context, "phone");
  await myxo.send("/deck/2/opacity", "f", "0");
  await myxo.reaches("/deck/2/opacity", "0");
  const from = await middleOf(at("/deck/2/opacity", phone.page));
  await doubleTap(phone.page, from);
  assert.deepEqual(await sentTo("/deck/2/opacity", phone), []);
  await swipe(phone.page, from, { x: from.x + 60, y: from.y - 104 }, 40);
  await phone.page.waitForFunction(() => document.querySelector("#play").scrollTop > 0);
  assert.deepEqual(await sentTo("/deck/2/opacity", phone), []);
});

test("hits are down while fingers are, and a scroll plays none", async (context) => {
  const phone = await fresh(context, "phone");
  const { page } = phone;
  const pads = [2, 3].map((number) => at(`/hit/${number}/press`, page));
  assert.deepEqual(await page.locator(".hits button").allTextContents(), [
    ...["strobe", "rgb split", "kaleidoscope", "glitch", "edges", "pixelate", "trails", "freeze"],
  ]);
  const touch = await fingers(page);
  const first = { id: 1, ...(await middleOf(pads[0])) };
  const second = { id: 2, ...(await middleOf(pads[1])) };
  await touch("touchStart", [first]);
  await myxo.reaches("/hit/2/press", "1");
  await touch("touchStart", [first, second]);
  await myxo.reaches("/hit/3/press", "1");
  await touch("touchEnd", [first]);
  await myxo.reaches("/hit/2/press", "0");
  await touch("touchMove", [{ ...second, y: second.y - 40 }]);
  await sentTo("/hit", phone);
  assert.equal(await valueOf("/hit/3/press"), "1");
  await touch("touchCancel");
  await myxo.reaches("/hit/3/press", "0");

  // Short waits never end, or a busy machine would make a resting finger of this one.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (action, time) => wait(action, time < 100 ? 1e9 : time);
  });
  phone.sent.length = 0;
  await touch("touchStart", [second]);
  await touch("touchEnd");
  await swipe(page, first, { x: first.x + 20, y: first.y - 120 });
  assert.deepEqual(await sentTo("/hit/2/press", phone), []);
  const tapped = await sentTo("/hit/3/press", phone);
  assert.deepEqual(tapped.map((message) => JSON.parse(message).DATA.value).slice(0, 2), [1, 0]);
});

test("a hit is played by keys, and is never left down", async (context) => {
  const { page } = await fresh(context, "laptop");
  const lifted = async (happening) => {
    await at("/hit/2/press", page).focus();
    await page.keyboard.down("Space");
    await myxo.reaches("/hit/2/press", "1");
    await happening();
    await myxo.reaches("/hit/2/press", "0");
    await page.keyboard.up("Space");
  };
  await lifted(() => page.keyboard.up("Space"));
  await lifted(() => page.keyboard.press("Tab"));
  await lifted(() => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))));
  await lifted(() => page.reload());

  // A line that loses the release, and then drops.
  let line;
  let isLosing = false;
  await page.routeWebSocket(/./, (socket) => {
    const server = (line = socket).connectToServer();
    socket.onMessage((message) => isLosing || server.send(message));
  });
  await page.reload();
  await lifted(async () => {
    isLosing = true;
    await page.keyboard.up("Space");
    await line.close();
    isLosing = false;
  });
});

for (const device of ["phone", "laptop"]) {
  test(`each mode is in a ${device}'s bar, moves nothing, and ends with a press`, async (context) => {
    const { page } = await fresh(context, device);
    const places = () =>
      page.evaluate(() =>
        [...document.querySelectorAll(".keys button, .deck, #tabs, .warnings")].map((each) =>
          JSON.stringify(each.getBoundingClientRect()),
        ),
      );
    const before = await places();
    await myxo.send("/tempo/source", "s", "midi");
    await myxo.send("/autopilot/rest", "f", "600");
    await myxo.send("/autopilot/enabled", "i", "1");
    await at("/autopilot/enabled", page).and(page.locator("[aria-pressed=true]")).waitFor();
    await press(at("/tempo/tap", page));
    const switches = [
      ["Recording", "/record/enabled"],
      ["Test card", "/projector/test_card"],
      ["On hold", "/master/hold"],
      ["All frozen", "/master/freeze"],
      ["Deck 3 frozen", "/deck/3/freeze"],
      ["Solo 2", "/deck/2/solo"],
      ["Levelling frozen", "/audio/freeze"],
    ];
    await myxo.send("/master/speed", "f", "0.5");
    await press(at("/record/enabled", await view(page, "master")));
    await view(page, "play");
    for (const [name, address] of switches) {
      await myxo.send(address, "i", "1");
      await mode(page, name).waitFor();
    }
    assert.deepEqual(await places(), before);
    await assertAccessible(page);
    // By key, since they close up as they go.
    for (const [name, address, value = "0"] of [...switches, ["All 0.5×", "/master/speed", "1"]]) {
      await mode(page, name).press("Enter");
      await myxo.reaches(address, value);
    }
    for (const [name, address, value] of [
      ["Manual tempo", "/tempo/source", "midi"],
      ["Autopilot resting", "/autopilot/resting", "0"],
    ]) {
      await myxo.send("/deck/1/macro/1", "f", "0.4");
      await eventually(async () => (await page.locator(".mode.ended").count()) === 0);
      await press(mode(page, name));
      await myxo.reaches(address, value);
      await mode(page, name).waitFor({ state: "hidden" });
    }
    await myxo.send("/autopilot/enabled", "i", "0");
  });
}

test("a double click, a double tap and a held key each remove one route", async (context) => {
  for (const device of ["laptop", "phone"]) {
    const opened = await fresh(context, device);
    const { page } = opened;
    const routes = await view(page, "routes");
    const left = (count) => routes.locator(".ends").nth(count).waitFor({ state: "detached" });
    const place = await middleOf(routes.getByLabel("Remove route 6"));
    if (device === "phone") {
      await doubleTap(page, place, () => left(5));
    } else {
      await page.mouse.click(place.x, place.y);
      await left(5);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
    }
    assert.equal((await sentTo("edit/remove", opened)).length, 1, device);
    await routes.getByLabel("Remove route 1").focus();
    await page.keyboard.down("Enter");
    await left(4);
    await page.keyboard.down("Enter");
    assert.equal((await sentTo("edit/remove", opened)).length, 2, device);
  }
});

test("keys choose nothing until Enter, and the focus outlasts a rebuild", async (context) => {
  const laptop = await fresh(context, "laptop");
  const { page } = laptop;
  const menu = page.locator('[data-layer="m"]').getByLabel("+ effect");
  const section = at("/set/section", page.locator("#play")).locator("select");
  await section.press("ArrowDown");
  await menu.press("ArrowDown");
  await menu.press("Escape");
  assert.deepEqual([await section.inputValue(), await menu.inputValue()], ["Warm-up", ""]);
  await menu.pressSequentially("mirr");
  assert.deepEqual(await sentTo("add_effect", laptop), []);
  assert.deepEqual(await sentTo("/set/section", laptop), []);
  await menu.press("Enter");
  await page.locator('[data-fold="/deck/1/layer/m/mirror"]').waitFor();
  assert.ok(await menu.evaluate((list) => list === document.activeElement));
  await section.press("ArrowDown");
  await section.press("Enter");
  await myxo.reaches("/set/section", "<b>Zoë");
  await choose("/set/section", page.locator("#play"), "Warm-up");
  await myxo.reaches("/set/section", "Warm-up");
});

test("a look on an empty deck has a name", async (context) => {
  const { page } = await fresh(context, "laptop");
  await at("/deck/3/select", page).click();
  await page.getByText("This deck is empty").waitFor();
  await page.getByLabel("+ layer").selectOption("text");
  await at("/deck/3/select", page).getByText("text").waitFor();
  await page.locator("figcaption", { hasText: "Deck 3 · text" }).waitFor();
  await at("/deck/3/scene=none", page).click();
  await at("/deck/3/select", page).getByText("empty").waitFor();
});

test("a palette is made from a named one", async (context) => {
  const { page } = await fresh(context, "phone");
  await view(page, "layers");
  await unfold(page, "/deck/1/layer/m/physarum");
  const editor = at(PALETTE, page);
  const tool = (name) => editor.getByRole("button", { name });
  await press(tool("Edit the colours"));
  assert.ok(await tool("Remove colour 1").isDisabled());
  for (const [action, colors] of [
    [() => editor.getByLabel("palette colour 2").fill("#ff2a00"), "#000000 #ff2a00"],
    [() => press(tool("+ colour")), "#000000 #ff2a00 #ffffff"],
    [() => press(tool("Reverse")), "#ffffff #ff2a00 #000000"],
    [() => press(tool("Move colour 3 earlier")), "#ffffff #000000 #ff2a00"],
    [() => press(tool("Remove colour 1")), "#000000 #ff2a00"],
    [() => choose(PALETTE, page, "ice"), "ice"],
    [() => choose(PALETTE, page, { label: "own colours" }), "#000000 #ff2a00"],
  ]) {
    await action();
    await myxo.reaches(PALETTE, colors);
  }
  await myxo.send(PALETTE, "s", "#f20 ".repeat(16).trim());
  assert.equal(await editor.getByLabel("palette colour 16").inputValue(), "#ff2200");
  assert.ok(await tool("+ colour").isDisabled());
  await assertAccessible(page);
});

test("the Master view sets up the hits, the brand and the hold, and asks before a reset", async (context) => {
  const tablet = await fresh(context, "tablet");
  const { page } = tablet;
  await view(page, "master");
  for (const key of ["/hit", "/brand", "/hold"]) {
    await unfold(page, key);
  }
  await choose("/hit/1/to", page, { label: "Deck 2 › blur" });
  await myxo.reaches("/hit/1/to", "/deck/2/effect/blur/amount");
  await page.locator(".hits button", { hasText: "Deck 2 blur" }).waitFor({ state: "attached" });
  await choose("/hold/scene", page, "words");
  await at("/hold/macro/1", page).getByText("energy").waitFor();

  const name = at("/brand/name", page).locator("textarea");
  await name.focus();
  await page.keyboard.insertText("é".repeat(5000));
  await name.press("Enter");
  await page.locator("#master .problem", { hasText: "Too long" }).waitFor();
  assert.equal((await name.inputValue()).length, 5000);
  assert.deepEqual(await sentTo("/brand/name", tablet), []);
  await name.fill("Zoë");
  await name.press("Enter");
  await myxo.reaches("/brand/name", "Zoë");

  await myxo.send("/master/hold", "i", "1");
  await press(at("/master/reset", page));
  await answer(page, "Cancel");
  assert.deepEqual(await sentTo("/master/reset", tablet), []);
  await press(at("/master/reset", page));
  await answer(page, "Reset");
  await myxo.reaches("/master/hold", "0");
});

test("messages use the page's names, and a plain set shows no sections", async (context) => {
  const { page } = await fresh(context, "laptop");
  await page.evaluate(async () =>
    (await import("/panel/dom.js")).toast("/deck/1/macro/1 is not /master/effect/blur/amount."),
  );
  await page.locator("#toast", { hasText: "Deck 1 › energy is not Master › blur." }).waitFor();
  await at("/set/section", page.locator("#play")).waitFor();
  await myxo.send("/set/load", "s", "plain");
  await at("/set/section", page.locator("#play")).waitFor({ state: "hidden" });
});
