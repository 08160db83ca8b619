// Choosing a sound server's input in the page. It runs in the PipeWire rig.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Myxo } from "./myxo.js";

test("twins with a long name are told apart", async (context) => {
  for (const id of ["left", "right"]) {
    const properties = `sink_properties='device.description="<i>#1: ${"音".repeat(90)}"'`;
    execFileSync("pactl", ["load-module", "module-null-sink", `sink_name=${id}`, properties]);
  }
  const name = `Monitor of <i>#1: ${"音".repeat(73)} (right.monitor)`;
  const myxo = new Myxo();
  await myxo.start(myxo.write("a.yaml", "layers: {}"), "--unsupervised");
  context.after(() => myxo.dispose());
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(60_000);
  await page.goto(myxo.link.href);
  await page.locator("body:not(.offline)").waitFor();

  await page.locator("#tabs [value=status]").click();
  await page.locator("#status select").selectOption(name);
  const hearing = page.getByText(`Hearing: ${name}`, { exact: true });
  await hearing.waitFor();
  assert.ok(await hearing.evaluate((line) => line.scrollWidth <= line.clientWidth));
});
