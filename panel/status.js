// What is wrong, and the sound check: audio, MIDI, the last message, and what myxo has had to say.
import { chooser, control } from "./controls.js";
import { card, element, part, rebuild } from "./dom.js";
import { spectrum } from "./meters.js";
import { inPageWords } from "./names.js";
import { problemsCard } from "./problems.js";
import { profileRows } from "./profile.js";
import { extrasAt, news, nodeAt, show } from "./show.js";

const hearing = element("p", { class: "note" });
const devices = element("ul");
const heard = element("p", { class: "code" });
const ignored = element("p", { class: "problem" });
const lines = element("ul", { class: "code log" });

news.addEventListener("status", () => {
  const { status } = show;
  hearing.textContent = `Hearing: ${status.hearing}`;
  heard.textContent = status.heard.trim() || "Nothing yet";
  ignored.textContent = inPageWords(status.ignored);
  const listed = status.midi.map(({ name, mapping }) => `${name}: ${mapping || "no mapping"}`);
  devices.replaceChildren(
    ...(listed.length > 0 ? listed : ["None is plugged in"]).map((text) => element("li", {}, text)),
  );
});

news.addEventListener("log", () => {
  const newestFirst = [...show.log].reverse();
  lines.replaceChildren(
    ...newestFirst.map(({ text, problem }) =>
      element("li", { class: problem ? "problem" : "" }, text),
    ),
  );
});

export function drawStatus() {
  const inputs = extrasAt("/audio/input").inputs ?? [];
  rebuild(part("status"), inputs, () => [
    problemsCard(),
    card(
      "Audio",
      spectrum(),
      chooser(nodeAt("/audio/input"), "input", ["", ...inputs, "none"]),
      hearing,
      ...["peak", "trim", "gate", "freeze"].map((name) => control(`/audio/${name}`)),
      control("/tempo/confidence", "beat confidence"),
    ),
    card(
      "Picture",
      ...["quality", "limiting", "restarts", "compiling"].map((name) => control(`/status/${name}`)),
    ),
    card("Frame time", profileRows()),
    card("MIDI", devices, control("/learn/undo", "Undo the last learn")),
    card("Last message", heard, ignored),
    card("Files and notices", lines),
  ]);
}
