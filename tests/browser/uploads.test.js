// Files that come in through the panel, shipped thumbnails, and why a page is not let in.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { join } from "node:path";
import { after, before, test } from "node:test";
import WebSocket from "ws";
import { DEVICES, answer, assertAccessible, open, press, says } from "./browser.js";
import { Myxo, eventually } from "./myxo.js";

const MIB = 2 ** 20;
const SCENE = "format: 1\nlayers: {one: {chain: {solid: {}}}}\n";
const PNG = fs.readFileSync("scenes/pictures/emblem.png");
const OTHER_PNG = fs.readFileSync("tests/shaders/red-over-blue.png");
const clip = (size) => Buffer.concat([Buffer.from("\0\0\0 ftypisom"), randomBytes(size - 12)]);

const myxo = new Myxo();
const own = (name) => join(myxo.home, "config/myxo", name);
const listed = (folder) => (fs.existsSync(folder) ? fs.readdirSync(folder).sort() : []);
const drafts = (folder = own("media")) => listed(folder).filter((name) => name.startsWith("."));
const holds = (name, bytes) => assert.ok(fs.readFileSync(own(name)).equals(bytes), name);
const started = (server, ...more) => server.start(server.write("plain.yaml", SCENE), ...more);

before(() => {
  myxo.write("config/myxo/scenes/koi.yaml", SCENE);
  fs.mkdirSync(own("media"));
  return started(myxo, "iris", "doors", "koi", myxo.write("still.png", PNG));
});
after(() => myxo.dispose());

// A PUT whose body is yet to be written.
function begin(name, size, { query = "", headers = {}, server = myxo } = {}) {
  const request = http.request({
    host: "127.0.0.1",
    port: server.port,
    method: "PUT",
    path: `/panel/upload/${encodeURIComponent(name)}${query}`,
    headers: size === undefined ? headers : { "Content-Length": size, ...headers },
    agent: false,
  });
  request.on("error", () => {}).flushHeaders();
  request.result = once(request, "response").then(
    async ([response]) => `${response.statusCode} ${Buffer.concat(await response.toArray())}`,
    (error) => error.code,
  );
  return request;
}

const put = (name, bytes, options) => begin(name, bytes.length, options).end(bytes).result;
const landed = (name) => `200 {"name":"${name}"}`;

// Gives the way to end it. To myxo it is a disk that does not answer.
async function stallDisk(context) {
  const holder = spawn("flock", [own("media"), "sh", "-c", "echo; read line"]);
  await once(holder.stdout, "data");
  context.after(() => holder.stdin.end());
  return () => holder.stdin.end();
}

// As long as any other request may be silent.
async function outlastPatience() {
  const idle = net.connect(myxo.port, "127.0.0.1", () => idle.write("GET / HTTP/1.1\r\nHo"));
  await once(idle.resume(), "close");
}

test("each kind lands whole in its folder, under a safe name", async () => {
  const font = fs.readFileSync(execFileSync("fc-match", ["-f", "%{file}", "DejaVu Sans"]));
  for (const [wish, name, folder, bytes] of [
    ["Zoë + <b>&;=#%.PNG", "Zoë + b-&;=#%.PNG", "media", PNG],
    ["..\\.hidden.png", "hidden.png", "media", PNG],
    ["long.mp4", "long.mp4", "media", clip(40 * MIB + 1)],
    ["sans.ttf", "sans.ttf", "media", font],
    ["mine.fs", "mine.fs", "shaders", fs.readFileSync("shaders/effects/tile.fs")],
  ]) {
    assert.equal(await put(wish, bytes), landed(name));
    holds(`${folder}/${name}`, bytes);
  }
  assert.deepEqual(drafts(), []);
});

