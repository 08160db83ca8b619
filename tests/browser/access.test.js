// Who is let in, what a request can reach, and clients that behave badly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { open as openFile } from "node:fs/promises";
import net from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";
import WebSocket from "ws";
import { Myxo, eventually } from "./myxo.js";

const myxo = new Myxo();
const OWN_SCENE = "format: 1\nlayers: {one: {chain: {solid: {}}}}\n";
// On a loaded machine, the first frame can take longer than a request waits for it.
const answers = (server, path = "/") =>
  eventually(async () => (await server.get(path)).status === 200);
before(async () => answers(await myxo.start(myxo.write("own.yaml", OWN_SCENE), "veins")));
after(() => myxo.dispose());

// The socket, or the status that refused it.
function dial(server, path = "/", headers = {}) {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`ws://127.0.0.1:${server.port}${path}`, { headers });
    socket.on("open", () => resolve(socket));
    socket.on("unexpected-response", (request, response) => resolve(response.statusCode));
    socket.on("error", reject);
  });
}

// A panel that has just left may not have given up its seat yet.
function takeSeat() {
  return eventually(async () => {
    const socket = await dial(myxo);
    return socket !== 503 && socket;
  });
}

async function admits(server, path, headers) {
  const [{ status }, socket] = [await server.get(path, headers), await dial(server, path, headers)];
  socket.terminate?.();
  assert.deepEqual([status, socket === 403], status === 403 ? [403, true] : [200, false]);
  return status === 200;
}

// From the kernel's own table of listening sockets.
function boundTo(protocol, port) {
  const hex = Number(port).toString(16).toUpperCase().padStart(4, "0");
  const listening = new RegExp(`: (\\w{8}):${hex} 00000000:0000`);
  return { "0100007F": "loopback", "00000000": "all" }[
    readFileSync(`/proc/net/${protocol}`, "utf8").match(listening)[1]
  ];
}

test("it listens on loopback, and refuses a foreign Host or Origin", async () => {
  assert.equal(boundTo("tcp", myxo.port), "loopback");
  assert.ok(await admits(myxo, "/", { Origin: `http://127.0.0.1:${myxo.port}` }));
  assert.ok(await admits(myxo, "/", { Host: `localhost:${myxo.port}` }));
  for (const Host of ["rebound.example", "localhost.example", "127.0.0.1.example:80"]) {
    assert.ok(!(await admits(myxo, "/", { Host })), Host);
  }
  for (const Origin of [
    "http://page.example",
    "null",
    "http://127.0.0.1:1",
    `http://127.0.0.1:${myxo.port}.example`,
  ]) {
    assert.ok(!(await admits(myxo, "/", { Origin })), Origin);
  }
});

test("a WebSocket may name any subprotocol", async () => {
  for (const offer of [["chat"], ["v2.chat-room", "oscquery"], ["oscquery"], []]) {
    const socket = new WebSocket(`ws://127.0.0.1:${myxo.port}/`, offer);
    await once(socket, "open");
    assert.equal(socket.protocol, offer[0] ?? "");
    socket.send(JSON.stringify({ COMMAND: "WATCH" }));
    await once(socket, "message");
    socket.close();
    await once(socket, "close");
  }
});

test("a stalled cache holds up only its thumbnail", { timeout: 90_000 }, async () => {
  const key = (await myxo.get("/")).json().MYXO.set[0].thumbnail;
  const folder = join(myxo.home, "cache/myxo/thumbnails");
  const path = join(folder, `${key}.jpg`);
  mkdirSync(folder, { recursive: true });
  execFileSync("mkfifo", [path]);
  const stalled = myxo.get(`/panel/thumbnail/${key}`);
  const pipe = await openFile(path, "w"); // which opens once myxo is reading
  assert.equal((await myxo.get("/master/blackout")).status, 200);
  assert.equal((await stalled).status, 202);
  rmSync(path);
  writeFileSync(path, "cached");
  await pipe.close();
  assert.equal((await myxo.get(`/panel/thumbnail/${key}`)).body.toString(), "cached");
});

test("with --lan all needs the token, which outlives a restart, and OSC stays closed", async (context) => {
  const open = await new Myxo().start("veins", "--lan");
  context.after(() => open.dispose());
  const token = open.link.searchParams.get("token");
  await answers(open, `/?token=${token}`);
  assert.match(token, /^[0-9a-f]{32}$/);
  assert.deepEqual([boundTo("tcp", open.port), boundTo("udp", open.oscPort)], ["all", "loopback"]);
  await eventually(() => open.log.includes("█▀▀▀▀▀█") || open.log.includes("█ ▄▄▄▄▄ █"));

  const wrong = [token.slice(0, -1), `${token}0`, "0".repeat(32), ""].map(
    (each) => `/?token=${each}`,
  );
  for (const path of [
    "/",
    "/?HOST_INFO",
    "/panel/",
    "/panel/main.js",
    "/panel/preview/output",
    ...wrong,
  ]) {
    assert.ok(!(await admits(open, path)), path);
  }
  assert.ok(await admits(open, `/?token=${token}`));
  assert.equal((await open.get(`/?token=${token}&HOST_INFO`)).json().NAME, "myxo");
  const [cookie] = (await open.get(`/panel/?token=${token}`)).headers["set-cookie"];
  assert.match(cookie, /HttpOnly; SameSite=Strict/);
  const Cookie = cookie.split(";")[0];
  assert.ok(await admits(open, "/", { Cookie }));
  assert.ok(await admits(open, "/", { Cookie: `other=${"x".repeat(8000)}; ${Cookie}; last=1` }));
  assert.ok(!(await admits(open, "/", { Cookie: `${Cookie}0` })));
  assert.ok(!(await admits(open, "/", { Cookie, Origin: "http://page.example" })));
  assert.ok(!(await admits(open, "/", { Cookie, Host: "rebound.example" })));

  assert.equal(statSync(join(open.home, "state/myxo/panel-token")).mode & 0o777, 0o600);
  await open.stop();
  await open.start("veins", "--lan");
  assert.equal(open.link.searchParams.get("token"), token);
});

