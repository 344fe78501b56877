// Collects the plays of the current search in typed arrays. They become objects only when the search ends.
import { cellOf } from '../board/cells';
import type { Play } from '../board/move';
import { MOST_LETTERS } from '../editions/alphabet';
import type { Edition } from '../editions/edition';
import { LARGEST_BOARD, LARGEST_RACK } from '../editions/spec';
import type { Rack } from '../tiles/rack';
import { doubled } from '../words/graph-builder';
import { BarePlay } from './bare-play';
import { Cutoff } from './cutoff';
import type { FoundPlay } from './found-play';
import { blankPlaces, PlainPlay, Speller } from './public-plays';
import { equityAt, POINT } from './rank';
import { columnOf, directionAt, FIRST_DOWN_OFFSET, rowOf } from './strip';
import { MOST_SUBRACKS, tilesIn } from './subracks';

// The fields of a play's record. Plays that differ only in their blanks share one word.
const [SCORE, WORD, BLANKS_AND_KEPT, FIELDS] = [0, 1, 2, 3];
// The fields of a word's record. Its letters run on from LETTERS.
const [START, LENGTH, LETTERS] = [0, 1, 2];
const FIRST_CAPACITY = 1 << 12;
/** Caps the counting sort's table. Only a contrived board scores more, and its plays get an ordinary sort as well. */
const LARGEST_COUNTED_SCORE = 100_000;

export class PlayBuffer {
  readonly cutoff = new Cutoff();
  #count = 0;
  #limit = Infinity;
  /** With a limit, each play's rank. */
  #ranks: number[] = [];
  #plays = new Int32Array(FIRST_CAPACITY * FIELDS);
  #words = new Uint16Array(FIRST_CAPACITY * FIELDS);
  #wordsLength = 0;
  readonly #speller = new Speller();

  use({ alphabet }: Edition): void {
    this.#speller.use(alphabet);
  }

  reset(limit: number): void {
    this.#count = this.#wordsLength = 0;
    this.#limit = limit;
    this.#ranks = [];
    this.cutoff.reset(limit);
  }

