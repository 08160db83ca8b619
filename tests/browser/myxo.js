// A real myxo for a test to talk to, with folders of its own. Needs $MYXO and $TOOLS.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import WebSocket from "ws";

const run = promisify(execFile);

export async function eventually(condition, what = condition.toString()) {
  const deadline = Date.now() + 90_000;
  for (;;) {
    const result = await condition();
    if (result) {
      return result;
    }
    assert.ok(Date.now() < deadline, `never came true: ${what}`);
    await pause(50);
  }
}

export class Myxo {
  home = mkdtempSync(join(tmpdir(), "myxo-"));

  write(name, text) {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  async start(...more) {
    const folders = ["CONFIG", "STATE", "CACHE"].map((kind) => [
      `XDG_${kind}_HOME`,
      join(this.home, kind.toLowerCase()),
    ]);
    const flags =
      "--headless --size 96x54 --quality 1 --audio none --osc-port 0 --panel-port 0 --duration 800";
    this.log = "";
    this.child = spawn(process.env.MYXO, [...flags.split(" "), ...more], {
      env: { ...process.env, ...Object.fromEntries(folders) },
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.child.stderr.setEncoding("utf8").on("data", (text) => (this.log += text));
    const link = await eventually(() => {
      assert.equal(this.child.exitCode, null, this.log);
      return this.log.match(/panel: (http:\/\/localhost\S+)\n/);
    });
    this.link = new URL(link[1]);
    this.link.hostname = "127.0.0.1";
    this.port = Number(this.link.port);
    this.oscPort = this.log.match(/UDP port (\d+)/)[1];
    return this;
  }

  async stop() {
    const ended = once(this.child, "exit");
    assert.ok(this.child.kill(), this.log);
    assert.deepEqual(await ended, [0, null], this.log);
    assert.doesNotMatch(this.log, /OpenGL error|bringing it back/);
  }

  // The supervisor then starts the show again.
  async crash() {
    const { stdout } = await run("pgrep", [
      "--parent",
      String(this.child.pid),
      "--exact",
      "myxo-show",
    ]);
    process.kill(Number(stdout), "SIGKILL");
    await eventually(() => this.log.match(/bringing it back[^]*panel: http/));
    this.port = Number([...this.log.matchAll(/localhost:(\d+)/g)].at(-1)[1]);
    this.oscPort = [...this.log.matchAll(/UDP port (\d+)/g)].at(-1)[1];
    this.log = this.log.replace("bringing it back", "");
    await this.playsOn();
  }

  async dispose() {
    try {
      await this.stop();
    } finally {
      rmSync(this.home, { recursive: true });
    }
  }

  async send(...message) {
    await run("oscsend", ["127.0.0.1", this.oscPort, ...message]);
  }

  // Over OSC; undefined if there is no such address.
  async ask(address) {
    const answer = await run(join(process.env.TOOLS, "osc_ask"), [this.oscPort, address]).catch(
      () => undefined,
    );
    return answer?.stdout.trim();
  }

  async reaches(address, expected) {
    const fits = typeof expected === "string" ? (answer) => answer === expected : expected;
    await eventually(async () => fits(await this.ask(address)), `${address} is ${expected}`);
  }

  async playsOn() {
    const frame = Number(await eventually(() => this.ask("/status/frame")));
    await this.reaches("/status/frame", (now) => now > frame + 10);
  }

  // The path goes exactly as it is written.
  async get(path, headers = {}, method = "GET") {
    const request = http.request({
      host: "127.0.0.1",
      port: this.port,
      path,
      headers,
      method,
      agent: false,
    });
    const [response] = await once(request.end(), "response");
    const body = Buffer.concat(await response.toArray());
    return {
      status: response.statusCode,
      headers: response.headers,
      body,
      json: () => JSON.parse(body),
    };
  }
}

// A client that sends commands, as the page does.
export class Panel {
  replies = [];
  #awaited = new Map();
  #lastId = 0;

  async open(myxo) {
    this.socket = new WebSocket(`ws://127.0.0.1:${myxo.port}/`);
    this.socket.on("message", (text) => {
      const { COMMAND, DATA } = JSON.parse(text);
      if (COMMAND === "REPLY") {
        this.replies.push(DATA);
        this.#awaited.get(DATA.id)?.(DATA);
      }
    });
    await once(this.socket, "open");
    return this;
  }

  send(DATA) {
    this.socket.send(JSON.stringify({ COMMAND: "DO", DATA }));
    return new Promise((resolve) => this.#awaited.set(DATA?.id ?? null, resolve));
  }

  // An object is sent as JSON.
  async done(address, value) {
    const reply = await this.do(address, typeof value === "object" ? JSON.stringify(value) : value);
    assert.ok(reply.done, reply.note);
  }

  do(address, value) {
    return this.send({ id: ++this.#lastId, address, value });
  }
}