test("no path reaches a file but the page's own", async () => {
  const secret = myxo.write("cache/myxo/secret.jpg", "SECRET");
  assert.equal(
    (await myxo.get("/panel/main.js")).headers["content-type"],
    "application/javascript",
  );
  const climbs = [
    "../README.md",
    "..%2fREADME.md",
    "%2e%2e/README.md",
    "..\\README.md",
    "main.js/../../README.md",
  ];
  const thumbnails = ["../secret", "..%2fsecret", "%2e%2e%2fsecret.jpg", secret].map(
    (name) => `thumbnail/${name}`,
  );
  for (const path of [
    secret,
    "/README.md",
    ...[...climbs, ...thumbnails, secret].map((name) => `/panel/${name}`),
  ]) {
    const { status, body } = await myxo.get(path);
    assert.equal(status, 404, path);
    assert.doesNotMatch(body.toString(), /SECRET|# myxo/);
  }
  for (const method of ["PUT", "POST", "DELETE", "HEAD", "OPTIONS"]) {
    assert.equal((await myxo.get("/panel/main.js", {}, method)).status, 405);
  }
});

test("one connection serves many requests, in HTTP/1.1 even if more is offered", async () => {
  const request = (path, more = "") => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${more}\r\n`;
  const offer =
    "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n";
  const socket = net.connect(myxo.port, "127.0.0.1").setEncoding("utf8");
  let heard = "";
  socket.on("data", (text) => (heard += text));
  for (const [asked, ending] of [
    [request("/master/blackout?VALUE", offer), '{"VALUE":[false]}'],
    [request("/panel/"), "</html>\n"],
    [request("/nothing"), "There is no such address."],
  ]) {
    socket.write(asked);
    await eventually(() => heard.endsWith(ending), ending);
  }
  assert.deepEqual(heard.match(/(?<=HTTP\/1\.1 )\d+/g), ["200", "200", "404"]);
  for (const header of [/cache-control: no-store/gi, /nosniff/g, /frame-ancestors 'none'/g]) {
    assert.equal(heard.match(header).length, 3);
  }
  socket.write("CONNECT localhost:1 HTTP/1.1\r\nHost: localhost\r\n\r\n");
  await once(socket, "close");
});

test("a long request or frame is cut off, and a ninth panel turned away", async () => {
  const { status } = await myxo
    .get("/", { Filler: "x".repeat(20_000) })
    .catch(() => ({ status: 413 }));
  assert.ok(status >= 400);

  const socket = await dial(myxo);
  socket._socket.write(Buffer.from([0x82, 0xff, 0, 0, 0, 0, 0x40, 0, 0, 0, 0, 0, 0, 0])); // announces 1 GiB
  await once(socket, "close");

  const piecemeal = await takeSeat();
  piecemeal.send("x".repeat(10_000), { fin: false });
  piecemeal.send("x".repeat(10_000));
  await once(piecemeal, "close");

  const sockets = [];
  while (sockets.length < 8) {
    sockets.push(await takeSeat());
    sockets.at(-1).ping();
    await once(sockets.at(-1), "pong");
  }
  assert.equal(await dial(myxo), 503);
  sockets.forEach((each) => each.terminate());
  await myxo.playsOn();
});

test("stalled clients hold up neither the picture nor another panel, and are dropped", async () => {
  const [stalled, lively] = [await takeSeat(), await takeSeat()];
  let bulletins = 0;
  lively.on("message", () => bulletins++);
  [stalled, lively].forEach((each) => each.send(JSON.stringify({ COMMAND: "WATCH" })));
  stalled.pause();
  const halfAsked = net.connect(myxo.port, "127.0.0.1", () =>
    halfAsked.write("GET / HTTP/1.1\r\nHo"),
  );
  const cutOff = once(halfAsked.resume(), "close");

  // Each change of scene sends every value, until no buffer on the way has room. It still talks, so
  // only the blocked write can end it.
  let isDropped = false;
  stalled._socket.on("error", () => (isDropped = true));
  for (let round = 0; !isDropped; round++) {
    assert.ok(round < 600, "it was never dropped");
    const before = bulletins;
    await myxo.send("/deck/2/scene", "s", round % 2 ? "none" : "veins");
    await myxo.playsOn();
    await eventually(() => bulletins > before);
    stalled.ping(() => {});
    isDropped ||= stalled.readyState !== WebSocket.OPEN;
  }
  await cutOff;
  lively.terminate();
  stalled.terminate();
});
