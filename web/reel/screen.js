// The canvas: its size and place in the page, fullscreen, the icon and the cursor.
import { add, onGesture } from "./dom.js";

/** @typedef {Uint8ClampedArray<ArrayBuffer>} Pixels RGBA, row by row. */
/** @typedef {{top?: number, right?: number, bottom?: number, left?: number}} Margins In CSS pixels. */

// Browsers round a box but not its transform, so the canvas is laid out at a size that is whole at every
// usual pixel ratio, and transformed into place.
const layoutSize = 480;
// A view narrower than this, in CSS pixels, is a phone's.
const phoneSide = 500;
const scalings = /** @type {const} */ (["whole", "fit", "expand"]);

/**
 * @param {Pixels} pixels
 * @param {number} width
 * @param {number} scale
 */
function pictureUrl(pixels, width, scale) {
  const image = new ImageData(pixels, width);
  const [small, large] = [1, scale].map((times) =>
    Object.assign(document.createElement("canvas"), { width: width * times, height: image.height * times }));
  small.getContext("2d")?.putImageData(image, 0, 0);
  const pen = /** @type {CanvasRenderingContext2D} */ (large.getContext("2d"));
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small, 0, 0, large.width, large.height);
  return large.toDataURL();
}

export class Screen {
  /** What the player wants, which the browser grants only after a key, click or touch. */
  fullscreen = false;
  contextChanges = 0;
  /** Where the canvas lies on the stage, in CSS pixels. The stage fires `layout` when it is worked out. */
  picture = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {(width: number, height: number) => Margins} What the picture must leave free of a stage of this size. */
  reserve = () => ({});
  /** The game's width and height in its own pixels: the least that it asks for, and those of the last frame. */
  least = [1, 1];
  size = [1, 1];
  /** @type {(typeof scalings)[number]} */
  scaling = "whole";
  /** What the game may draw on, in real pixels: a width and height, then the safe part's x, y, width and height. */
  room = [1, 1, 0, 0, 0, 0];
  /** @type {number[] | undefined} The x, y, width and height of the last frame in the room, if the game expands. */
  #shown;
  /** @type {{pixels: Pixels, width: number} | undefined} */
  #cursor;

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} root What goes fullscreen.
   */
  constructor(stage, root) {
    this.stage = stage;
    this.root = root;
    this.canvas = add(stage, "canvas", { id: "reel-canvas", hidden: true, tabIndex: 0 });
    for (const type of ["webglcontextlost", "webglcontextrestored"]) {
      this.canvas.addEventListener(type, (event) => {
        event.preventDefault(); // Which asks the browser to give the context back.
        ++this.contextChanges;
      });
    }
    new ResizeObserver(() => this.layOut()).observe(stage);
    this.#watchPixelRatio();
    document.addEventListener("fullscreenchange", () => (this.fullscreen = !!document.fullscreenElement));
    onGesture(() => this.fullscreen && this.setFullscreen(true));
  }

  #watchPixelRatio() {
    this.layOut();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", () => this.#watchPixelRatio(), { once: true });
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} scaling As `Scaling` numbers them.
   */
  open(width, height, scaling) {
    Object.assign(this.canvas, { width, height, hidden: false });
    this.least = this.size = [width, height];
    this.scaling = scalings[scaling];
    this.layOut();
  }

  /** @param {number[]} frame Its size in game pixels, its size in the canvas's, and its place in the room. */
  place([across, down, width, height, ...shown]) {
    this.size = [across, down];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    if (this.scaling === "expand") this.#shown = shown;
    this.layOut();
  }

  /** Works in the screen's own pixels, so that each game pixel covers a whole number of them. */
  layOut() {
    const { stage, canvas } = this;
    const ratio = devicePixelRatio;
    const box = stage.getBoundingClientRect();
    if (!box.width) return;
    const none = { top: 0, right: 0, bottom: 0, left: 0 };
    const reserved = { ...none, ...this.reserve(box.width, box.height) };
    // A game that expands goes on under the controls, which then lie outside its safe area.
    const margins = this.scaling === "expand" ? none : reserved;
    const roomX = Math.round((box.width - margins.left - margins.right) * ratio);
    const roomY = Math.round((box.height - margins.top - margins.bottom) * ratio);
    // The last frame is fitted to a room that has changed, as no other may follow it.
    if (roomX !== this.room[0] || roomY !== this.room[1]) this.#shown = undefined;
    const fit = Math.max(Math.min(roomX / this.size[0], roomY / this.size[1]), 0.01);
    // A phone smaller than the game has no room to spare for bars, and its pixels are too fine to look uneven.
    const cramped = ratio >= 2 && fit < ratio && Math.min(box.width, box.height) < phoneSide;
    const crisp = this.scaling === "whole" && fit >= 1;
    const scale = crisp && !cramped ? Math.floor(fit) : fit;
    const [fitX, fitY] = this.size.map((side) => Math.round(side * scale));
    const [x, y, width, height] = this.#shown ?? [(roomX - fitX) / 2, (roomY - fitY) / 2, fitX, fitY];
    const left = Math.floor(x + margins.left * ratio);
    const top = Math.floor(y + margins.top * ratio);
    // The style sheet keeps the notches' sizes in the stage's scroll padding, where a script can read them.
    const style = getComputedStyle(stage);
    const [safeX, safeY, right, bottom] = /** @type {const} */ (["left", "top", "right", "bottom"]).map((side) =>
      Math.ceil(Math.max(parseFloat(style.getPropertyValue(`scroll-padding-${side}`)) || 0, reserved[side]) * ratio));
    this.room = this.scaling === "expand"
      ? [roomX, roomY, safeX, safeY, roomX - safeX - right, roomY - safeY - bottom]
      : [fitX, fitY, 0, 0, 0, 0];
    Object.assign(canvas.style, {
      width: `${layoutSize}px`,
      height: `${layoutSize}px`,
      transform: `scale(${1 / ratio}) matrix(${width / layoutSize}, 0, 0, ${height / layoutSize}, ${left}, ${top})`,
      imageRendering: crisp || width % canvas.width === 0 ? "pixelated" : "auto",
    });
    this.picture = { x: left / ratio, y: top / ratio, width: width / ratio, height: height / ratio };
    stage.dispatchEvent(new Event("layout"));
    if (this.#cursor) {
      const { pixels, width: side } = this.#cursor;
      // Browsers ignore a cursor larger than 128 pixels.
      const times = Math.min(Math.round(scale / ratio), Math.floor(128 / Math.max(side, pixels.length / 4 / side)));
      canvas.style.cursor = side ? `url(${pictureUrl(pixels, side, Math.max(times, 1))}), auto` : "none";
    }
  }

  /**
   * @param {Pixels} pixels A frame from the CPU renderer.
   * @param {number} width
   */
  show(pixels, width) {
    const { canvas } = this;
    const image = new ImageData(pixels, width);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    pen.putImageData(image, 0, 0);
    if (width === canvas.width) return;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0, width, image.height, 0, 0, canvas.width, canvas.height);
  }

  /**
   * @param {Pixels} pixels
   * @param {number} width
   */
  setIcon(pixels, width) {
    const link = document.querySelector("link[rel=icon][href='data:,']");
    link?.setAttribute("href", pictureUrl(pixels, width, 1));
  }

  /**
   * @param {Pixels} pixels
   * @param {number} width 0 hides the cursor.
   */
  setCursor(pixels, width) {
    this.#cursor = { pixels: pixels.slice(), width };
    this.layOut();
  }

  /** @param {boolean} wanted */
  setFullscreen(wanted) {
    this.fullscreen = wanted && document.fullscreenEnabled === true;
    if (this.fullscreen === !!document.fullscreenElement) return;
    if (wanted && navigator.userActivation?.isActive === false) return;
    // A refusal is no fault: the next gesture asks again.
    (wanted ? this.root.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }
}
