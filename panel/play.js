// What is played: previews, the decks, the crossfader, the hits, and the selected deck's own controls.
import { chooser, control, macrosOf } from "./controls.js";
import { deckStrips, editedMark, lookOn } from "./decks.js";
import { box, element, fold, part, rebuild } from "./dom.js";
import { effectsOf } from "./effects.js";
import { hitPads } from "./hits.js";
import { saveButton } from "./library.js";
import { inPageWords } from "./names.js";
import { preview } from "./preview.js";
import { extrasAt, namesIn, nodeAt, selectedDeck, valueAt, watch } from "./show.js";
import { timelineTools } from "./timeline.js";

const deckCaption = element("span");
const macros = box("macros");
const showMacros = box("macros");
const section = box("section");
const timeline = box("timeline");
const pace = box("pace");
const breeding = box("breeding");
const effects = box("card");

/** @param {string} deck */
function caption(deck) {
  const name = element("span");
  watch(`${deck}/scene`, name, () => {
    const title = extrasAt(deck).title || lookOn(deck);
    name.textContent = `Deck ${deck.at(-1)}${title ? ` · ${title}` : ""}`;
  });
  return [editedMark(deck), name];
}

function sectionTools() {
  const step = (/** @type {string} */ way, /** @type {string} */ arrow) =>
    Object.assign(control(`/set/${way}_section`, arrow), { ariaLabel: `The ${way} section` });
  return [step("previous", "‹"), control("/set/section"), step("next", "›")];
}

/** @param {string} deck */
function matesFor(deck) {
  const own = extrasAt(deck).layers?.map(({ chain }) => chain[0]?.node) ?? [];
  const fitting = extrasAt("/").set?.filter(({ generators }) =>
    generators.some((name) => own.includes(name)),
  );
  return [
    "any",
    ...(fitting ?? []).map(({ name }) => name).filter((name) => name !== valueAt(`${deck}/scene`)),
  ];
}

/** @param {string} deck */
function breedingTools(deck) {
  // It also tells of what other hands did, and of offspring that were taken back.
  const note = element("p", { class: "note", "aria-live": "polite" });
  watch(`${deck}/note`, note, ({ value }) => (note.textContent = inPageWords(String(value[0]))));
  return [
    control(`${deck}/mutate`, "Mutate"),
    control(`${deck}/mutation`, "by"),
    control(`${deck}/cross`, "Cross"),
    chooser(nodeAt(`${deck}/mate`), "with", matesFor(deck)),
    control(`${deck}/undo`, "Undo"),
    control(`${deck}/redo`, "Redo"),
    control(`${deck}/snapshot`, "Snapshot"),
    saveButton(deck),
    note,
  ];
}

export function drawPlay() {
  const deck = selectedDeck();
  const name = `Deck ${deck.at(-1)}`;
  const sections = nodeAt("/set/section").RANGE?.[0].VALS ?? [];
  rebuild(part("play"), "fixed", () => [
    box(
      "desk",
      box("previews", preview("output", "Output"), preview("deck", deckCaption)),
      deckStrips(),
      box(
        "crossing",
        control("/master/crossfader", "Crossfader A – B"),
        control("/master/hold", "Hold"),
      ),
      hitPads(),
    ),
    timeline,
    macros,
    pace,
    breeding,
    box(
      "pace",
      control("/master/speed", "All decks' speed"),
      control("/master/freeze", "Freeze all"),
      control("/overlay/opacity", "Overlay"),
      control("/master/crossfader_curve", "Curve"),
    ),
    section,
    showMacros,
    effects,
  ]);
  rebuild(deckCaption, [deck, extrasAt(deck).title, lookOn(deck)], () => caption(deck));
  rebuild(macros, [nodeAt(`${deck}/macro`), extrasAt(deck).macros], () => macrosOf(deck));
  rebuild(showMacros, [nodeAt("/set/macro"), extrasAt("/set").macros], () => macrosOf("/set"));
  rebuild(section, sections, () => (sections.length > 0 ? sectionTools() : []));
  rebuild(timeline, "fixed", () => timelineTools(timeline));
  rebuild(pace, deck, () => [
    control(`${deck}/speed`, `${name} speed`),
    control(`${deck}/freeze`, `Freeze ${name.toLowerCase()}`),
    control(`${deck}/blend`, `${name} blend`),
  ]);
  rebuild(breeding, [deck, matesFor(deck)], () => breedingTools(deck));
  rebuild(effects, [deck, namesIn(`${deck}/effect`)], () => [
    fold("deck effects", `${name} effects`, () => effectsOf(deck)),
  ]);
}
