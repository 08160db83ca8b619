// The line to myxo, which is dialled again whenever it drops.
import { part, pause } from "./dom.js";
import { encode } from "./osc.js";
import { news, show, takeReadings } from "./show.js";

const RETRY_MS = 700;
// myxo sends news many times a second, so this much silence means that the line is dead.
const SILENCE_MS = 6000;
const MOST_LOG_LINES = 60;

/** @type {WebSocket | undefined} */
let socket;
/** @type {Promise<void> | undefined} */
let fetchingTree;
let isTreeOutdated = false;
/** @type {Element | null} */
let focusedBefore = null;

/** @typedef {{outcome: "done" | "refused" | "unknown", note: string}} Reply */
/** @type {Map<number, (reply: Reply) => void>} */
const awaited = new Map();
let lastId = 0;

/**
 * For a value that is being dragged, which needs no reply.
 * @param {string} address
 * @param {(number | string)[]} values
 */
export function send(address, ...values) {
  if (socket?.readyState === WebSocket.OPEN) {
    socket.send(encode(address, values));
  }
}

/**
 * @param {string} address
 * @param {string | number | number[]} [value]
 * @returns {Promise<Reply>}
 */
export function ask(address, value) {
  return new Promise((resolve) => {
    if (socket?.readyState === WebSocket.OPEN) {
      awaited.set(++lastId, resolve);
      socket.send(JSON.stringify({ COMMAND: "DO", DATA: { id: lastId, address, value } }));
    } else {
      resolve({ outcome: "refused", note: "myxo is not connected, so nothing was sent" });
    }
  });
}

// Until the values show all that has been replied to. The first news after a reply may be older.
export async function caughtUp() {
  for (let count = 0; count < 2; count++) {
    await new Promise((resolve) => news.addEventListener("values", resolve, { once: true }));
  }
}

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  const focused = document.activeElement;
  document.body.classList.toggle("offline", isOffline);
  for (const each of document.querySelectorAll("body > :is(header, main)")) {
    each.toggleAttribute("inert", isOffline);
  }
  if (isOffline && focused !== document.body) {
    focusedBefore = focused;
  } else if (!isOffline && focusedBefore instanceof HTMLElement) {
    focusedBefore.focus({ preventScroll: true });
    focusedBefore = null;
  }
}

// A browser does not tell the page why a WebSocket was refused, so it asks.
async function showReason() {
  const refusal = await fetch("/panel/seat", { signal: AbortSignal.timeout(SILENCE_MS) })
    .then((response) => response.text())
    .catch(() => "");
  const isRemote = !["localhost", "127.0.0.1"].includes(location.hostname);
  const reason =
    refusal || `Waiting for myxo…${isRemote ? " It must run with --lan, on this network." : ""}`;
  if (part("offline").textContent !== reason) {
    part("offline").textContent = reason; // which a screen reader says each time
  }
}

export function fetchTree() {
  isTreeOutdated = true;
  fetchingTree ??= fetchWhileOutdated().finally(() => (fetchingTree = undefined));
  return fetchingTree;
}

async function fetchWhileOutdated() {
  while (isTreeOutdated && socket?.readyState === WebSocket.OPEN) {
    isTreeOutdated = false;
    const tree = await fetch("/")
      .then((response) => response.json())
      .catch(() => undefined);
    if (tree) {
      show.tree = tree;
      showOffline(socket.readyState !== WebSocket.OPEN);
      news.dispatchEvent(new Event("shape"));
    } else {
      isTreeOutdated = true;
      await pause(RETRY_MS);
    }
  }
}

/** @param {string} text */
function hear(text) {
  const { COMMAND: command, DATA: data } = JSON.parse(text);
  if (command === "PATH_CHANGED") {
    fetchTree();
  } else if (command === "REPLY") {
    awaited.get(data.id)?.({ outcome: data.done ? "done" : "refused", note: data.note });
    awaited.delete(data.id);
  } else if (command === "NEWS") {
    takeReadings(data.values);
    news.dispatchEvent(new CustomEvent("values", { detail: Object.keys(data.values) }));
    if (data.status) {
      show.status = data.status;
      news.dispatchEvent(new Event("status"));
    }
    if (data.profile) {
      show.profile = data.profile;
      news.dispatchEvent(new Event("profile"));
    }
    if (data.log.length > 0) {
      show.log = [...show.log, ...data.log].slice(-MOST_LOG_LINES);
      news.dispatchEvent(new Event("log"));
    }
  }
}

export function connect() {
  const line = new WebSocket(`ws://${location.host}/`);
  socket = line;
  const hangUp = () => {
    clearTimeout(silence);
    line.onclose = line.onmessage = null;
    line.close();
    for (const resolve of awaited.values()) {
      resolve({ outcome: "unknown", note: "the connection was lost, so the outcome is unknown" });
    }
    awaited.clear();
    showOffline(true);
    showReason();
    setTimeout(connect, RETRY_MS);
  };
  let silence = setTimeout(hangUp, SILENCE_MS);
  line.onopen = () => {
    show.log = [];
    line.send(JSON.stringify({ COMMAND: "WATCH" }));
    fetchTree();
  };
  line.onmessage = ({ data }) => {
    clearTimeout(silence);
    silence = setTimeout(hangUp, SILENCE_MS);
    hear(data);
  };
  line.onclose = hangUp;
}
