// Runs the game in the element whose id is "reel", and keeps that element's `data-state` up to date.
/** @import { Game } from "./types.js" */
import { Controls } from "./controls.js";
import { add } from "./dom.js";
import { load } from "./load.js";
import { Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { startGame } from "./start.js";

/** @param {string} line */
function log(line) {
  if (line.startsWith("error: ")) console.error(line);
  else if (line.startsWith("warning: ")) console.warn(line);
  else if (!line.startsWith("Aborted(")) console.log(line);
}

class Page {
  /** @type {Game | undefined} */
  #game;
  #id = "";
  #message = "";

  /** @param {HTMLElement} stage */
  constructor(stage) {
    stage.replaceChildren();
    this.stage = stage;
    this.screen = new Screen(stage);
    this.controls = new Controls(this.screen);
    this.speaker = new Speaker();
    this.bar = add(stage, "progress", { ariaLabel: "Loading" });
    stage.dataset.state = "loading";
  }

  async run() {
    const glue = new URL("game.js", import.meta.url).href;
    const [{ wasm, launch }, { default: factory }] = await Promise.all([load(this.bar), import(glue)]);
    const game = await startGame(factory, wasm, launch, this, log);
    this.#game = game;
    this.bar.remove();
    if (this.stage.dataset.state !== "loading") return;
    this.stage.dataset.state = "playing";
    if (launch.headless) {
      while (game._reel_frame(0)) await new Promise((resume) => setTimeout(resume));
      this.#say(this.#message);
      return;
    }
    this.#addTools();
    if (!launch.replay) this.controls.connect(game);
    if (this.controls.hasKeyboard()) window.focus();
    await this.#play(game);
    // A run that was asked to stop at some tick is left as it is, to be looked at.
    if (launch.ticks === undefined) this.#say(launch.replay ? "The replay is over." : "The game has ended.");
  }

  /** @param {Game} game */
  async #play(game) {
    /** @type {number | undefined} */
    let last;
    document.addEventListener("visibilitychange", () => (last = undefined));
    for (let going = true; going; ) {
      const now = await new Promise(requestAnimationFrame);
      if (document.hidden) continue;
      going = !!game._reel_frame((now - (last ?? now)) / 1000);
      last = now;
    }
  }

  #addTools() {
    const tools = add(this.stage, "div", { className: "reel-tools" });
    /** @type {(title: string, shape: string, onclick: () => void) => void} */
    const addTool = (title, shape, onclick) => {
      const innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${shape}"/></svg>`;
      // A click must not take the keyboard from the game.
      add(tools, "button", { title, innerHTML, onclick, onmousedown: (event) => event.preventDefault() });
    };
    addTool("Download a replay", "M8 1v9M4 6l4 4 4-4M1 14h14", () => this.#game?._reel_download_replay());
    if (document.fullscreenEnabled) {
      addTool("Fullscreen", "M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5", () =>
        this.screen.setFullscreen(!document.fullscreenElement));
    }
    let timer = 0;
    this.stage.addEventListener("pointermove", () => {
      this.stage.classList.add("reel-pointing");
      clearTimeout(timer);
      timer = window.setTimeout(() => this.stage.classList.remove("reel-pointing"), 1500);
    });
  }

  /** @param {string} text Only the first is shown, as later trouble follows from it. */
  #say(text) {
    if (this.stage.querySelector(".reel-message")) return;
    this.bar.remove();
    this.stage.classList.add("reel-over");
    const box = add(this.stage, "div", { className: "reel-message", role: "alert" });
    add(box, "p", { textContent: text });
    add(box, "button", { textContent: "Start again", onclick: () => location.reload() });
  }

  // The wasm calls the rest.

  /**
   * @param {string} title
   * @param {string} id
   * @param {number} width
   * @param {number} height
   * @param {boolean} wholeScaling
   */
  open(title, id, width, height, wholeScaling) {
    if ("setsTitle" in this.stage.dataset) document.title = title;
    this.screen.canvas.ariaLabel = title;
    this.#id = id;
    this.saves = new Saves(id);
    this.screen.open(width, height, wholeScaling);
  }

  /** @param {string} message */
  fail(message) {
    this.stage.dataset.state = "failed";
    if (!this.#id && "setsTitle" in this.stage.dataset) document.title = "The game could not start";
    this.#say(message);
  }

  /**
   * @param {string} lastLine
   * @param {number} status
   * @param {string} trouble
   */
  finish(lastLine, status, trouble) {
    console.log((this.#message = lastLine));
    this.stage.dataset.state = "ended";
    if (status === 0) return;
    log(`error: ${trouble}`);
    this.fail(trouble);
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  download(bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${this.#id}.replay` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
}

const page = new Page(document.getElementById("reel") ?? add(document.body, "div", { id: "reel" }));
page.run().catch((/** @type {Error} */ error) => {
  if (page.stage.dataset.state !== "failed") log(`error: ${error.message}`);
  page.fail(error.message);
});
