// A direct, unordered channel to another browser in the room. The relay carries its offer and its answer, and
// carries the match too whenever this does not.

/** How many milliseconds of silence put a channel in doubt. */
const channelPatience = 300;

/**
 * @param {string} text `stun:HOST:PORT` or `turn:USER:PASSWORD@HOST:PORT`, with spaces between.
 * @returns {RTCIceServer[]}
 */
export function iceServers(text) {
  return text.split(/\s+/).filter(Boolean).map((server) => {
    const [, scheme, username, credential, place] = /^(\w+):([^:]*):(.*)@(.*)$/.exec(server) ?? [];
    return scheme ? { urls: `${scheme}:${place}`, username, credential } : { urls: server };
  });
}

export class Channel {
  #connection;
  #channel;
  #signal;
  #steps = Promise.resolve();
  #heardAt = -Infinity;
  #isHeard = false;

  /**
   * It throws where the browser has no WebRTC.
   * @param {RTCIceServer[]} servers
   * @param {(text: string) => void} signal Sends to the other side by the relay.
   * @param {(bytes: Uint8Array) => void} receive
   */
  constructor(servers, signal, receive) {
    this.#signal = (/** @type {object} */ message) => signal(JSON.stringify(message));
    this.#connection = new RTCPeerConnection({ iceServers: servers });
    this.#connection.onicecandidate = ({ candidate }) => candidate && this.#signal({ candidate });
    this.#channel = this.#connection.createDataChannel("", { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 });
    this.#channel.binaryType = "arraybuffer";
    this.#channel.onmessage = ({ data }) => {
      if (!(data instanceof ArrayBuffer)) return;
      const bytes = new Uint8Array(data);
      this.#heardAt = performance.now();
      this.#isHeard = bytes[0] === 1;
      receive(bytes.subarray(1));
    };
  }

  /** Whether packets lately got through both ways. */
  get works() {
    return this.#isHeard && this.#hears;
  }

  get #hears() {
    return performance.now() < this.#heardAt + channelPatience;
  }

  offer() {
    this.#inTurn(() => this.#describe());
  }

  /** @param {string} text What the other side has signalled. */
  take(text) {
    this.#inTurn(async () => {
      const { description, candidate } = JSON.parse(text);
      if (candidate) return this.#connection.addIceCandidate(candidate);
      await this.#connection.setRemoteDescription(description);
      if (description.type === "offer") await this.#describe();
    });
  }

  /** @param {Uint8Array} bytes Its first byte is spare, and says whether this side hears the other. */
  send(bytes) {
    if (this.#channel.readyState !== "open" || this.#channel.bufferedAmount > 65536) return;
    const marked = bytes.slice();
    marked[0] = this.#hears ? 1 : 0;
    try {
      this.#channel.send(marked);
    } catch {
      this.#isHeard = false;
    }
  }

  close() {
    this.#connection.close();
  }

  async #describe() {
    await this.#connection.setLocalDescription();
    this.#signal({ description: this.#connection.localDescription });
  }

  /** @param {() => Promise<void>} step If it fails, the relay goes on carrying the match. */
  #inTurn(step) {
    this.#steps = this.#steps.then(step).catch(() => {});
  }
}
