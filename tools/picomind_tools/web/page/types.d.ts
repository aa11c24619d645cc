/** What `worker.js` and `browser/front_end.py` report. Most of it comes only when it changes. */
interface News {
  started?: boolean;
  failure?: string;
  busy?: boolean;
  state?: State;
  lights?: Lights;
  display?: string;
  lines?: [number, string][];
  files?: Files;
  output?: string;
  sounds?: Note[];
  notice?: string;
  greet?: boolean;
  link?: { id: string; cost: string };
  judged?: { files: Files; fault: string };
  script?: string;
}

/** It has `play` for the Play view, and otherwise `keys` and `words` for the Handheld view. */
interface State {
  screen: string;
  caption: string;
  answering: boolean;
  listing: boolean;
  id: string;
  /** What the notes are kept under. */
  game: string;
  day: string;
  colour_blind: boolean;
  earned: boolean;
  play?: Play;
  keys?: [string[], string][];
  words?: boolean;
}

/** From `browser/play_view.py`. It has one of the last five at most. */
interface Play {
  heading: string;
  target: string;
  score: string;
  occasion: string;
  advice: Parts;
  result: { title: string; stars: number; crowned: boolean } | null;
  buttons: Button[];
  notes: boolean;
  refused: boolean;
  board?: Board;
  choices?: Choice[];
  levels?: Level[];
  settings?: Setting[];
  example?: string;
}

/** Some words, and the colour that they name. */
type Parts = [string, string | null][];

interface Button {
  tap: string;
  label: string;
  cost?: string;
  idle?: boolean;
}

interface Choice extends Button {
  about: string;
  icon: number[];
}

interface Level extends Button {
  level: number;
  stars: number;
  crowned: boolean;
  current: boolean;
}

interface Setting {
  label: string;
  about: string;
  values: (Button & { chosen: boolean })[];
}

interface Board {
  width: number;
  length: number;
  positional: boolean;
  rows: Row[];
  marked: number[];
  choosable: boolean;
  draft: Draft | null;
  entry: "" | "colours" | "lights" | "letters" | "secret";
  waiting: boolean;
  palette: string[];
}

interface Row {
  pegs: string[];
  lights: string[];
  spoken: string;
}

interface Draft {
  row: number;
  pegs: string[];
  cursor?: number;
  lights?: string[];
}

type Values = Record<string, string | number>;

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

/** From `web/builds.py`. A variant is named by its extras. */
interface Build {
  name: string;
  kind: string;
  soldered: boolean;
  buttons: string[];
  screen: [number, number] | null;
  places: [number, number][];
  variants: Record<string, { settings: string; lines: Line[] }>;
  firstGames: Record<string, FirstGame>;
}

interface FirstGame {
  lines: Line[];
  pegs: number;
  colours: number;
  marks: boolean;
  grows: boolean;
}

interface Gift {
  build: Build;
  name: string;
  game: FirstGame;
  language: string;
  coach: boolean;
  locked: boolean;
  lines: Line[];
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

/** For `gift/maker.js`: the visitor's `images` come after the site's. */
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
  view: string;
  build: string;
  language: string;
  display: boolean;
  buzzer: boolean;
  labels: boolean;
  /** The rest are the gift's: its first game, its language, and the lines of its last file. */
  first: string;
  tongue: string;
  coach: boolean;
  locked: boolean;
  made: string;
}

/** The name of a method of `Browser`, or `start` or `visible`; and its arguments. */
type Send = (...message: (string | number | boolean)[]) => void;

declare module "*/micropython.mjs" {
  // biome-ignore lint/suspicious/noExplicitAny: Python's objects have no types here
  export function loadMicroPython(options: object): Promise<any>;
}
