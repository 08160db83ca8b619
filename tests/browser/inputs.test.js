// Choosing a sound server's input in the page. It runs in the PipeWire rig.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { open } from "./browser.js";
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
  const page = await open(myxo);
  context.after(() => page.close());

  await page.locator("#tabs [value=status]").click();
  await page.locator("#status select").selectOption(name);
  const hearing = page.getByText(`Hearing: ${name}`, { exact: true });
  await hearing.waitFor();
  assert.ok(await hearing.evaluate((line) => line.scrollWidth <= line.clientWidth));
});
