// The mixer: previews, the four decks, and the selected deck's macros and breeding.
import { command } from "./commands.js";
import { chooser, control } from "./controls.js";
import { box, button, element, part, rebuild, spoken } from "./dom.js";
import { preview } from "./preview.js";
import { extrasAt, news, nodeAt, selectedDeck, valueAt, watch } from "./show.js";

const deckCaption = element("span");
const macros = box("macros");
const breeding = box("breeding");
const note = element("p", { "aria-live": "polite" });
let overruled = "";

// The deck's note tells of what other hands did, and of offspring that were taken back.
function drawNote() {
  const text = String(valueAt(`${selectedDeck()}/note`) ?? "");
  note.textContent = text === overruled ? "" : text;
}

// It says "saved" before the disk has answered, so it must not outlast a refusal.
news.addEventListener("refused", async () => {
  const answer = await fetch(`${selectedDeck()}/note?VALUE`)
    .then((response) => response.json())
    .catch(() => undefined);
  overruled = answer?.VALUE[0] ?? "";
  drawNote();
});

/** @param {string} number */
function deckStrip(number) {
  const address = `/deck/${number}`;
  const name = element("span");
  const select = control(`${address}/select`, "");
  select.append(element("b", {}, number), name);
  const strip = box(
    "deck",
    select,
    control(`${address}/opacity`, `Deck ${number} opacity`),
    control(`${address}/blend`, `Deck ${number} blend`),
    button("✕", `Empty deck ${number}`, () => command(`${address}/scene`, "none")),
  );
  watch(`${address}/scene`, strip, ({ value }) => {
    name.textContent = value[0] === "none" ? "empty" : String(value[0]);
    strip.classList.toggle("empty", value[0] === "none");
  });
  watch("/status/selected", strip, ({ value }) =>
    select.setAttribute("aria-pressed", String(String(value[0]) === number)),
  );
  return strip;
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
  const line = box("note", note);
  watch(`${deck}/note`, line, drawNote);
  return [
    control(`${deck}/mutate`, "Mutate"),
    control(`${deck}/mutation`, "by"),
    control(`${deck}/cross`, "Cross"),
    chooser(nodeAt(`${deck}/mate`), "with", matesFor(deck)),
    control(`${deck}/undo`, "Undo"),
    control(`${deck}/redo`, "Redo"),
    control(`${deck}/snapshot`, "Snapshot"),
    line,
  ];
}

export function drawPlay() {
  const deck = selectedDeck();
  const { title, macros: names = [], edited } = extrasAt(deck);
  rebuild(part("play"), "fixed", () => [
    box("previews", preview("output", "Output"), preview("deck", deckCaption)),
    box("decks", ...Object.keys(nodeAt("/deck").CONTENTS ?? {}).map(deckStrip)),
    macros,
    breeding,
  ]);
  deckCaption.textContent = `Deck ${deck.at(-1)}${title ? ` · ${title}` : ""}${edited ? " (edited)" : ""}`;
  rebuild(macros, [deck, nodeAt(`${deck}/macro`), names], () =>
    names.map((name, index) => control(`${deck}/macro/${index + 1}`, spoken(name))),
  );
  rebuild(breeding, [deck, matesFor(deck)], () => breedingTools(deck));
}
