/** What `worker.js` and `_portable/browser.py` report. Most of it comes only when it changes. */
interface News {
  started?: boolean;
  failure?: string;
  busy?: boolean;
  view?: View;
  lights?: Lights;
  inks?: Record<string, string>;
  display?: string;
  id?: string;
  files?: Files;
  output?: string;
  answers?: string[];
  sounds?: Note[];
  notice?: string;
  link?: string;
  judged?: { files: Files; fault: string };
  script?: string;
}

/** docs/simulator.md describes it. */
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
  costs: Record<"hint" | "undo" | "leave", string | null>;
  palette: string[];
  asleep: boolean;
  answering: boolean;
  hides_typing: boolean;
  words: boolean;
  listed: boolean;
  puzzle: boolean;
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

/** From `_web/builds.py`. */
interface Build {
  name: string;
  kind: string;
  buttons: string[];
  places: [number, number][];
  variants: Record<string, { settings: string; ini: string; command: string }>;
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
