// What is wrong now: the whole list, and each problem in the place where it happened.
import { button, card, element, hint, part, rebuild, toast } from "./dom.js";
import { inPageWords, nameOf } from "./names.js";
import { news, nodeAt, show, watchStatus } from "./show.js";
import { openView } from "./views.js";

/** @typedef {import("./show.js").Status["problems"][number]} Problem */

// All of a path but its last folder and its name.
const LONG_PATH = /(?<![^\s('"])(?:\/[^\s/]+){2,}(?=\/[^\s/]+\/[^\s/])/g;
// It comes and goes with the music, and mends itself.
const QUIET_KIND = "quality";
// A node that the tree does not list, as in a scene that is still to come in.
const UNNAMED = "A layer";

const list = element("ul", { id: "problems", tabindex: "-1", "aria-label": "Problems" });
const allWell = hint("Nothing is wrong");
const count = button("", "Show what is wrong", () => {
  openView("status");
  list.focus();
  list.parentElement?.scrollIntoView({ block: "nearest" });
});
count.id = "problem-count";
count.hidden = true;

/** @type {Set<string> | undefined} Those that a page finds as it opens are not news */
let known;
/** @type {{problem: Problem, words: string, text: string} | undefined} */
let announced;

/**
 * The address of the node that a subject names, if it is in a chain below `within`.
 * @param {string} subject
 * @param {import("./show.js").TreeNode} within
 * @returns {string | undefined}
 */
function addressOfNode(subject, { FULL_PATH: address, MYXO: extras = {}, CONTENTS = {} }) {
  const chains = [
    { place: `${address}/effect`, chain: extras.chain ?? [] },
    ...(extras.layers ?? []).map(({ name, chain }) => ({
      place: `${address}/layer/${name}`,
      chain,
    })),
  ];
  return [
    ...chains.flatMap(({ place, chain }) =>
      chain.filter(({ id }) => subject === `node/${id}`).map(({ name }) => `${place}/${name}`),
    ),
    ...Object.values(CONTENTS).map((child) => child.CONTENTS && addressOfNode(subject, child)),
  ].find(Boolean);
}

/** @param {Problem} problem */
function placeOf({ subject }) {
  if (subject.startsWith("node/")) {
    const address = addressOfNode(subject, show.tree);
    return address ? nameOf(address) : UNNAMED;
  }
  const isAddress = subject.startsWith("/") && Object.keys(nodeAt(subject)).length > 1;
  return isAddress ? nameOf(subject) : subject.replace(/^.*\/(?=[^/]+\/[^/]+$)/, "…/");
}

/** @param {Problem} problem Its place is shown beside it, so a file need not be named again */
function wordsOf({ subject, text }) {
  const lines = text.trim().split("\n");
  const own = lines.map((line) =>
    line.startsWith(`${subject}:`)
      ? line.slice(subject.length + 1).replace(/^(\d+):\d+:/, "line $1:")
      : line,
  );
  return own.map((line) => inPageWords(line.trim()).replace(LONG_PATH, "…")).join("\n");
}

function announce() {
  const { problems } = show.status;
  const fresh = problems.filter(
    (each) => known && !known.has(JSON.stringify(each)) && each.kind !== QUIET_KIND,
  );
  known = new Set(problems.map((each) => JSON.stringify(each)));
  if (fresh.length > 0) {
    const more = fresh.length > 1 ? ` (and ${fresh.length - 1} more)` : "";
    const words = `: ${wordsOf(fresh[0]).split("\n")[0]}${more}`;
    announced = { problem: fresh[0], words, text: placeOf(fresh[0]) + words };
    toast(announced.text);
  }
}

// A node's problem can come ahead of the tree that names the node.
function nameAnnounced() {
  if (announced?.text.startsWith(UNNAMED) && part("toast").textContent === announced.text) {
    part("toast").textContent = placeOf(announced.problem) + announced.words;
  }
}

function draw() {
  const { problems } = show.status;
  const rows = problems.map((each) => [placeOf(each), wordsOf(each), each.text]);
  rebuild(list, rows, () =>
    rows.map(([place, words, whole]) =>
      element(
        "li",
        { title: whole },
        element("b", {}, place),
        element("p", { class: "problem" }, words),
      ),
    ),
  );
  count.textContent = `${problems.length} problem${problems.length === 1 ? "" : "s"}`;
  count.hidden = problems.length === 0;
  allWell.hidden = problems.length > 0;
}

news.addEventListener("shape", draw);
news.addEventListener("shape", nameAnnounced);
news.addEventListener("status", draw);
news.addEventListener("status", announce);

/** @param {string} subject A file's path, an address, or "node/" and a node's id */
export function problemsOf(subject) {
  const made = element("p", { class: "problem", role: "status" });
  watchStatus(made, () => {
    const own = show.status.problems.filter((each) => each.subject === subject);
    const text = own.map(wordsOf).join("\n");
    if (made.textContent !== text) {
      made.textContent = text;
    }
  });
  return made;
}

// For the top of the Status view.
export function problemsCard() {
  return card("Problems", list, allWell);
}

// For the top bar.
export function problemsButton() {
  return count;
}
