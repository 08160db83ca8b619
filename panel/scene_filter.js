// Two lists that narrow a grid of scenes down, by tag and by energy.
import { box, picker, rebuild } from "./dom.js";

/** @typedef {import("./show.js").SetScene} Scene */

/** @type {[string, string]} */
const ANY = ["", "any"];

/** @param {Scene} scene */
function energyWord({ energy }) {
  const percent = Math.round(energy * 100); // as it was written, and not as a float holds it
  return percent < 40 ? "low" : percent < 70 ? "medium" : "high";
}

/** @param {() => void} onChange It is for this to call `draw` */
export function sceneFilter(onChange) {
  const chosen = { tag: "", energy: "" };
  const row = box("filter");
  /**
   * @param {"tag" | "energy"} key
   * @param {string[]} choices
   */
  const list = (key, choices) =>
    picker(key, [ANY, ...choices], chosen[key], (choice) => {
      chosen[key] = choice;
      onChange();
    });
  return {
    row,
    chosen,
    /** @param {Scene[]} scenes Whose tags it offers */
    draw(scenes) {
      const tags = [...new Set(scenes.flatMap((scene) => scene.tags))].sort();
      rebuild(row, [tags, chosen], () => [
        list("tag", tags),
        list("energy", ["low", "medium", "high"]),
      ]);
    },
    /** @param {Scene} scene */
    admits: (scene) =>
      (!chosen.tag || scene.tags.includes(chosen.tag)) &&
      (!chosen.energy || energyWord(scene) === chosen.energy),
  };
}
