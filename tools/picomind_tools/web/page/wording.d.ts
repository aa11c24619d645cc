// `web/wording.py` writes the module.

export const catalogues: Record<string, Record<string, string>>;
export const colours: string[];
export const example: { secret: string; guess: string; exact: number; misplaced: number };
export const home: { name: string; colour: string }[];
export const chapter: number;
export const mostStars: number;
export const wordLengths: number[];
/** The lengths for which the site has a list of words. */
export const lists: number[];
