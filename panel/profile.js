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
    { title: `${node}: ${pass}` },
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
    summary.textContent = `${profile.ms.toFixed(2)} ms a frame on ${profile.renderer}`;
    passes.replaceChildren(
      ...profile.passes.slice(0, LISTED_PASSES).map((cost) => row(cost, profile.passes[0].ms)),
    );
  }
});

export function profileRows() {
  return box("rows", control("/app/profile", "Time the passes"), summary, passes);
}
