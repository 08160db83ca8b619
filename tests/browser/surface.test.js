// The server's routes and the shapes of their answers, which tests/surface/routes.tsv promises.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { eventually, Myxo, Panel } from "./myxo.js";

const myxo = new Myxo();
myxo.write("config/myxo/settings.yaml", readFileSync("tests/surface/stage-1/myxo/settings.yaml"));
await myxo.start(
  "tests/surface/bare.yaml",
  "veins",
  "--mapping",
  "tests/surface/format-1/mapping.yaml",
);
after(() => myxo.dispose());
await myxo.playsOn();

// What lies within these is another node, or is between myxo and its own page.
const OPAQUE =
  /^\.(CONTENTS|MYXO\.(?!stage)\w+|DATA\.(?!status)\w+|DATA\.status\.(?!bindings)\w+)$/;

// Each member of the value, as its path and its type.
function shapeOf(value, path = "") {
  if (typeof value !== "object" || value === null || OPAQUE.test(path)) {
    return [`${path}\t${Array.isArray(value) ? "array" : typeof value}`];
  }
  return Object.entries(value).flatMap(([key, member]) =>
    shapeOf(member, Array.isArray(value) ? `${path}[]` : `${path}.${key}`),
  );
}

// Asks again while a picture is being made, or a slow frame keeps the tree from answering.
function answerTo(path, method = "GET", body = undefined) {
  return eventually(async () => {
    const answer = await fetch(new URL(path, myxo.link), { method, body });
    return ![202, 503].includes(answer.status) && answer;
  }, path);
}

async function describe(route, body) {
  const [method, pattern] = route.split(" ");
  const { MYXO } = await (await answerTo("/?MYXO")).json();
  const key = MYXO.set.find(({ name }) => name === "veins").thumbnail;
  const response = await answerTo(pattern.replace("KEY", key), method, body);
  const type = response.headers.get("content-type").split(";")[0];
  const shape = type === "application/json" ? shapeOf(await response.json()) : [];
  return [`${response.status}\t${type}`, ...shape].map((line) => `${route}\t${line}`);
}

async function describeMessages() {
  const { socket } = await new Panel().open(myxo);
  const lines = [];
  const seen = new Set();
  socket.removeAllListeners("message").on("message", (bytes, isBinary) => {
    const message = isBinary ? { COMMAND: "OSC" } : JSON.parse(bytes);
    if (!seen.has(message.COMMAND)) {
      seen.add(message.COMMAND);
      lines.push(...shapeOf(message).map((line) => `WebSocket ${message.COMMAND}\t${line}`));
    }
  });
  const send = (COMMAND, DATA) => socket.send(JSON.stringify({ COMMAND, DATA }));
  send("LISTEN", "/status/frame");
  send("WATCH");
  await eventually(() => seen.has("NEWS") && seen.has("OSC"));
  send("DO", { id: 1, address: "/deck/2/scene", value: "veins" });
  await eventually(() => seen.has("REPLY") && seen.has("PATH_CHANGED"));
  socket.terminate();
  return lines;
}

const ROUTES = `/ /?HOST_INFO /?HTML /master/brightness /master/brightness?VALUE /master?VALUE
  /master/brightness?NOTHING /nowhere /deck/1/blend /tempo/bpm /panel/ /panel/nothing
  /panel/preview/output /panel/preview/deck /panel/preview/projector /panel/preview/canvas
  /panel/preview/display/2 /projector /panel/thumbnail/KEY /panel/seat /panel/upload
  /panel/upload/logo.svg?size=100 /panel/upload/logo.svg?size=99999999999`.split(/\s+/);

test("each route answers as it did when it was released", async () => {
  const logo = readFileSync("tests/surface/night-1/logo.svg", "utf8");
  const found = [];
  for (const route of ROUTES) {
    found.push(...(await describe(`GET ${route}`)));
  }
  found.push(
    ...(await describe("PUT /panel/upload/logo.svg", logo)),
    ...(await describe("PUT /panel/upload/LOGO.svg", `${logo} `)),
    ...(await describe("PUT /panel/upload/logo.svg?replace", `${logo} `)),
    ...(await describe("PUT /panel/upload/logo.exe", logo)),
    ...(await describe("POST /master/brightness", "1")),
    ...(await describeMessages()),
  );
  const promised = readFileSync("tests/surface/routes.tsv", "utf8").split("\n").filter(Boolean);
  const without = (lines, others) =>
    [...new Set(lines)].filter((line) => !others.includes(line)).join("\n");
  const [gone, added] = [without(promised, found), without(found, promised)];
  assert.ok(!gone, `these are gone or changed, which breaks users' programs:\n${gone}`);
  assert.ok(!added, `add these to tests/surface/routes.tsv:\n${added}`);
});
