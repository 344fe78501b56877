// Questions about a word list that a player asks: what hooks a word, and what some tiles or a pattern can make.
import type { Tile } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import type { Tiles } from '../support/arguments';
import { hasWord, type Graph } from './graph';

/** The letters that make another word when put before or after one. */
export interface Hooks {
  readonly front: string[];
  readonly back: string[];
}

/** What {@link Dictionary.search} looks for. A word must meet all that is given. */
export interface WordQuery {
  /** The tiles to make it from. `?` is a blank. */
  tiles?: Tiles;
  /** Whether it must use all of `tiles`. */
  exact?: boolean;
  /** As for {@link Dictionary.match}. */
  pattern?: string;
  /** How many tiles it has. */
  length?: number;
}

/** A word that {@link Dictionary.search} found. */
export interface FoundWord {
  readonly word: string;
  /** The places in it, counted in tiles from 0, that need a blank. */
  readonly blanks: number[];
  /** The points on its tiles, with none for a blank and no bonus. */
  readonly score: number;
}

export function hooksOf({ alphabet }: Edition, graph: Graph, word: readonly Tile[]): Hooks {
  return {
    front: alphabet.letters.filter((_, letter) => hasWord(graph, [letter, ...word])),
    back: alphabet.letters.filter((_, letter) => hasWord(graph, [...word, letter])),
  };
}

/** With no tiles `held`, no blank is needed. */
export function asFound(edition: Edition, word: readonly Tile[], held?: readonly Tile[]): FoundWord {
  if (!held) return { word: edition.alphabet.write(word), blanks: [], score: edition.pointsOn(word) };
  const left = [...held];
  const blanks: number[] = [];
  for (const [place, tile] of word.entries()) {
    if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
    else blanks.push(place);
  }
  const score = edition.pointsOn(word.filter((_, place) => !blanks.includes(place)));
  return { word: edition.alphabet.write(word), blanks, score };
}

/** The words that someone typed, between spaces or commas. */
export function wordsIn(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}

/** Tiles as someone typed them on the page, with any usual mark for a blank. */
export function typedTiles(text: string): string {
  return text.replace(/[\s,]/g, '').replace(/[.*_]/g, '?');
}
