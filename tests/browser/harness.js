// A plain static server on loopback, headless Chromium, and pages whose frames the tests step by hand.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFile, readdirSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join, resolve } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { launchChromium } from "./chromium.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const webFolder = resolve(root, process.env.REEL_WEB ?? "build/web");
export const probeZip = resolve(root, process.env.REEL_PROBE ?? "build-web/web/probe.zip");
const programs = resolve(root, process.env.REEL_PROGRAMS ?? "build/bin");
export const games = readdirSync(join(root, "games")).filter((name) =>
  existsSync(join(root, "games", name, "CMakeLists.txt")));

const patience = 180000;
const site = mkdtempSync(join(tmpdir(), "reel-browser-"));
// It knows no type for wasm and sends no special header, as the plainest hosts do.
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** By a file's name, a function of the response and the bytes that answers for it, until the test ends. */
export const oddAnswers = new Map();
const server = createServer((request, response) => {
  const path = join(site, decodeURIComponent(new URL(request.url, "http://localhost").pathname));
  readFile(path, (error, bytes) => {
    if (oddAnswers.has(basename(path))) return oddAnswers.get(basename(path))(response, bytes);
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(error ? 404 : 200, { "Content-Type": type, "Content-Length": bytes?.length ?? 0 });
    response.end(bytes);
  });
});
let browser;

before(async () => {
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  browser = await launchChromium();
});
afterEach(() => {
  oddAnswers.clear();
  return Promise.all(browser.contexts().map((context) => context.close()));
});
after(async () => {
  await browser?.close();
  server.close();
  rmSync(site, { recursive: true });
});

/** Unpacks a zip into a sub-folder of the site, and gives that folder's path on disk and its address. */
export function publish(name, zip = join(webFolder, `${name}.zip`)) {
  const folder = join(site, "my games", name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("cmake", ["-E", "tar", "xf", zip], { cwd: folder });
  return { folder, url: `http://127.0.0.1:${server.address().port}/my%20games/${name}/` };
}

/** Serves the project's own site from a sub-folder, and gives its address. */
export function publishSite() {
  if (!existsSync(join(site, "the site"))) symlinkSync(webFolder, join(site, "the site"));
  return `http://127.0.0.1:${server.address().port}/the%20site/`;
}

/** Runs a desktop game headless, and gives its last line. */
export function runNatively(name, flags, cwd = root) {
  const options = { cwd, encoding: "utf8", maxBuffer: Infinity };
  return execFileSync(join(programs, name), ["--headless", ...flags], options).trimEnd().split("\n").at(-1);
}

// Runs in the page. With the clock in the tests' hands, a loaded machine changes nothing.
function takeOverFrames() {
  let waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = async (count, milliseconds) => {
    for (let frame = 0; frame < count; ++frame) {
      now += milliseconds;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
      await new Promise((resume) => setTimeout(resume));
    }
  };
}

export class Tab {
  lines = [];
  errors = [];

  /** `options` are Playwright's for a context, beside `prepare`, which runs before the page's scripts. */
  static async create({ prepare, realTime, ...options } = {}) {
    const tab = new Tab();
    const context = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
    context.setDefaultTimeout(patience);
    if (!realTime) await context.addInitScript(takeOverFrames);
    if (prepare) await context.addInitScript(prepare);
    tab.page = await context.newPage();
    tab.frame = tab.page.mainFrame();
    tab.realTime = realTime;
    tab.page.on("console", (message) => (message.type() === "error" ? tab.errors : tab.lines).push(message.text()));
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    return tab;
  }

  static async open(url, options) {
    return (await Tab.create(options)).visit(url);
  }

  async visit(url) {
    await this.page.goto(url);
    return this.started();
  }

  async started() {
    await this.until(() => (document.getElementById("reel")?.dataset.state ?? "loading") !== "loading");
    if (!this.realTime) await this.frames(1, 0);
    return this;
  }

  until(condition, argument) {
    return this.frame.waitForFunction(condition, argument, { polling: 20 });
  }

  frames(count, milliseconds) {
    return this.frame.evaluate((both) => window.runFrames(...both), [count, milliseconds]);
  }

  /** In frames of up to five ticks, as drawing is slow without a GPU. */
  async ticks(count) {
    const tick = 1000.001 / 60;
    await this.frames(Math.floor(count / 5), 5 * tick);
    if (count % 5) await this.frames(1, (count % 5) * tick);
  }

  async lastLine() {
    await this.until(() => document.getElementById("reel").dataset.state !== "playing");
    return this.lines.findLast((line) => line.startsWith("tick="));
  }

  message() {
    return this.frame.locator("[role=alert] p").textContent();
  }

  /** Puts down or moves the fingers at `points`, or with none lifts them all. */
  async touch(type, ...points) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async middleOf(selector) {
    const box = await this.frame.locator(selector).first().boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async downloadReplay(path) {
    const download = this.page.waitForEvent("download");
    await this.frame.getByTitle("Download a replay").click();
    await (await download).saveAs(path);
  }

  /** What the screen shows, without the page's own buttons. */
  async picture() {
    const style = ".reel-tools, .reel-controls { visibility: hidden }";
    return PNG.sync.read(await this.page.screenshot({ style }));
  }

  assertNoErrors() {
    assert.deepEqual(this.errors, []);
  }
}
