// Chromium, as a phone, a tablet or a laptop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { eventually } from "./myxo.js";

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
export const named = (within, name) => within.getByRole("button", { name, exact: true });
export const says = (page, hasText) => page.locator("#reply", { hasText }).waitFor();
export const hasFingers = (page) => page.evaluate(() => navigator.maxTouchPoints > 0);

// With a finger, if the device has one.
export async function press(control) {
  await ((await hasFingers(control.page())) ? control.tap() : control.click());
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

// They stay down between calls.
export async function fingers(page) {
  const line = await page.context().newCDPSession(page);
  return (type, touchPoints = [], timestamp = undefined) =>
    line.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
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
  await press(named(dialog, verb));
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

// Onto a point `below` the middle of `target`, waiting at the view's edge while that scrolls to it.
export async function drag(handle, target, below) {
  const page = handle.page();
  const hasTouch = await hasFingers(page);
  const line = await page.context().newCDPSession(page);
  const act = (touchType, mouseType, point) =>
    hasTouch
      ? line.send("Input.dispatchTouchEvent", {
          type: touchType,
          touchPoints: touchType === "touchEnd" ? [] : [point],
        })
      : line.send("Input.dispatchMouseEvent", {
          type: mouseType,
          ...point,
          button: "left",
          clickCount: 1,
        });
  await handle.evaluate((each) => each.scrollIntoView({ block: "center" }));
  const from = await middleOf(handle);
  await act("touchStart", "mousePressed", from);
  await act("touchMove", "mouseMoved", { x: from.x + 30, y: from.y });
  const view = await page.locator("#night").boundingBox();
  const hovered = () =>
    target.evaluate((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return (
        each.contains(document.elementFromPoint(x + width / 2, y + 1)) && {
          x: x + width / 2,
          y: y + height / 2,
        }
      );
    });
  if (!(await hovered())) {
    await act("touchMove", "mouseMoved", { x: from.x, y: view.y + 5 });
    await eventually(hovered);
    await act("touchMove", "mouseMoved", { x: from.x, y: view.y + view.height / 2 });
  }
  const { x, y } = await hovered();
  await act("touchMove", "mouseMoved", { x, y: y + below });
  await act("touchEnd", "mouseReleased", { x, y: y + below });
  await line.detach();
}

export async function upload(button, name, contents) {
  const [picker] = await Promise.all([button.page().waitForEvent("filechooser"), press(button)]);
  await picker.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(contents),
  });
}
