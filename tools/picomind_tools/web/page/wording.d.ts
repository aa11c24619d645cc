// `web/wording.py` writes the module.

export const catalogues: Record<string, Record<string, string>>;
export const colours: string[];
/** The usual ones, and those for the colour-blind. */
export const inks: number[][];
export const examples: Record<
  string,
  { secret: string[]; pegs: string[]; lights: string[]; positional: boolean }
>;
export const home: { name: string; colour: string }[];
export const chapter: number;
export const mostStars: number;
