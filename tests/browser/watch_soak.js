// node watch_soak.js   For scripts/soak: a lighting node, and the panel in Chromium on a laptop.
// It prints the node's port, and opens the link that it then reads. Each further line gets the
// page's kilobytes and elements, and the number of packets since the line before.
import { execFileSync } from "node:child_process";
import dgram from "node:dgram";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

let packets = 0;
const node = dgram.createSocket("udp4").on("message", () => packets++);
await once(node.bind(0, "127.0.0.1"), "listening");
console.log(node.address().port);

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
});
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
page.setDefaultTimeout(300_000);
page.on("pageerror", (error) => {
  console.error(error.stack);
  process.exitCode = 1;
});
const tools = await page.context().newCDPSession(page);

for await (const line of createInterface({ input: process.stdin })) {
  if (line) {
    await page.goto(line);
  }
  await page.locator("body:not(.offline)").waitFor();
  await tools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tools.send("Runtime.getHeapUsage");
  const { nodes } = await tools.send("Memory.getDOMCounters");
  console.log(Math.round(usedSize / 1000), nodes, packets);
  packets = 0;
}
node.close();
await browser.close();
