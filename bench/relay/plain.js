// The peer: the least relay on npm's `ws` that carries the benchmark's rooms. It has no limits, and checks nothing.
import { WebSocketServer } from "ws";

/** @type {Map<string, import("ws").WebSocket[]>} */
const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
server.on("listening", () => console.log(`Listening on 127.0.0.1:${/** @type {{port: number}} */ (server.address()).port}`));
server.on("connection", (socket) => {
  /** @type {import("ws").WebSocket[]} */
  let room = [];
  let member = -1;
  socket.on("error", () => {});
  socket.on("message", (/** @type {Buffer} */ message) => {
    if (member >= 0) {
      const other = room[message[1]];
      message[1] = member;
      other?.send(message);
      return;
    }
    const code = message.subarray(15).toString() || String(rooms.size).padStart(8, "A");
    rooms.set(code, (room = rooms.get(code) ?? room));
    member = room.push(socket) - 1;
    socket.send(Buffer.concat([Uint8Array.of(7, member), Buffer.from(code)]));
  });
});
