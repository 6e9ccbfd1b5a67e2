// Firefox or WebKitGTK in a window of an X server of its own, where keys are pressed as a player's are.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFile, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";

// No first-run pages, nothing that calls home, and WebGL even on Mesa's software driver.
const firefoxSettings = {
  "app.normandy.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.dns.disabled": true,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

/** Each gives the command that opens `url`, with `home` for its files. */
export const browsers = {
  Firefox(url, home) {
    const lines = Object.entries(firefoxSettings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(home, "user.js"), lines.join(""));
    return [process.env.REEL_FIREFOX ?? "firefox-esr", "--no-remote", "--profile", home, url];
  },
  WebKitGTK(url) {
    const places = readdirSync("/usr/lib").flatMap((machine) =>
      ["4.1", "4.0"].map((version) => `/usr/lib/${machine}/webkit2gtk-${version}/MiniBrowser`));
    return [process.env.REEL_WEBKIT ?? places.find(existsSync) ?? "MiniBrowser", url];
  },
};

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
// In a block, as the page's own script has global names too.
const puppet = `<script>{${readFileSync(new URL("puppet.js", import.meta.url))}}</script>`;

export class BrowserWindow {
  #home = mkdtempSync(join(tmpdir(), "reel-window-"));
  #children = [];
  #server;
  #environment;
  /** The page's request that waits for the next question, and who waits for its answer. */
  #idle;
  #onAnswer;

  /** Serves the files of `site`. */
  async open(name, site) {
    this.#server = createServer(async (request, response) => {
      if (request.url === "/puppet") {
        const answer = JSON.parse(await text(request));
        this.#idle = response;
        return this.#onAnswer(answer);
      }
      const path = join(site, decodeURIComponent(new URL(request.url, "http://localhost").pathname));
      readFile(path, (error, bytes) => {
        response.writeHead(error ? 404 : 200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" });
        response.end(!error && extname(path) === ".html" ? `${bytes}`.replace("</head>", () => `${puppet}</head>`) : bytes);
      });
    });
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    writeFileSync(join(site, "blank.html"), "<!doctype html><head></head>");

    const xvfb = this.#start(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"], "pipe");
    const display = `:${`${(await once(xvfb.stdout, "data"))[0]}`.trim()}`;
    this.#environment = { PATH: process.env.PATH, HOME: this.#home, DISPLAY: display, NO_AT_BRIDGE: "1" };
    const browser = this.#start(browsers[name](`http://127.0.0.1:${this.#server.address().port}/blank.html`, this.#home), "ignore");
    const ended = once(browser, "exit").then(() => Promise.reject(new Error(`${name} has ended`)));
    await Promise.race([this.#answer(), ended]);
  }

  async close() {
    for (const child of this.#children.reverse().filter((each) => each.pid && each.exitCode === null)) {
      process.kill(-child.pid);
      await once(child, "exit");
    }
    this.#server.closeAllConnections();
    this.#server.close();
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 10 });
  }

  /** Runs `action(argument)` in the page, and gives its result. */
  ask(action, argument) {
    this.#idle.end(`(${action})(${JSON.stringify(argument)})`);
    return this.#answer();
  }

  async until(condition, argument) {
    while (!(await this.ask(condition, argument))) await pause(20);
  }

  async visit(path) {
    // This one never returns, so the next answer is the greeting of the new page.
    await this.ask((to) => new Promise(() => location.assign(to)), path);
    await this.until(() => window.puppet.state() !== "loading");
    await this.ask(() => window.puppet.frame(0));
  }

  /** Presses keys that lead to another page, and waits for it. */
  async leaveBy(keys) {
    const greeting = this.#answer();
    this.xdotool("key", keys);
    await greeting;
  }

  /** With no window manager to do it, a click on the page's edge gives it the keyboard. */
  async focus() {
    this.xdotool("search", "--sync", "--onlyvisible", "--class", "firefox|MiniBrowser|chromium", "windowfocus", "--sync");
    this.xdotool("mousemove", "20", "400", "click", "2");
    await this.until(() => document.hasFocus());
  }

  /** In frames of up to five ticks, as drawing is slow without a GPU. */
  async ticks(count) {
    await this.ask(async (all) => {
      for (let left = all; left > 0; left -= 5) await window.puppet.frame(Math.min(left, 5) * 1000.001 / 60);
    }, count);
  }

  /** `key` is X's name for it. */
  async hold(key, ticks) {
    this.xdotool("keydown", key);
    await this.until(() => window.puppet.keys.size === 1);
    await this.ticks(ticks);
    this.xdotool("keyup", key);
    await this.until(() => window.puppet.keys.size === 0);
  }

  async lastLine() {
    while (await this.ask(() => window.puppet.state() === "playing")) await this.ticks(5);
    return this.ask(() => window.puppet.lines.findLast((line) => line.startsWith("tick=")));
  }

  #start([program, ...words], output) {
    const child = spawn(program, words, { env: this.#environment, detached: true, stdio: ["ignore", output, "ignore"] });
    this.#children.push(child);
    return child;
  }

  xdotool(...words) {
    return execFileSync("xdotool", words, { env: this.#environment, encoding: "utf8" });
  }

  #answer() {
    return new Promise((resolve, reject) => {
      this.#onAnswer = ({ value, error }) => (error ? reject(new Error(error)) : resolve(value));
    });
  }
}
