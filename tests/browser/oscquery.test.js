// The server as other OSCQuery tools see it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import oscquery from "oscquery";
import WebSocket from "ws";
import { encode } from "../../panel/osc.js";
import { Myxo, eventually } from "./myxo.js";

const myxo = new Myxo();
before(() => myxo.start("name", "veins"));
after(() => myxo.dispose());

test("the npm client reads every address that myxo lists", async () => {
  const service = new oscquery.DiscoveredService("127.0.0.1", myxo.port);
  await service.update();
  assert.equal(service.hostInfo.oscPort, Number(myxo.oscPort));
  const listed = execFileSync(process.env.MYXO, ["list", "addresses", "name"], {
    encoding: "utf8",
  });
  const addresses = listed
    .trim()
    .split("\n")
    .map((line) => line.split("\t")[0]);
  const methods = service.flat().filter((method) => method.arguments);
  assert.deepEqual(methods.map((method) => method.full_path).sort(), addresses.sort());

  const described = (address) => methods.find((method) => method.full_path === address).arguments;
  const [{ type, value, range }] = described("/deck/1/layer/mould/physarum/sensor_angle");
  assert.deepEqual([type, value, range.min, range.max], ["f", 24, 2, 150]);
  assert.deepEqual(described("/deck/1/scene")[0].range.vals, ["name", "veins"]);
  assert.equal(described("/pointer/position").length, 2);
});

test("a night's sets and sections are offered by name", async () => {
  const offered = async (address) => (await myxo.get(`${address}?RANGE`)).json().RANGE[0].VALS;
  const night = await new Myxo().start("club-night");
  try {
    assert.ok((await offered("/set/load")).includes("club-night"));
    const { CONTENTS: set } = (await night.get("/set")).json();
    assert.deepEqual(set.section.RANGE[0].VALS.slice(0, 2), ["Warm-up", "Low Tide"]);
    await night.send("/set/next_section");
    await night.reaches("/set/section", "Low Tide");
    assert.equal((await night.get("/deck/1/scene")).json().RANGE[0].VALS[0], "Slow name");
    assert.deepEqual((await night.get("/brand/name?VALUE")).json(), { VALUE: ["Low Tide"] });
    assert.equal((await night.get("/overlay/layer/logo/image/size")).json().TYPE, "f");
  } finally {
    await night.dispose();
  }
});

test("attributes are given one by one, with the proposal's errors", async () => {
  assert.deepEqual((await myxo.get("/master/blackout?VALUE")).json(), { VALUE: [false] });
  assert.deepEqual((await myxo.get("/tempo/bpm?UNIT")).json(), { UNIT: ["time.bpm"] });
  assert.equal((await myxo.get("/tempo/tap?VALUE")).status, 204);
  assert.equal((await myxo.get("/tempo/bpm?COLOUR")).status, 400);
  assert.equal((await myxo.get("/tempo/bpm?")).json().FULL_PATH, "/tempo/bpm");
  assert.equal((await myxo.get("/tempo/bp")).status, 404);
  assert.match((await myxo.get("/?HTML")).body.toString(), /<title>myxo/);
});

test("UNIT has only the proposal's names, and MYXO has every unit as myxo writes it", async () => {
  const names = {
    degrees: "angle.degree",
    s: "time.second",
    ms: "time.ms",
    Hz: "time.hz",
    BPM: "time.bpm",
    dB: "gain.db",
    dBFS: "gain.db",
  };
  const tree = (await myxo.get("/")).json();
  const rows = JSON.parse(
    execFileSync(process.env.MYXO, ["list", "addresses", "name", "--json"], { encoding: "utf8" }),
  );
  assert.ok(rows.some((row) => row.unit === "degrees") && rows.some((row) => row.unit === "%"));
  for (const { name, unit } of rows) {
    const node = name
      .split("/")
      .slice(1)
      .reduce((parent, child) => parent.CONTENTS[child], tree);
    assert.equal(node.MYXO.unit, unit, name);
    assert.deepEqual(node.UNIT, names[unit] && [...node.TYPE].map(() => names[unit]), name);
  }
});

test("a WebSocket sets values, listens, ignores and hears of a new scene", async () => {
  const socket = new WebSocket(`ws://127.0.0.1:${myxo.port}/`);
  const heard = [];
  socket.on("message", (data) => heard.push(data));
  await once(socket, "open");
  const hears = (bytes) => eventually(() => heard.some((data) => data.equals(Buffer.from(bytes))));
  const command = (COMMAND, DATA) => socket.send(JSON.stringify({ COMMAND, DATA }));

  command("LISTEN", "/master/brightness");
  command("LISTEN", "/tempo/offset");
  socket.send(encode("/master/brightness", [0.5]));
  await hears(encode("/master/brightness", [0.5]));
  command("IGNORE", "/master/brightness");
  socket.send("not JSON");
  const message = encode("/master/brightness", [0.25]);
  socket.send(message.slice(0, 9), { fin: false });
  socket.send(message.slice(9));
  await myxo.reaches("/master/brightness", "0.25");
  await myxo.send("/tempo/offset", "f", "8");
  await hears(encode("/tempo/offset", [8]));
  assert.ok(!heard.some((data) => data.equals(Buffer.from(message))));

  await myxo.send("/deck/2/scene", "s", "veins");
  await hears('{"COMMAND":"PATH_CHANGED","DATA":"/"}');
  socket.close();
});