test("a wrong kind, size or sender is refused, before the body if that can be told", async () => {
  const before = listed(own("media"));
  for (const [name, size, expected, headers] of [
    ["a.mp4", 512 * MIB + 1, /^413 a.mp4 is over the limit of 512 MiB for a clip$/],
    ["a.png", 2 ** 40, /^413 .* 64 MiB for a picture$/],
    ["a.fs", MIB + 1, /^413 .* 1 MiB for a shader$/],
    ["a.png", 0, /^400 a.png is empty$/],
    ["a.yaml", 9, /^415 a.yaml is not named as a picture/],
    ["?*", 9, /^400 that name/],
    ["../settings.png", 9, /^405/],
    ["a.png", undefined, /^411/], // chunked
    ["a.png", 9, /^403/, { Origin: "http://page.example" }],
    ["a.png", 9, /^403/, { Host: "rebound.example" }],
  ]) {
    const request = begin(name, size, { headers });
    assert.match(await request.result, expected);
    request.destroy();
  }
  for (const [name, bytes] of [
    ["a.png", Buffer.from("<!doctype html><title>Not found</title>")],
    ["a.ttf", PNG],
    ["a.fs", PNG],
    ["a.jpg", clip(8 * MIB)],
  ]) {
    const headers = { Connection: "keep-alive" };
    assert.match(await put(name, bytes, { headers }), /^415 .* but holds something else$/);
  }
  assert.deepEqual(listed(own("media")), before);
});

test("a client that waits for leave to send gets it, or the refusal", async () => {
  const headers = { Expect: "100-continue" };
  const request = begin("polite.png", PNG.length, { headers });
  await once(request, "continue");
  assert.equal(await request.end(PNG).result, landed("polite.png"));
  const second = begin("polite.png", 9, { headers }).on("continue", assert.fail);
  assert.equal(await second.result, "409 polite.png is there already");
  second.destroy();
});

test("nothing is replaced unasked, and what is replaced is kept", async () => {
  const [first, second, third] = [clip(5000), clip(5000), clip(6000)];
  assert.equal(await put("take.mp4", first), landed("take.mp4"));
  assert.equal(await put("take.mp4", first), landed("take.mp4"));
  assert.match(await put("take.mp4", second), /^409/);
  holds("media/take.mp4", first);
  for (const bytes of [second, third, third]) {
    assert.equal(await put("take.mp4", bytes, { query: "?replace" }), landed("take.mp4"));
  }
  holds("media/take.mp4", third);
  assert.deepEqual(listed(own("deleted")), ["take-2.mp4", "take.mp4"]);
  holds("deleted/take.mp4", first);
  holds("deleted/take-2.mp4", second);
});

test("nothing is written through a link, or over a folder", async () => {
  const outside = myxo.write("outside/real.png", PNG);
  fs.symlinkSync(outside, own("media/link.png"));
  fs.symlinkSync(`${outside}.missing`, own("media/dangling.png"));
  for (const name of ["link.png", "dangling.png"]) {
    assert.match(await put(name, OTHER_PNG), /^409/);
    assert.equal(await put(name, OTHER_PNG, { query: "?replace" }), landed(name));
    holds(`media/${name}`, OTHER_PNG);
  }
  assert.deepEqual(listed(join(myxo.home, "outside")), ["real.png"]);
  assert.ok(fs.readFileSync(outside).equals(PNG));
  fs.mkdirSync(own("media/folder.png"));
  assert.match(await put("folder.png", OTHER_PNG, { query: "?replace" }), /^422/);
});

test("of eight uploads to one name one wins, and a ninth is told to wait", async () => {
  const bodies = Array.from({ length: 8 }, () => clip(9000));
  const requests = [];
  for (const body of bodies) {
    requests.push(begin("race.mp4", body.length));
    await eventually(() => drafts().length === requests.length);
  }
  assert.match(await put("ninth.png", OTHER_PNG), /^503 eight uploads/);
  const results = await Promise.all(requests.map((each, index) => each.end(bodies[index]).result));
  assert.deepEqual(results.map((each) => parseInt(each)).sort(), [200, ...Array(7).fill(409)]);
  holds("media/race.mp4", bodies[results.indexOf(landed("race.mp4"))]);
});

test("one that breaks off leaves nothing, and a crash's draft is cleared away", async () => {
  myxo.write("config/myxo/media/.upload-5", "left by a crash");
  const request = begin("half.mp4", MIB);
  request.write(clip(MIB / 2));
  await eventually(() => drafts().join() === ".upload-0");
  assert.ok(!fs.existsSync(own("media/half.mp4")));
  request.destroy();
  await eventually(() => drafts().length === 0);
  assert.ok(!fs.existsSync(own("media/half.mp4")));
});

