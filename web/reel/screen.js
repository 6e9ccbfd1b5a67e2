// The canvas: its size and place in the page, fullscreen, the icon and the cursor.
import { add, onGesture } from "./dom.js";

/** @typedef {Uint8ClampedArray<ArrayBuffer>} Pixels RGBA, row by row. */

// What the touch controls take from an upright screen, in CSS pixels.
const roomAbove = 52;
const roomBelow = 208;
// Browsers round a box but not its transform, so the canvas is laid out at a size that is whole at every
// usual pixel ratio, and transformed into place.
const layoutSize = 480;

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
  #wholeScaling = true;
  /** @type {{pixels: Pixels, width: number} | undefined} */
  #cursor;

  /** @param {HTMLElement} stage */
  constructor(stage) {
    this.stage = stage;
    this.canvas = add(stage, "canvas", { id: "reel-canvas", hidden: true });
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
   * @param {boolean} wholeScaling
   */
  open(width, height, wholeScaling) {
    Object.assign(this.canvas, { width, height, hidden: false });
    this.#wholeScaling = wholeScaling;
    this.layOut();
  }

  /** Works in the screen's own pixels, so that each game pixel covers a whole number of them. */
  layOut() {
    const { stage, canvas } = this;
    const ratio = devicePixelRatio;
    const box = stage.getBoundingClientRect();
    const spare = box.height - (box.width * canvas.height) / canvas.width;
    const upright = stage.classList.contains("reel-touch") && box.height > box.width && spare > roomAbove;
    stage.classList.toggle("reel-upright", upright);
    const above = upright ? roomAbove : 0;
    const below = upright ? Math.min(roomBelow, spare - above) : 0;
    const roomX = Math.round(box.width * ratio);
    const roomY = Math.round((box.height - above - below) * ratio);
    const fit = Math.min(roomX / canvas.width, roomY / canvas.height);
    // A screen smaller than the game has no room to spare for bars.
    const scale = this.#wholeScaling && fit >= Math.max(ratio, 1) ? Math.floor(fit) : fit;
    const [width, height] = [canvas.width, canvas.height].map((side) => Math.round(side * scale));
    const left = Math.floor((roomX - width) / 2);
    const top = Math.floor((roomY - height) / 2 + above * ratio);
    Object.assign(canvas.style, {
      width: `${layoutSize}px`,
      height: `${layoutSize}px`,
      transform: `scale(${1 / ratio}) matrix(${width / layoutSize}, 0, 0, ${height / layoutSize}, ${left}, ${top})`,
      imageRendering: Number.isInteger(scale) || scale > 2 ? "pixelated" : "auto",
    });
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
    this.canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(pixels, width), 0, 0);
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
    (wanted ? this.stage.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }
}
