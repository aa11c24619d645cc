/** What `_portable/browser.py` reports. All but `busy` come only when they change. */
interface News {
  busy?: boolean;
  view?: View;
  lights?: Lights;
  display?: string;
  caption?: string;
  id?: string;
  files?: Files;
  output?: string;
  sounds?: Note[];
  notice?: string;
  script?: string;
}

interface View {
  screen: string;
  keys: [string[], string][];
  rows: { spoken: string }[];
  palette: string[];
  asleep: boolean;
  answering: boolean;
  hides_typing: boolean;
  words: boolean;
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
  title: string;
  parts: string;
  kind: string;
  buttons: string[];
  places: [number, number][];
  variants: Record<string, { settings: string; ini: string; command: string }>;
}

interface Choices {
  build: string;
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
