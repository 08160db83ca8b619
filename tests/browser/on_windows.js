// The part of tests/windows/live.sh that is played in the panel, whose link is in $PANEL.
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer, named, open, press, says, upload, view } from "./browser.js";

test("the panel cues a scene, saves it and uploads a picture", async () => {
  const page = await open({ link: new URL(process.env.PANEL) });
  await page.locator('[data-scene="blue"] img[src]').waitFor({ timeout: 300_000 });
  await press(page.locator('[data-scene="blue"]'));
  await page.locator('[data-address="/deck/1/select"]').getByText("blue").waitFor();
  await press(named(page, "Save…"));
  await answer(page, "Save", "Zoë's blue");
  await says(page, "saved as Zoë's blue");
  await view(page, "night");
  await upload(
    named(page, "Upload a file…"),
    "Zoë.png",
    readFileSync("scenes/pictures/emblem.png"),
  );
  await says(page, "Zoë.png");
});
