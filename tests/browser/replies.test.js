// Commands with replies, over the WebSocket.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Myxo, Panel } from "./myxo.js";

const myxo = new Myxo();
const WORDS = "/deck/1/layer/a/text/text";
let panel;

async function isRefused(pending, why) {
  const { done, note } = await pending;
  assert.match(note, why);
  assert.equal(done, false);
}

before(async () => {
  await myxo.start(myxo.write("words.yaml", "layers: {a: {chain: {text: {text: hello}}}}"));
  panel = await new Panel().open(myxo);
});
after(() => myxo.dispose());

test("a number, a list and a text are set by the time of their replies", async () => {
  for (const [address, value] of [
    ["/master/brightness", 0.5],
    ["/pointer/position", [0.25, 0.75]],
    [WORDS, "é".repeat(2047) + "!"],
  ]) {
    assert.equal((await panel.do(address, value)).done, true, address);
    assert.deepEqual((await myxo.get(`${address}?VALUE`)).json().VALUE, [value].flat());
  }
});

test("the show's refusals say why", async () => {
  await isRefused(panel.do("/master/brightnes", 1), /did you mean 'brightness'/);
  await isRefused(panel.do("/deck/1/edit/add_layer", "nonesuch"), /nonesuch/);
  await isRefused(panel.do("/deck/1/redo"), /nothing to redo/);
  await isRefused(panel.do("/pointer/position", [1, 2, 3, 4, 5]), /position/);
});

test("a malformed command is refused", async () => {
  for (const value of [true, null, {}, [1, "two"]]) {
    await isRefused(panel.do("/master/brightness", value), /a text, a number or a list/);
  }
  for (const address of [undefined, 5, "master", "/x".repeat(500)]) {
    await isRefused(panel.do(address), /address/);
  }
  for (const id of [undefined, "seven", -1, 1.5, 2 ** 32]) {
    await isRefused(panel.send({ id, address: "/tempo/tap" }), /the id must be/);
  }
  await isRefused(panel.send(), /the id must be/);
  await isRefused(panel.do(WORDS, "x".repeat(4096)), /limit of 4095 bytes/);
});

test("a snapshot's reply is the disk's: a refusal, or the name of a file that is there", async () => {
  const folder = join(myxo.home, "config/myxo/scenes");
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "a file in its place stops even root");
  await isRefused(panel.do("/deck/1/snapshot"), /config\/myxo\/scenes/);
  rmSync(folder);
  const { done, note } = await panel.do("/deck/1/snapshot");
  assert.ok(done, note);
  assert.match(readFileSync(join(folder, `${note.match(/words-\d+/)}.yaml`), "utf8"), /layers/);
});

test("learning is answered once the mapping is saved, or it is cancelled", async () => {
  const cancelled = panel.do("/learn/arm", "/master/blackout");
  await panel.do("/learn/cancel");
  await isRefused(cancelled, /cancelled/);

  const learned = panel.do("/learn/arm", "/master/blackout");
  await myxo.reaches("/learn/arm", "/master/blackout");
  const saved = learned.then(() =>
    existsSync(join(myxo.home, "config/myxo/mappings/learned-osc.yaml")),
  );
  await myxo.send("/pad/pad", "f", "1");
  await myxo.send("/pad/pad", "f", "0");
  assert.equal((await learned).done, true);
  assert.ok(await saved);
});

test("no other client hears a reply, not even the next in the same seat", async () => {
  const [leaver, other] = [await new Panel().open(myxo), await new Panel().open(myxo)];
  leaver.do("/learn/arm", "/master/brightness");
  await myxo.reaches("/learn/arm", "/master/brightness");
  leaver.socket.close();
  await once(leaver.socket, "close");
  const next = await new Panel().open(myxo);
  await panel.do("/learn/cancel");
  for (const each of [other, next]) {
    await each.send({ id: 99, address: "/tempo/offset", value: 0 });
    assert.deepEqual(
      each.replies.map(({ id }) => id),
      [99],
    );
    each.socket.close();
  }
});

test("each of a burst is answered once", async () => {
  const hasty = await new Panel().open(myxo);
  const burst = Array.from({ length: 5000 }, (_, index) =>
    hasty.do("/tempo/offset", index % 2 ? 0 : {}),
  );
  assert.equal((await Promise.all(burst)).filter(({ done }) => done).length, 2500);
  await hasty.do("/tempo/offset", 0);
  assert.equal(hasty.replies.length, 5001);
});
