// What myxo hears, at a glance.
import { box, element } from "./dom.js";
import { methodsIn, valueAt, watch } from "./show.js";

const CLIPPING_DB = -0.3;
const QUIETEST_DB = -60;
const SILENCE_MS = 2000; // anything shorter may be the gap between two notes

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

// The first that is above its threshold names the section. A drop's pulse lasts three seconds.
/** @type {[address: string, threshold: number, name: string][]} */
const SECTIONS = [
  ["/audio/drop", 0.05, "Drop"],
  ["/audio/build", 0.15, "Build"],
  ["/audio/breakdown", 0.5, "Breakdown"],
  ["/audio/level", 0.01, "Groove"],
];

export function phraseMeter() {
  const [section, bar, peers] = ["part", "bars", "peers"].map((name) =>
    element("span", { class: name }),
  );
  const made = box("phrase", section, bar, peers, element("i"));
  made.title = "The section of the music, the bar of the phrase, and Link's peers";
  let waiting = 0;
  const number = (/** @type {string} */ address) => Number(valueAt(address) ?? 0);
  const follow = (/** @type {string[]} */ addresses, /** @type {() => void} */ draw) =>
    addresses.forEach((address) => watch(address, made, draw));
  follow(
    SECTIONS.map(([address]) => address),
    () => {
      const name = SECTIONS.find(([address, threshold]) => number(address) > threshold)?.[2] ?? "";
      const put = () => (section.textContent = made.dataset.part = name);
      clearTimeout(waiting);
      if (name) {
        put();
      } else {
        waiting = setTimeout(put, SILENCE_MS);
      }
    },
  );
  follow(["/tempo/bar", "/tempo/phrase_bars"], () => {
    bar.textContent = `${number("/tempo/bar")}/${number("/tempo/phrase_bars")}`;
    fill(made, number("/tempo/bar") / number("/tempo/phrase_bars"));
  });
  follow(["/tempo/link", "/tempo/peers"], () => {
    const count = number("/tempo/peers");
    peers.textContent = count > 0 || number("/tempo/link") ? `Link ${count}` : "";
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
