// A page's connection to the relay. Only a game that can go online has this in its bundle.
import { Channel, iceServers } from "./channel.js";

/** As in src/net/room_messages.hpp. */
const roomMessage = { data: 0, signal: 2, present: 8, left: 9 };
/** As Transport::Event::Kind. */
const socketNews = { connected: 0, packet: 1, disconnected: 2 };
const mostChannels = 6;
const mostWaiting = 4096;

export class Network {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} Each begins with its kind of news. */
  #waiting = [];
  /** @type {Map<number, Channel>} */
  #channels = new Map();
  #servers;

  /**
   * @param {string} relay Its address, which may be relative to the page.
   * @param {string} servers For WebRTC.
   */
  constructor(relay, servers) {
    this.address = new URL(relay || "relay", location.href);
    this.address.protocol = this.address.protocol.replace("http", "ws");
    this.#servers = iceServers(servers);
  }

  /** How many other browsers it reaches without the relay just now. */
  get direct() {
    return [...this.#channels.values()].filter((channel) => channel.works).length;
  }

  /** @param {string} query By which a proxy finds the right relay. */
  dial(query) {
    this.hangUp();
    try {
      this.#socket = new WebSocket(`${this.address}${this.address.search ? "&" : "?"}${query}`);
    } catch (error) {
      console.warn(`warning: ${/** @type {Error} */ (error).message}`);
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#waiting.push(Uint8Array.of(socketNews.connected));
    this.#socket.onclose = () => this.#waiting.push(Uint8Array.of(socketNews.disconnected));
    this.#socket.onmessage = ({ data }) => this.#take(new Uint8Array(data));
  }

  hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    this.#waiting = [];
    for (const channel of this.#channels.values()) channel.close();
    this.#channels.clear();
  }

  poll() {
    return this.#waiting.shift();
  }

  /** @param {Uint8Array} message */
  send(message) {
    const isData = message[0] === roomMessage.data;
    const channel = isData ? this.#channels.get(message[1]) : undefined;
    channel?.send(message.subarray(1));
    const socket = this.#socket;
    if (channel?.works || socket?.readyState !== WebSocket.OPEN || (isData && socket.bufferedAmount > 65536)) return;
    socket.send(message);
  }

  /** @param {Uint8Array} message */
  #take(message) {
    const [kind, member, isBrowser] = message;
    if (kind === roomMessage.signal) {
      this.#channelTo(member)?.take(new TextDecoder().decode(message.subarray(2)));
      return;
    }
    if (kind === roomMessage.present && isBrowser) this.#channelTo(member)?.offer();
    if (kind === roomMessage.left) {
      this.#channels.get(member)?.close();
      this.#channels.delete(member);
    }
    this.#keep(kind, member, message.subarray(2));
  }

  /**
   * @param {number} kind
   * @param {number} member
   * @param {Uint8Array} rest
   */
  #keep(kind, member, rest) {
    if (kind <= roomMessage.signal && (this.#waiting.length > mostWaiting || rest.length > 4096)) return;
    const news = new Uint8Array(3 + rest.length);
    news.set([socketNews.packet, kind, member]);
    news.set(rest, 3);
    this.#waiting.push(news);
  }

  /** @param {number} member */
  #channelTo(member) {
    if (!this.#channels.has(member) && this.#channels.size < mostChannels) {
      const signal = (/** @type {string} */ text) =>
        this.send(Uint8Array.of(roomMessage.signal, member, ...new TextEncoder().encode(text)));
      try {
        this.#channels.set(member, new Channel(this.#servers, signal, (bytes) => this.#keep(roomMessage.data, member, bytes)));
      } catch {
        // WebRTC is missing or blocked, so the relay does it all.
      }
    }
    return this.#channels.get(member);
  }
}
