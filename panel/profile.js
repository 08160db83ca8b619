// Where a frame's time goes, pass by pass.
import { control } from "./controls.js";
import { box, element } from "./dom.js";
import { news, show } from "./show.js";

const LISTED_PASSES = 16;

const summary = element("p", { class: "note" }, "Not timed yet");
const passes = element("ol", { class: "passes" });

/**
 * @param {import("./show.js").PassCost} cost
 * @param {number} dearest
 */
function row({ node, pass, ms }, dearest) {
  const made = element(
    "li",
    {},
    element("span", {}, node.replace(/^\/deck\/(\d)\/(layer\/)?/, "$1: ").replace(/^\//, "")),
    element("span", { class: "code" }, pass.replace(/^.*\/|\.\w+/g, "")),
    element("span", {}, `${ms.toFixed(2)} ms`),
  );
  made.style.setProperty("--share", `${(100 * ms) / dearest}%`);
  return made;
}

news.addEventListener("profile", () => {
  const { profile } = show;
  if (profile) {
    const listed = profile.passes.slice(0, LISTED_PASSES);
    const rest = profile.ms - listed.reduce((sum, { ms }) => sum + ms, 0);
    summary.textContent = `When last timed: ${profile.ms.toFixed(2)} ms a frame on ${profile.renderer}`;
    passes.replaceChildren(
      ...[...listed, { node: "all others", pass: "", ms: rest }].map((cost) =>
        row(cost, Math.max(listed[0].ms, rest)),
      ),
    );
  }
});

export function profileRows() {
  const trigger = control("/app/profile", "Time the passes");
  trigger.addEventListener("pointerdown", () => (summary.textContent = "Timing…"));
  return box("rows", trigger, summary, passes);
}
