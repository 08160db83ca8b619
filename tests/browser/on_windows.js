// The part of tests/windows/live.sh that is played in the panel, whose link is in $PANEL.
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, open, press, upload, view } from "./browser.js";

test("the panel cues a scene, saves it and uploads a picture", async () => {
  const page = await open({ link: new URL(process.env.PANEL) });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const says = (hasText) => page.locator("#reply", { hasText }).waitFor();
  await page.locator('[data-scene="blue"] img[src]').waitFor({ timeout: 300_000 });
  await press(page.locator('[data-scene="blue"]'));
  await page.locator('[data-address="/deck/1/select"]').getByText("blue").waitFor();
  await press(button("Save…"));
  await answer(page, "Save", "Zoë's blue");
  await says("saved as Zoë's blue");
  await view(page, "night");
  await upload(button("Upload a file…"), "Zoë.png", readFileSync("scenes/pictures/emblem.png"));
  await says("Zoë.png");
});