test("a stalled disk holds up only the upload, and neither it nor a silent phone ends one", async (context) => {
  const [small, large] = [clip(9000), clip(64 * MIB)];
  const silent = begin("silent.mp4", small.length);
  await eventually(() => drafts().length === 1);
  const resume = await stallDisk(context);
  const stalled = begin("stalled.mp4", large.length).end(large);
  for (const byte of [0, 1]) {
    silent.write(small.subarray(byte, byte + 1));
    await outlastPatience();
    await outlastPatience();
  }
  await myxo.playsOn();
  assert.equal((await myxo.get("/panel/main.js")).status, 200);
  assert.ok(!stalled.writableFinished, "myxo took it all into memory");
  resume();
  assert.equal(await stalled.result, landed("stalled.mp4"));
  assert.equal(await silent.end(small.subarray(2)).result, landed("silent.mp4"));
  holds("media/stalled.mp4", large);
});

test("a full or unwritable disk says why, and keeps what it had", async (context) => {
  const server = new Myxo();
  const media = join(server.home, "config/myxo/media");
  fs.mkdirSync(media, { recursive: true });
  server.write("config/myxo/deleted", "in the way");
  server.write("config/myxo/shaders", "in the way");
  const real = process.env.MYXO;
  process.env.MYXO = server.write(
    "on-small-disk",
    `#!/bin/sh\nexec unshare --map-root-user --mount sh -c \\
      'mount -t tmpfs -o size=4m none "${media}" && exec "$0" "$@"' "${real}" "$@"\n`,
  );
  fs.chmodSync(process.env.MYXO, 0o755);
  await started(server).finally(() => (process.env.MYXO = real));
  context.after(() => server.dispose());
  const disk = `/proc/${server.child.pid}/root${media}`;
  const options = { server, query: "?replace", headers: { Connection: "keep-alive" } };

  assert.match(await begin("a.mp4", 5 * MIB, options).result, /^507 a.mp4 .*No space left/);
  const overtaken = begin("a.mp4", 3 * MIB, options);
  await eventually(() => drafts(disk).length === 1);
  assert.equal(await put("b.mp4", clip(2 * MIB), options), landed("b.mp4"));
  assert.match(await overtaken.end(clip(3 * MIB)).result, /^507 a.mp4 .*No space left/);
  assert.match(await put("b.mp4", clip(99), options), /^507 b.mp4 was not saved: .*deleted/);
  assert.deepEqual(listed(disk), ["b.mp4"]);
  assert.equal(fs.statSync(join(disk, "b.mp4")).size, 2 * MIB);
  assert.match(await put("a.fs", Buffer.from("//"), options), /^507 a.fs was not saved: Not a dir/);
});

// Calling it again rebuilds the button.
function placeButton(page) {
  return page.evaluate(async () => {
    const { uploadButton } = await import("/panel/upload.js");
    const { document } = globalThis;
    globalThis.landed ??= [];
    document.querySelector("#trial")?.remove();
    const made = uploadButton("test", "Bring in", ["picture", "clip"], (name) =>
      globalThis.landed.push(name),
    );
    document.querySelector("#play").prepend(Object.assign(made, { id: "trial" }));
  });
}

async function choose(page, files, activate = press) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    activate(page.getByRole("button", { name: "Bring in" })),
  ]);
  await placeButton(page);
  await chooser.setFiles(Object.entries(files).map(([name, bytes]) => myxo.write(name, bytes)));
}

for (const [device, settings] of Object.entries(DEVICES)) {
  test(`${device}: the button uploads, asks, refuses and cancels, though it is rebuilt`, async (context) => {
    const page = await open(myxo, settings);
    context.after(() => page.close());
    await placeButton(page);
    const name = `${device}.png`;
    const activate = device === "laptop" ? (button) => button.press("Enter") : press;
    await choose(page, { "notes.txt": "text", [name]: PNG }, activate);
    await says(page, `notes.txt is not a picture or clip. Uploaded ${name}`);

    await choose(page, { [name]: OTHER_PNG });
    await answer(page, "Cancel");
    await says(page, "left as it is");
    holds(`media/${name}`, PNG);
    await choose(page, { [name]: OTHER_PNG });
    await answer(page, "Replace");
    await says(page, `Uploaded ${name}`);
    holds(`media/${name}`, OTHER_PNG);

    await choose(page, { "wrong.png": clip(24 * MIB) }); // refused while it is being sent
    await says(page, "wrong.png is named as a picture is, but holds something else");

    const resume = await stallDisk(context);
    await choose(page, { "unwanted.mp4": clip(24 * MIB), "next.png": PNG });
    await page.waitForFunction(() => globalThis.document.querySelector("#trial progress").value);
    await placeButton(page);
    await page.getByRole("progressbar").waitFor();
    await assertAccessible(page);
    await activate(page.getByRole("button", { name: "Cancel unwanted.mp4" }));
    await says(page, "unwanted.mp4 was not uploaded: cancelled");
    resume();
    assert.deepEqual(await page.evaluate(() => globalThis.landed), [name, name]);
  });
}

