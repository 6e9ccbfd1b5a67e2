// A relay, desktops, bad lines and Bomber's menu, for the tests of rooms.
import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { join } from "node:path";
import { afterEach } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Tab, root, webFolder } from "./harness.js";

const endings = [];
afterEach(() => endings.splice(0).forEach((end) => end()));

export async function until(condition) {
  for (let tries = 0; tries < 6000; ++tries, await pause(50)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`it never came: ${condition}`);
}

/** Starts a program, which is killed when the test ends. */
export function start(command, environment = {}) {
  const child = spawn(command[0], command.slice(1), { env: { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", ...environment } });
  const program = { child, said: "", hear: (pattern) => until(() => pattern.exec(program.said)) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (program.said += text));
  program.lastLine = async () => (await program.hear(/^(?:error: .*|(?:console.log: ")?(tick=[^"\r\n]*).*)\r?\n/m))[1] ?? program.said;
  endings.push(() => child.kill("SIGKILL"));
  return program;
}

export const built = (name) => join(root, "build/bin", name);

/** Gives its port. */
export async function serve(name, ...flags) {
  return Number((await start([built("reel"), "serve", join(webFolder, name), "--port", "0", ...flags]).hear(/:(\d+)\//))[1]);
}

/** Passes one desktop's datagrams on, each 27 to 48 ms late, and loses one in 40. Gives its own port. */
export async function badLine(port) {
  const socket = createSocket("udp4").bind(0, "127.0.0.1");
  let desktop = 0;
  let open = true;
  socket.on("message", (bytes, from) => {
    if (from.port !== port) desktop = from.port;
    const pass = () => open && socket.send(bytes, from.port === port ? desktop : port, "127.0.0.1");
    if (Math.random() > 0.025) setTimeout(pass, 27 + 21 * Math.random());
  });
  endings.push(() => socket.close(void (open = false)));
  await once(socket, "listening");
  return socket.address().port;
}

/** Runs in the page. Between any two machines a round trip takes 150 ms, give or take 40, and 5% is lost each way. */
export function badWeather() {
  const late = (legs, deed) => setTimeout(deed, legs * (27 + 21 * Math.random()));
  const inOrder = () => {
    let last = Promise.resolve();
    return (bytes, deed) => {
      if (bytes[0] === 0 && Math.random() < 0.025) return;
      const due = new Promise((resume) => late(1, resume));
      last = last.then(() => due).then(deed);
    };
  };
  window.WebSocket = class extends WebSocket {
    #out = inOrder();
    #in = inOrder();
    send(bytes) {
      this.#out(bytes, () => this.readyState === WebSocket.OPEN && super.send(bytes));
    }
    set onmessage(take) {
      super.onmessage = take && ((event) => this.#in(new Uint8Array(event.data), () => take(event)));
    }
  };
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (bytes) {
    if (Math.random() > 0.05) late(2, () => this.readyState === "open" && send.call(this, bytes));
  };
}

/** From here on the tab's frames come by the clock. */
export function letRun(tab) {
  return tab.frame.evaluate(() => {
    let last = performance.now();
    window.pump = setInterval(() => window.runFrames(1, -last + (last = performance.now())), 16);
  });
}

export async function tap(tab, ...keys) {
  for (const key of keys) {
    await tab.page.keyboard.press(key);
    await tab.ticks(4);
  }
}

export const fact = (tab, name) => tab.frame.evaluate((key) => document.getElementById("reel").dataset[key], name);

/** Opens Bomber and hosts a room from its menu. Gives the tab, which still waits for its frames, and the link. */
export async function hostBomber(url, people, options) {
  const tab = await Tab.open(url, options);
  await tab.page.locator("canvas").focus();
  await tap(tab, ..."SSS", "Enter", ..."SS", ..."D".repeat(people - 2), ..."WW", "Enter");
  return { tab, link: await tab.page.locator(".reel-link p").textContent(), code: await fact(tab, "room") };
}

/** Presses Start in the lobby. */
export async function startMatch(tab) {
  await tab.ticks(4);
  await tap(tab, "S", "Enter");
  await letRun(tab);
}
