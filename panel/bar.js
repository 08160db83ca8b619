// What is always in reach.
import { control } from "./controls.js";
import { box, element, part, rebuild } from "./dom.js";
import { learnButton } from "./learn.js";
import { limiterWarning } from "./limiter.js";
import { beatLights, frameMeter, levelMeter, phraseMeter, spectrum } from "./meters.js";
import { modeButtons } from "./modes.js";
import { problemsButton } from "./problems.js";
import { show, watchStatus } from "./show.js";

// An empty spectrum alone looks like a gap between tracks.
function soundWarning() {
  const warning = element("p", { id: "no-sound", role: "status" });
  watchStatus(warning, () => {
    warning.textContent = show.status.hearing === "none" ? "No sound input" : "";
  });
  return warning;
}

export function drawBar() {
  rebuild(part("bar"), "fixed", () => [
    element("h1", {}, "myxo"),
    box("meters", spectrum(), levelMeter(), beatLights(), frameMeter()),
    control("/master/brightness", "Master"),
    box(
      "keys",
      control("/tempo/tap", "Tap"),
      control("/autopilot/enabled", "Autopilot"),
      learnButton(),
      control("/master/blackout", "Blackout"),
    ),
    box("warnings", phraseMeter(), modeButtons(limiterWarning(), soundWarning()), problemsButton()),
  ]);
}
