// A game's files in local storage, as base64 under `reel/ID/NAME`. Any use of the storage may throw.

const encoder = new TextEncoder();

export class Saves {
  /** @param {string} id */
  constructor(id) {
    this.prefix = `reel/${encodeURIComponent(id)}/`;
  }

  /** Each name ends with a new line. */
  names() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      return encoder.encode(keys.map((key) => `${key.slice(this.prefix.length)}\n`).join(""));
    } catch {
      return new Uint8Array(); // The player is told when there is something to save.
    }
  }

  /** @param {string} name */
  read(name) {
    let text = null;
    try {
      text = localStorage.getItem(this.prefix + name);
      return text === null ? null : Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    } catch {
      return text === null ? null : encoder.encode(text); // Which the game finds damaged, and sets aside.
    }
  }

  /**
   * Gives what went wrong, if anything.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  write(name, bytes) {
    try {
      localStorage.setItem(this.prefix + name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
      return new Uint8Array();
    } catch (error) {
      const full = /** @type {Error} */ (error).name === "QuotaExceededError";
      return encoder.encode(`the browser's storage is ${full ? "full" : "blocked"}`);
    }
  }

  /** @param {string} name Of a file that has just been copied, so the storage works. */
  remove(name) {
    localStorage.removeItem(this.prefix + name);
  }
}
