// The mouse, fingers, and the stick and buttons that touch screens get. The wasm reads keys and pads itself.
/** @import { Game } from "./types.js" */
/** @import { Screen } from "./screen.js" */
import { add } from "./dom.js";

export class Controls {
  /** @type {Game | undefined} Nothing while the game takes no input. */
  #game;
  /** @type {Map<HTMLElement, number>} The buttons that are held, and their actions. */
  #held = new Map();
  #stick = { x: 0, y: 0 };
  #padsAllowed = true;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    const layer = add(screen.stage, "div", { className: "reel-controls" });
    const base = add(layer, "div", { className: "reel-stick" });
    this.knob = add(base, "div");
    this.major = add(layer, "div", { className: "reel-major" });
    this.minor = add(layer, "div", { className: "reel-minor" });
    this.#follow(base, (event) => this.#lean(base, event));
    try {
      navigator.getGamepads();
    } catch {
      this.#padsAllowed = false; // As in an iframe whose policy forbids them.
    }
  }

  /** @param {Game} game */
  connect(game) {
    this.#game = game;
    const { stage, canvas } = this.screen;
    /** @type {number | undefined} */
    let pointer;
    /** @param {PointerEvent} event */
    const point = (event) => {
      const ours = event.target === canvas || event.target === stage;
      if (ours && event.type === "pointerdown") {
        pointer = event.pointerId;
        canvas.setPointerCapture(pointer);
      }
      if (!ours || (event.pointerType === "touch" && event.pointerId !== pointer)) return;
      const box = canvas.getBoundingClientRect();
      const x = ((event.clientX - box.left) * canvas.width) / box.width;
      const y = ((event.clientY - box.top) * canvas.height) / box.height;
      game._reel_pointer(x, y, event.pointerId === pointer ? event.buttons : 0);
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      stage.addEventListener(type, point);
    }
    stage.addEventListener("contextmenu", (event) => event.preventDefault());

    this.#showTouch(matchMedia("(pointer: coarse)").matches);
    stage.addEventListener("pointerup", (event) => event.pointerType === "touch" && this.#showTouch(true));
    addEventListener("keydown", () => this.hasKeyboard() && this.#showTouch(false));
    addEventListener("blur", () => this.#release());
    document.addEventListener("visibilitychange", () => this.#release());
  }

  /**
   * @param {string} label
   * @param {number} actions
   * @param {boolean} minor Out of the thumb's way, as for pausing.
   */
  addButton(label, actions, minor) {
    const textContent = label.replaceAll("_", " ");
    const button = add(minor ? this.minor : this.major, "div", { className: "reel-button", role: "button", textContent });
    this.#follow(button, (event) => {
      if (button.classList.toggle("reel-held", !!event)) this.#held.set(button, actions);
      else this.#held.delete(button);
      this.#send();
    });
  }

  /** Not while the player is on a field, button or link of the page. */
  hasKeyboard() {
    return !document.activeElement?.matches("input, textarea, select, button, a, [contenteditable]");
  }

  allowsPads() {
    return this.#padsAllowed && !!this.#game;
  }

  /**
   * @param {number} pad
   * @param {number} strength
   * @param {number} seconds
   */
  rumble(pad, strength, seconds) {
    const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
    navigator.getGamepads()[pad]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }

  /** @param {boolean} shown */
  #showTouch(shown) {
    const classes = this.screen.stage.classList;
    if (classes.contains("reel-touch") === shown) return;
    classes.toggle("reel-touch", shown);
    this.screen.layOut();
  }

  /**
   * Tells `change` where the finger that came down on `element` is, wherever it goes, and nothing once it lifts.
   * @param {HTMLElement} element
   * @param {(event?: PointerEvent) => void} change
   */
  #follow(element, change) {
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      change(event);
    });
    element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && change(event));
    for (const type of ["pointerup", "pointercancel"]) element.addEventListener(type, () => change());
  }

  /**
   * @param {HTMLElement} base
   * @param {PointerEvent} [event]
   */
  #lean(base, event) {
    const box = base.getBoundingClientRect();
    const reach = box.width * 0.3;
    const x = event ? event.clientX - box.left - box.width / 2 : 0;
    const y = event ? event.clientY - box.top - box.height / 2 : 0;
    const length = Math.max(Math.hypot(x, y), reach);
    this.#stick = { x: x / length, y: y / length };
    this.knob.style.translate = `${this.#stick.x * reach}px ${this.#stick.y * reach}px`;
    this.#send();
  }

  #send() {
    const actions = [...this.#held.values()].reduce((all, more) => all | more, 0);
    this.#game?._reel_touch(actions, this.#stick.x, this.#stick.y);
  }

  #release() {
    for (const button of this.#held.keys()) button.classList.remove("reel-held");
    this.#held.clear();
    this.#stick = { x: 0, y: 0 };
    this.knob.style.translate = "";
    this.#game?._reel_release();
  }
}
