// The page's own buttons, in a corner of the stage.
import { add } from "./dom.js";

export class Tools {
  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.row = add(stage, "div", { className: "reel-tools", hidden: true });
    // A click must not take the keyboard from the game.
    this.row.addEventListener("mousedown", (event) => event.preventDefault());
    // On a phone held sideways, this one stands for all the others until it is pressed.
    const more = this.add("More", "M2 8h2M7 8h2M12 8h2", () => this.row.classList.toggle("reel-open"));
    more.className = "reel-more";
    this.row.addEventListener("click", (event) => event.composedPath().includes(more) || this.row.classList.remove("reel-open"));
    let timer = 0;
    stage.addEventListener("pointermove", (event) => {
      if (event.buttons) return; // The player is dragging or shooting.
      stage.classList.add("reel-pointing");
      clearTimeout(timer);
      timer = window.setTimeout(() => stage.classList.remove("reel-pointing"), 1500);
    });
  }

  /**
   * @param {string} title
   * @param {string} shape An SVG path in a square of 16.
   * @param {() => void} onclick
   */
  add(title, shape, onclick) {
    const innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${shape}"/></svg>`;
    return add(this.row, "button", { title, innerHTML, onclick });
  }
}