  /** Stores the word from offset `start` up to `end`, and returns the handle that `addPlay` takes. */
  addWord(lettersAt: Uint8Array, start: number, end: number): number {
    if (this.#wordsLength + LETTERS + LARGEST_BOARD > this.#words.length) this.#words = doubled(this.#words);
    const words = this.#words;
    const word = this.#wordsLength;
    words[word + START] = start;
    words[word + LENGTH] = end - start;
    let next = word + LETTERS;
    for (let offset = start; offset < end; offset++) words[next++] = lettersAt[offset] & (MOST_LETTERS - 1);
    this.#wordsLength = next;
    return word;
  }

  /** `blanks` has a bit for each letter of the word that is a blank laid now. */
  addPlay(word: number, blanks: number, kept: number, score: number, rank: number): void {
    const at = this.#count++ * FIELDS;
    if (at === this.#plays.length) this.#plays = doubled(this.#plays);
    const plays = this.#plays;
    plays[at + SCORE] = score;
    plays[at + WORD] = word;
    plays[at + BLANKS_AND_KEPT] = (blanks << LARGEST_RACK) | kept;
    if (this.#limit === Infinity) return;
    this.#ranks.push(rank);
    this.cutoff.raise(rank);
  }

  /** The plays of a search with a limit, the best first. */
  toBestPlays(): Play[] {
    return this.#ranked().map((at) => this.#toPlay(at, this.#spell(this.#plays[at + WORD])));
  }

  /** Like `toBestPlays`, in the form that the analysis uses. */
  toFoundPlays(rack: Rack): FoundPlay[] {
    return this.#ranked().map((at) => {
      const word = this.#plays[at + WORD];
      const blanks = this.#plays[at + BLANKS_AND_KEPT] >> LARGEST_RACK;
      const kept = this.#plays[at + BLANKS_AND_KEPT] & (MOST_SUBRACKS - 1);
      const offset = this.#words[word + START];
      const letters = [];
      for (let place = 0; place < this.#words[word + LENGTH]; place++) {
        letters.push(cellOf(this.#words[word + LETTERS + place], (blanks & (1 << place)) !== 0));
      }
      return {
        row: rowOf(offset),
        column: columnOf(offset),
        direction: directionAt(offset),
        letters,
        score: this.#plays[at + SCORE],
        kept: tilesIn(rack, kept),
        leaveValue: equityAt(this.#ranks[at / FIELDS]) / POINT - this.#plays[at + SCORE],
      };
    });
  }

  /** Every play of a search with no limit, unsorted. */
  toBarePlays({ size }: Edition, tileAt: Uint8Array, held: number): BarePlay[] {
    const plays = this.#plays;
    const words = this.#words;
    const result = [];
    for (let at = 0; at < this.#count * FIELDS; at += FIELDS) {
      const word = plays[at + WORD];
      const offset = words[word + START];
      const length = words[word + LENGTH];
      const blanks = plays[at + BLANKS_AND_KEPT] >> LARGEST_RACK;
      const used = held & ~plays[at + BLANKS_AND_KEPT];
      const stride = offset < FIRST_DOWN_OFFSET ? 1 : size;
      const play = new BarePlay(rowOf(offset) * size + columnOf(offset), stride, length, plays[at + SCORE], used);
      for (let place = length - 1; place >= 0; place--)
        if (tileAt[offset + place] === 0) play.addFirst(place, words[word + LETTERS + place], (blanks >> place) & 1);
      result.push(play);
    }
    return result;
  }

  /** Every play of a search with no limit, the best first. Scores are small, so a counting sort does it. */
  toAllPlays(): Play[] {
    const plays = this.#plays;
    const end = this.#count * FIELDS;
    let topScore = 0;
    for (let at = 0; at < end; at += FIELDS) if (plays[at + SCORE] > topScore) topScore = plays[at + SCORE];
    const top = topScore < LARGEST_COUNTED_SCORE ? topScore : LARGEST_COUNTED_SCORE;
    const places = new Array<number>(top + 1).fill(0);
    for (let at = 0; at < end; at += FIELDS) places[plays[at + SCORE] < top ? plays[at + SCORE] : top]++;
    for (let score = top, place = 0; score >= 0; score--) {
      const count = places[score];
      places[score] = place;
      place += count;
    }

    const result = new Array<Play>(this.#count);
    let text = '';
    for (let at = 0, spelled = -1; at < end; at += FIELDS) {
      if (plays[at + WORD] !== spelled) text = this.#spell((spelled = plays[at + WORD]));
      result[places[plays[at + SCORE] < top ? plays[at + SCORE] : top]++] = this.#toPlay(at, text);
    }
    return top < topScore ? result.sort((a, b) => b.score - a.score) : result;
  }

  /** The positions in `#plays` of the best `limit` plays, the best first. */
  #ranked(): number[] {
    const ranks = this.#ranks;
    const indices = [];
    for (let index = 0; index < ranks.length; index++) if (ranks[index] >= this.cutoff.rank) indices.push(index);
    if (indices.length > 1) indices.sort((a, b) => ranks[b] - ranks[a] || this.#compareTied(a * FIELDS, b * FIELDS));
    if (indices.length > this.#limit) indices.length = this.#limit;
    return indices.map((index) => index * FIELDS);
  }

  /** Orders tied plays as the graph walk finds them: latest start, then alphabetically, then earliest blank. */
  #compareTied(first: number, second: number): number {
    const [plays, words] = [this.#plays, this.#words];
    const [a, b] = [plays[first + WORD], plays[second + WORD]];
    let order = words[b + START] - words[a + START];
    for (let place = 0; order === 0 && place < words[a + LENGTH] && place < words[b + LENGTH]; place++)
      order = words[a + LETTERS + place] - words[b + LETTERS + place];
    const differing = (plays[first + BLANKS_AND_KEPT] ^ plays[second + BLANKS_AND_KEPT]) >> LARGEST_RACK;
    const hasEarlierBlank = (plays[first + BLANKS_AND_KEPT] >> LARGEST_RACK) & differing & -differing;
    return order || words[a + LENGTH] - words[b + LENGTH] || (hasEarlierBlank ? -1 : 1);
  }

  #toPlay(at: number, word: string): Play {
    const plays = this.#plays;
    const offset = this.#words[plays[at + WORD] + START];
    const blanks = blankPlaces(plays[at + BLANKS_AND_KEPT] >> LARGEST_RACK);
    return new PlainPlay(word, offset, blanks, plays[at + SCORE]);
  }

  #spell(word: number): string {
    return this.#speller.spell(this.#words, word + LETTERS, this.#words[word + LENGTH]);
  }
}
