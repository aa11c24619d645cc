/** What `worker.js` and `browser/front_end.py` report. Most of it comes only when it changes. */
interface News {
  started?: boolean;
  failure?: string;
  busy?: boolean;
  view?: View;
  lights?: Lights;
  inks?: Record<string, string>;
  display?: string;
  id?: string;
  game?: string;
  files?: Files;
  output?: string;
  answers?: string[];
  sounds?: Note[];
  notice?: string;
  link?: string;
  judged?: { files: Files; fault: string };
  script?: string;
  daily?: Daily;
}

/** From `browser/daily_streak.py`. */
interface Daily {
  date: string;
  grade: number;
  open: boolean;
  stars: number | null;
  streak: number;
}

/** docs/scripts.md describes it. */
interface View {
  screen: string;
  title: string;
  parts: [string, string | null][];
  sentences: Message[];
  asks: string;
  keys: [string[], string][];
  rows: Row[];
  row: number | null;
  draft: Draft | null;
  choices: string[];
  entries: Message[];
  selected: number | null;
  score: { side: string; points: number }[];
  standing: string;
  costs: Record<"hint" | "undo" | "why" | "resign" | "leave", string | null>;
  palette: string[];
  asleep: boolean;
  answering: boolean;
  hides_typing: boolean;
  words: boolean;
  listed: boolean;
  puzzle: boolean;
  daily: string | null;
}

type Values = Record<string, string | number>;

interface Message {
  name: string;
  arguments: Record<string, unknown>;
}

interface Row {
  guess: string;
  exact: number;
  misplaced: number;
  marks?: string[];
  clue: string;
  spoken: string;
}

interface Draft {
  code: string;
  cursor?: number;
  exact?: number;
  misplaced?: number;
}

interface Lights {
  leds: string;
  labels: string;
  effects: string[];
  at_ms: number;
}

interface Note {
  at_ms: number;
  hz: number;
  ms: number;
}

/** The device's files, in hexadecimal. */
type Files = Record<string, string>;

/** From `web/builds.py`. */
interface Build {
  name: string;
  kind: string;
  buttons: string[];
  places: [number, number][];
  variants: Record<string, { settings: string; lines: Line[]; ini: string; command: string }>;
  firstGames: Record<string, Line[]>;
}

/** A key of `picomind.ini`, and its value. */
type Line = [string, string];

/** From `web/boards.py`. `files` has the hash of each file beside it. */
interface Boards {
  images: string[];
  addresses: Record<string, string>;
  slots: Record<string, number[]>;
  files: Record<string, string>;
}

/** For `pico/maker.js`: the visitor's `images` come after the site's. */
interface Order {
  index: Boards;
  images: File[];
  lines: Line[];
}

/** Its answer: the file and the boards that it is for; or the name of a fault, with a detail. */
interface Made {
  uf2?: Uint8Array<ArrayBuffer>;
  boards?: string[];
  fault?: string;
  detail?: string;
}

interface Choices {
  build: string;
  language: string;
  display: boolean;
  buzzer: boolean;
  labels: boolean;
}

/** The name of a method of `Browser`, or `start` or `visible`; and its arguments. */
type Send = (...message: (string | number | boolean)[]) => void;

declare module "*/micropython.mjs" {
  // biome-ignore lint/suspicious/noExplicitAny: Python's objects have no types here
  export function loadMicroPython(options: object): Promise<any>;
}
