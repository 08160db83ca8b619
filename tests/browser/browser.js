// Chromium, as a phone, a tablet or a laptop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

const touched = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
export const DEVICES = {
  phone: touched(360, 700),
  tablet: touched(768, 1024),
  laptop: { viewport: { width: 1440, height: 900 } },
};

// Any script error, and any request that leaves myxo, fails the test that caused it.
const complaints = [];
let launched;
afterEach(() => assert.deepEqual(complaints.splice(0), []));
after(async () => (await launched)?.close());

export async function open(myxo, device = DEVICES.laptop, onSocket = () => {}) {
  launched ??= chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
  const page = await (await launched).newPage(device);
  page.on("websocket", onSocket);
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on(
    "request",
    (request) => request.url().includes(myxo.link.host) || complaints.push(request.url()),
  );
  await page.goto(myxo.link.href);
  await page.locator("body:not(.offline)").waitFor();
  return page;
}

export const at = (address, within) => within.locator(`[data-address="${address}"]:visible`);

// With a finger, if the device has one.
export async function press(control) {
  const hasTouch = await control.page().evaluate(() => navigator.maxTouchPoints > 0);
  await (hasTouch ? control.tap() : control.click());
}

// A laptop always shows Play, and so has no tab for it.
export async function view(page, name) {
  const tab = page.locator(`#tabs [value=${name}]`);
  if (await tab.isVisible()) {
    await press(tab);
  }
  return page.locator(`#${name}`);
}

export async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

// A real finger, which the browser may take for scrolling.
export async function swipe(page, from, to, steps = 12) {
  const line = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    line.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let step = 1; step <= steps; step++) {
    const part = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    await touch("touchMove", { x: part("x"), y: part("y") });
  }
  await touch("touchEnd");
  await line.detach();
}

// Answers the page's question.
export async function answer(page, verb, name) {
  const dialog = page.getByRole("dialog");
  if (name !== undefined) {
    await dialog.getByRole("textbox").fill(name);
  }
  await press(dialog.getByRole("button", { name: verb, exact: true }));
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}
