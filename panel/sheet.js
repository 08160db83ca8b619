// A live picture with outlines and handles on it, and under it the numbers of the handle in use.
import { caughtUp } from "./connection.js";
import { box, button, element, field, noteFocus } from "./dom.js";
import { createHandle } from "./handle.js";
import { clamp } from "./points.js";
import { livePicture } from "./preview.js";

/** @typedef {import("./points.js").Point} Point */
/** @typedef {import("./handle.js").Grip} Grip */
/** @typedef {{look: string, lines: Point[][]}} Outline */
/** @typedef {{size?: Point, outlines: Outline[], grips: Grip[], first?: Grip}} Drawing */

const SVG = "http://www.w3.org/2000/svg";
// Where the size in pixels is unknown.
const PERCENT = [100, 100];
const PERCENT_STEP = [0.001, 0.001];

/** @param {Outline} outline */
function pathOf({ look, lines }) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("class", look);
  path.setAttribute("d", lines.map((line) => `M${line.map(([x, y]) => [x, 1 - y])}`).join(""));
  return path;
}

/** Left, top, width and height, as an LED wall counts them. @type {(grip: Grip, size: Point) => number[]} */
function numbersOf({ place: [x, y], extent = [] }, size) {
  return [x, 1 - y, ...extent].map((share, i) => Number((share * size[i % 2]).toFixed(1)));
}

/** @type {(text: string, title: string) => HTMLElement} */
function localSwitch(text, title) {
  const made = button(text, title, () => (made.ariaPressed = String(made.ariaPressed !== "true")));
  made.ariaPressed = "false";
  made.className = text.toLowerCase();
  return made;
}

export class Sheet {
  /** @type {Drawing} */
  #drawing = { outlines: [], grips: [] };
  /** @type {Map<string, ReturnType<createHandle>>} */
  #handles = new Map();
  #usedName = "";
  #surface = box("surface");
  #outlines = document.createElementNS(SVG, "svg");
  #caption = element("p", { class: "name" });
  #fine = localSwitch("Fine", "Drag a tenth as far, as with Shift");
  #fields = ["left", "top", "width", "height"].map((name, i) => this.#field(name, i));

  /**
   * @param {string} name
   * @param {() => string} subject Of the preview
   */
  constructor(name, subject) {
    this.picture = livePicture(subject, this.#surface);
    this.#surface.append(this.picture, this.#outlines);
    this.#surface.role = "application";
    this.#surface.ariaLabel = `${name}. The arrow keys move a handle, and Enter goes to its numbers`;
    this.#outlines.setAttribute("viewBox", "0 0 1 1");
    this.#outlines.setAttribute("preserveAspectRatio", "none");
    this.made = box(
      "sheet",
      box("window", this.#surface),
      box("tools", this.#caption, this.#fine, localSwitch("Zoom", "Show it three times as large")),
      box("numbers", ...this.#fields.map(({ label }) => label)),
    );
  }

  /** @returns {Grip | undefined} */
  get used() {
    return this.#handles.get(this.#usedName)?.grip ?? this.#drawing.first;
  }

  /** @param {Pick<Grip, "name" | "choose">} grip It need not be drawn yet */
  use({ name, choose }) {
    this.#fields.forEach(({ input }) => input.blur()); // what was typed is for the last one
    this.#usedName = name;
    choose?.();
    this.draw(this.#drawing);
  }

  isFine() {
    return this.#fine.ariaPressed === "true";
  }

  keyStep() {
    return this.#drawing.size?.map((pixels) => 1 / pixels) ?? PERCENT_STEP;
  }

  askForNumbers() {
    this.#fields[0].input.select();
  }

  /**
   * A handle lasts as long as a grip has its name, and so does a drag.
   * @param {Drawing} drawing
   */
  draw(drawing) {
    this.#drawing = drawing;
    this.#outlines.replaceChildren(...drawing.outlines.map(pathOf));
    const refocus = noteFocus(this.#surface);
    const gone = this.#handles;
    this.#handles = new Map();
    /** @type {Element} */
    let last = this.#outlines;
    for (const grip of drawing.grips) {
      const handle = gone.get(grip.name) ?? createHandle(grip, this);
      this.#handles.set(grip.name, Object.assign(handle, { grip }));
      if (!gone.delete(grip.name)) {
        last.after(handle.made);
      }
      last = handle.made;
    }
    gone.forEach(({ made }) => made.remove());
    if (gone.size > 0) {
      refocus();
    }
    this.#handles.forEach(({ made, grip }) => this.#place(made, grip));
    this.#showNumbers();
  }

  /** @type {(made: HTMLElement, grip: Grip) => void} */
  #place(made, grip) {
    const [left, top, width, height] = numbersOf(grip, [1e4, 1e4]).map(
      (each) => `${clamp(each / 100, -2, 102)}%`,
    );
    Object.assign(made.style, { left, top, width: width ?? "", height: height ?? "" });
    made.className = `handle ${grip.extent ? "area" : grip.tag ? "tag" : "dot"} ${grip.look ?? ""}`;
    made.ariaCurrent = String(grip.name === this.used?.name);
    made.setAttribute(
      "aria-description",
      numbersOf(grip, this.#drawing.size ?? PERCENT).join(", "),
    );
    /** @type {HTMLElement} */ (made.firstChild).dataset.tag = grip.tag ?? "";
  }

  #showNumbers() {
    const { size } = this.#drawing;
    const numbers = this.used ? numbersOf(this.used, size ?? PERCENT) : [];
    this.#caption.textContent = this.used ? `${this.used.name}, in ${size ? "pixels" : "%"}` : "";
    this.#fields.forEach(({ label, input }, i) => {
      label.hidden = i >= numbers.length;
      if (!input.matches(".typed")) {
        input.value = String(numbers[i] ?? "");
      }
    });
  }

  /** @type {(name: string, index: number) => {label: HTMLElement, input: HTMLInputElement}} */
  #field(name, index) {
    const input = element("input", { type: "number", step: "any" });
    input.addEventListener("input", () => input.classList.add("typed"));
    input.addEventListener("change", async () => {
      const [grip, typed] = [this.used, input.valueAsNumber];
      const share = typed / (this.#drawing.size ?? PERCENT)[index % 2];
      input.classList.remove("typed");
      if (grip && Number.isFinite(share)) {
        const wanted = [...grip.place, ...(grip.extent ?? [])];
        wanted[index] = index === 1 ? 1 - share : share;
        await (index < 2 ? grip.moveTo(wanted.slice(0, 2)) : grip.resize?.(wanted.slice(2)));
      }
      await caughtUp();
      this.#showNumbers();
    });
    input.addEventListener("blur", () => input.classList.remove("typed"));
    input.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") {
        input.classList.remove("typed");
        this.#showNumbers();
        this.#handles.get(this.used?.name ?? "")?.made.focus();
      }
    });
    return { label: field(name, input), input };
  }
}