test("the page does not send a file that is too large", async (context) => {
  const page = await open(myxo);
  context.after(() => page.close());
  const methods = [];
  page.on("request", (request) => methods.push(request.method()));
  await placeButton(page);
  await choose(page, { "huge.png": Buffer.alloc(64 * MIB + 1) });
  await says(page, "huge.png is over the limit of 64 MiB for a picture");
  assert.ok(!methods.includes("PUT"));
});

async function thumbnailOf(name) {
  const { thumbnail } = (await myxo.get("/")).json().MYXO.set.find((each) => each.name === name);
  return myxo.get(`/panel/thumbnail/${thumbnail}`);
}

// The parts of a demo are in no library.
test("every shipped scene has a thumbnail, and every thumbnail a scene", () => {
  const stems = (folder, ending) =>
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(ending) && !/^(sets|demos\/[^/]+)\//.test(name))
      .map((name) => name.slice(0, -ending.length))
      .sort();
  assert.deepEqual(stems("scenes/thumbnails", ".jpg"), stems("scenes", ".yaml"));
});

test("a shipped scene's thumbnail is served, but not for a user's scene of its name", async () => {
  const shipped = (name) => fs.readFileSync(`scenes/thumbnails/${name}.jpg`);
  const served = (name) =>
    eventually(async () => {
      const { status, body } = await thumbnailOf(name);
      return status === 200 && body;
    });
  assert.ok((await served("iris")).equals(shipped("iris")));
  assert.ok((await served("doors")).equals(shipped("overlays/doors")));
  assert.ok(!(await served("koi")).equals(shipped("koi")));

  const before = await served("still.png");
  myxo.write("still.png", OTHER_PNG);
  assert.ok(!(await served("still.png")).equals(before));
});

const shows = (page, text) => page.locator("#offline:visible", { hasText: text }).waitFor();

test("a ninth tab says why it waits, and comes in when another leaves", async (context) => {
  const page = await open(myxo, DEVICES.phone);
  context.after(() => page.close());
  await page.goto("about:blank");
  const sockets = [];
  context.after(() => sockets.forEach((each) => each.terminate()));
  await eventually(async () => {
    const socket = new WebSocket(`ws://127.0.0.1:${myxo.port}/`);
    await once(socket, "open").then(
      () => sockets.push(socket),
      () => {},
    );
    return sockets.length === 8;
  });
  await page.goto(myxo.link.href);
  await shows(page, "Eight panels are open already");
  await assertAccessible(page);
  sockets.pop().terminate();
  await page.locator("body:not(.offline)").waitFor();
});

test("after a restart with --lan the page asks for the link, and takes no keys meanwhile", async (context) => {
  const server = await started(new Myxo());
  context.after(() => server.dispose());
  const page = await open(server);
  context.after(() => page.close());
  const blackout = page.locator('#bar [data-address="/master/blackout"]');
  const isFocused = (control) => control.evaluate((each) => each.matches(":focus-within"));
  await blackout.focus();
  await server.stop();
  await shows(page, "Waiting for myxo…");
  await started(server, "--lan", "--panel-port", String(server.port));
  await shows(page, "This needs the token. Use the link that myxo printed.");
  await page.keyboard.press("Tab");
  assert.ok(!(await isFocused(page.locator("#bar"))) && !(await isFocused(page.locator("main"))));
  assert.match(await put("a.png", OTHER_PNG, { server }), /^403/);
  const query = server.link.search;
  assert.equal(await put("a.png", OTHER_PNG, { server, query }), landed("a.png"));

  await page.request.get(server.link.href); // as another tab would, which shares the cookie
  await page.locator("body:not(.offline)").waitFor();
  assert.ok(await isFocused(blackout));
});
