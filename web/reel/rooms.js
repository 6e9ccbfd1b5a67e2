// What a page does about rooms: it reads and keeps the code in its address, shows the link, and keeps the match
// going while the browser gives no frames.
/** @import { Game, RoomsHost } from "./types.js" */
import { add } from "./dom.js";
import { Network } from "./network.js";

/** @param {() => string | null | void} use Storage may be blocked, which only loses a reloaded player's seat. */
function withSession(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export class Rooms {
  #page;
  #game;
  #polledAt = 0;
  /** @type {Worker | undefined} */
  #timer;
  /** @type {HTMLElement | undefined} */
  #strip;
  /** @type {HTMLElement[]} */
  #inRoomTools = [];
  /** @type {HTMLElement | undefined} */
  #invite;
  #code = "";

  /**
   * @param {RoomsHost} page
   * @param {Game} game
   * @param {string} relay
   * @param {string} servers
   * @param {boolean} invites
   */
  constructor(page, game, relay, servers, invites) {
    this.#page = page;
    this.#game = game;
    this.network = new Network(relay, servers);
    const person = "M6 7a2.5 2.5 0 1 1 .1 0M1 15c0-7 10-7 10 0";
    if (invites) this.#invite = page.tools.add("Invite a friend", `${person}M13 3v6M10 6h6`, () => game._reel_invite());
    this.#inRoomTools = [
      page.tools.add("Copy link", "M5 5h9v9H5zM2 11V2h9", () => this.copy(this.#link)),
      page.tools.add("Leave the room", "M7 2H2v12h5M6 8h9M11 4l4 4-4 4", () => game._reel_leave_room()),
    ];
    for (const tool of this.#inRoomTools) tool.hidden = true;
  }

  get #link() {
    return this.ask("link") + this.#code;
  }

  /** The seat that this tab had in the room that its address names, or -1. */
  get formerSeat() {
    return Number(withSession(() => sessionStorage.getItem(`reel seat ${this.ask("room")}`)) ?? -1);
  }

  /** @param {string} question */
  ask(question) {
    const query = new URLSearchParams(location.search);
    if (question === "place") return this.network.address.host;
    if (question === "link") return `${location.origin}${location.pathname}?room=`;
    return question === "watch" ? (query.has("watch") ? "yes" : "") : (query.get("room") ?? "");
  }

  /** @param {string} query */
  dial(query) {
    this.network.dial(query);
    if (this.#timer) return;
    // A hidden tab's own timers fire once a second at best, and a worker's as usual.
    this.#timer = new Worker(URL.createObjectURL(new Blob(["setInterval(()=>postMessage(0),16)"], { type: "text/javascript" })));
    let last = performance.now();
    let covering = false;
    let polledByTimer = 0;
    this.#timer.onmessage = () => {
      const now = performance.now();
      if (this.#polledAt !== polledByTimer) covering = false;
      if (!covering && now < this.#polledAt + 100) return;
      if (this.#page.root.dataset.state === "playing") this.#game._reel_keep_up((now - (covering ? last : this.#polledAt)) / 1000);
      [last, covering, polledByTimer] = [now, true, this.#polledAt];
    };
  }

  poll() {
    this.#polledAt = performance.now();
    const direct = String(this.network.direct);
    if (this.#page.root.dataset.direct !== direct) this.#page.root.dataset.direct = direct;
    return this.network.poll();
  }

  /**
   * @param {string} code Empty once the player has left.
   * @param {number} seat
   * @param {boolean} inLobby
   */
  show(code, seat, inLobby) {
    this.#code = code;
    Object.assign(this.#page.root.dataset, { room: code, seat: inLobby || !code ? "" : seat });
    const address = new URL(location.href);
    code ? address.searchParams.set("room", code) : address.searchParams.delete("room");
    withSession(() => history.replaceState(null, "", address));
    if (seat >= 0) withSession(() => sessionStorage.setItem(`reel seat ${code}`, String(seat)));
    for (const tool of this.#inRoomTools) tool.hidden = !code;
    if (this.#invite) this.#invite.hidden = !!code;
    this.#strip?.remove();
    if (!code || !inLobby) return;
    this.#strip = add(this.#page.frame, "div", { className: "reel-notice reel-link" });
    add(this.#strip, "p", { textContent: this.#link, style: /** @type {never} */ ("user-select: all; -webkit-user-select: all") });
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    add(this.#strip, "button", { textContent: "Copy link", onclick: () => this.copy(this.#link), onmousedown });
  }

  /** @param {string} text It is shown instead where the page may not copy, as in most frames. */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      this.#page.notice(text);
    }
  }
}
