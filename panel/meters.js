// What myxo hears, at a glance.
import { box, element } from "./dom.js";
import { methodsIn } from "./controls.js";
import { watch } from "./show.js";

const CLIPPING_DB = -0.3;
const QUIETEST_DB = -60;

/**
 * @param {HTMLElement} meter
 * @param {number} share
 */
function fill(meter, share) {
  meter.style.setProperty("--share", String(Math.max(share, 0)));
}

export function spectrum() {
  const bars = methodsIn("/audio/band").map((address) => {
    const bar = element("i");
    watch(address, bar, ({ travel }) => fill(bar, travel[0]));
    return bar;
  });
  return element("div", { class: "spectrum", role: "img", "aria-label": "Spectrum" }, ...bars);
}

export function levelMeter() {
  const meter = element(
    "div",
    {
      class: "level",
      role: "img",
      "aria-label": "Input level",
      title: "Input level; red when it clips",
    },
    element("i"),
  );
  watch("/audio/peak", meter, ({ value }) => {
    fill(meter, 1 - Number(value[0]) / QUIETEST_DB);
    meter.classList.toggle("clipping", Number(value[0]) > CLIPPING_DB);
  });
  return meter;
}

export function beatLights() {
  const lights = [1, 2, 3, 4].map(() => element("i"));
  const tempo = element("output");
  const made = box("beat", tempo, box("lights", ...lights), box("confidence"));
  made.title = "Tempo, the beat of the bar, and how clear the beat in the audio is";
  watch("/tempo/bpm", made, ({ value }) => (tempo.textContent = Number(value[0]).toFixed(1)));
  watch("/tempo/confidence", made, ({ travel }) => fill(made, travel[0]));
  watch("/tempo/beat", made, ({ value }) => {
    lights.forEach((light, index) => light.classList.toggle("lit", index + 1 === value[0]));
  });
  return made;
}

export function frameMeter() {
  const [rate, longest] = [element("output"), element("small")];
  const made = box("frames", rate, longest);
  made.title = "Frames in the last second, and the longest of them";
  watch(
    "/status/fps",
    made,
    ({ value }) => (rate.textContent = `${Math.round(Number(value[0]))} fps`),
  );
  watch(
    "/status/frame_time",
    made,
    ({ value }) => (longest.textContent = `${Math.round(Number(value[0]))} ms`),
  );
  return made;
}
