// What passes between the page's script and the wasm; src/host/web/page.hpp is the other side.

export interface Launch {
  pack: Uint8Array;
  replay?: Uint8Array;
  replay_name?: Uint8Array;
  renderer?: Uint8Array;
  /** The one that the address asks for, and the browser's, with commas. */
  language?: Uint8Array;
  languages?: Uint8Array;
  seed?: number;
  ticks?: number;
  headless?: boolean;
}

export interface Game {
  /** Gives 0 once the game is over. */
  _reel_frame(seconds: number): number;
  _reel_download_replay(): void;
  _reel_hash_at(tick: number): bigint;
  /** Keys and mouse buttons go by their numbers in Key. */
  _reel_key(key: number, down: boolean): void;
  _reel_uses(key: number): number;
  _reel_type(character: number): void;
  _reel_wheel(notches: number): void;
  _reel_pointer(x: number, y: number): void;
  /** `change` is 0 for down, 1 for a move and 2 for up. */
  _reel_finger(id: number, change: number, x: number, y: number): void;
  _reel_touch(actions: number, ...sticks: number[]): void;
  _reel_expect_touch(): void;
  _reel_pad(pad: number, kind: number, model: number, buttons: number, ...sticksAndTriggers: number[]): void;
  _reel_letter(key: number, letter: number): void;
  _reel_has_sound(): number;
  _reel_release(interrupted: boolean): void;
  /** Only a game that can go online has these. */
  _reel_keep_up(seconds: number): void;
  _reel_invite(): void;
  _reel_leave_room(): void;
}

/** What the Saves button needs of the page. */
export interface SavesHost {
  frame: HTMLElement;
  addTool(title: string, shape: string, onclick: () => void): void;
  notice(text: string): void;
  download(contents: BlobPart, name: string): void;
}

/** What rooms need of the page. */
export interface RoomsHost {
  root: HTMLElement;
  frame: HTMLElement;
  tools: { add(title: string, shape: string, onclick: () => void): HTMLElement };
  notice(text: string): void;
}

export interface Listener {
  parts?: { get(name: string, at: number, size: number, ask: number): ArrayLike<number> | undefined };
  download?(bytes: Uint8Array<ArrayBuffer>): void;
  fail(message: string): void;
  finish(lastLine: string, status: number, trouble: string): void;
}

export type GameFactory = (settings: object) => Promise<Game>;

/** All that it takes to start a game. */
export interface Program {
  factory: GameFactory;
  wasm: BufferSource;
  launch: Launch;
}

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  }
}
