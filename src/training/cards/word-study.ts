import { CARDS } from '../../messages/cards';
import { badArgument, requireOptions, requireString } from '../../support/arguments';
import { requireClock } from '../../support/callbacks';
import { quote, ScrabbleError } from '../../support/errors';
import { inspect, shownAs } from '../../support/inspect';
import { Dictionary } from '../../words/dictionary';
import { wordSetOf, type DictionaryOptions } from '../../words/dictionary-option';
import { alphagramOf, type SavedCard } from './card';
import { mergeDecks, requireSameLetters } from './deck';
import { hasAnagram } from './has-anagram';
import { asAdded, asRemoved, isRemoved } from './removal';
import { formatDeck, readDeck, requireRoom, savedFrom, type Deck, type SavedStudy } from './saved-study';
import { withAnswer } from './schedule';

/** Options of a {@link WordStudy}. */
export interface WordStudyOptions extends DictionaryOptions {
  /** The clock, in milliseconds. The default is `Date.now`. */
  now?: () => number;
}

/** What {@link WordStudy.add} did. */
export interface AddedCards {
  /** How many cards are new, or back after a removal. */
  readonly added: number;
  /** The entries whose tiles make no word in the list. */
  readonly skipped: string[];
}

/** How a card was answered. */
export interface CardResult {
  /** Whether every word was given, and nothing else. */
  readonly right: boolean;
  readonly missed: string[];
  readonly wrong: string[];
}

const MOST_ENTRIES = 5_000_000;

function stringsIn(words: Iterable<string>): string[] {
  if (typeof words !== 'object' || typeof words?.[Symbol.iterator] !== 'function')
    throw badArgument('The words', 'an array of strings', words);
  const all: string[] = [];
  for (const word of words) {
    if (all.push(requireString(word, 'Each word')) > MOST_ENTRIES)
      throw new ScrabbleError('TOO_LARGE', CARDS.tooManyWords({ count: MOST_ENTRIES }));
  }
  return all;
}

/** Anagram cards with spaced repetition. A card is an alphagram, and its answer is every word that those tiles make. */
export class WordStudy {
  readonly #dictionary: Dictionary;
  readonly #now: () => number;
  #deck: Deck;
  /** The alphagrams that are known to make a word, since a sitting asks for what is due again and again. */
  readonly #answerable = new Set<string>();

  /**
   * A study with no cards, in the edition of its dictionary.
   *
   * @throws `BAD_INPUT` for a bad option.
   */
  constructor(options: WordStudyOptions = {}) {
    const { dictionary = new Dictionary(), now } = requireOptions(options);
    wordSetOf(dictionary);
    this.#dictionary = dictionary;
    this.#now = requireClock(now);
    this.#deck = { edition: dictionary.edition, cards: new Map() };
  }

  /**
   * Opens a save, or its text, with any word list that has the same letters. The default is its edition's built-in one.
   *
   * @throws `BAD_FILE` for a damaged or newer save, `TOO_LARGE` above 128 MB, or `BAD_INPUT`.
   */
  static fromJSON(json: unknown, options: WordStudyOptions = {}): WordStudy {
    requireOptions(options);
    const deck = readDeck(json);
    const { dictionary = new Dictionary(undefined, { edition: deck.edition }), now } = options;
    const study = new WordStudy({ dictionary, now });
    requireSameLetters(deck.edition, dictionary.edition);
    study.#deck = deck;
    return study;
  }

  /** How many cards there are, counting any that have no word in this list, and none that is removed. */
  get size(): number {
    return this.#cards().length;
  }

  /**
   * Adds a card for each word or alphagram. A card that is there already, or was removed, keeps its history.
   *
   * @throws `BAD_INPUT` for anything that the edition's letters cannot spell, or `TOO_LARGE` above 500,000 cards.
   */
  add(words: Iterable<string>): AddedCards {
    const { cards } = this.#deck;
    const [wanted, skipped] = [new Set<string>(), [] as string[]];
    for (const word of stringsIn(words)) {
      const alphagram = this.#alphagramOf(word);
      if (this.#hasWords(alphagram)) wanted.add(alphagram);
      else skipped.push(word);
    }
    const fresh = [...wanted].filter((alphagram) => !this.#card(alphagram));
    requireRoom(cards.size + fresh.filter((alphagram) => !cards.has(alphagram)).length);
    const now = this.#now();
    // A card that is here already gets the time too, since another device may have removed it.
    for (const alphagram of wanted) cards.set(alphagram, asAdded(cards.get(alphagram) ?? { alphagram }, now));
    return { added: fresh.length, skipped };
  }

  /**
   * Removes the card of each word or alphagram, and returns how many there were. Adding one again restores its history.
   *
   * @throws `BAD_INPUT` for anything that the edition's letters cannot spell.
   */
  remove(words: Iterable<string>): number {
    const found = new Set(stringsIn(words).flatMap((word) => this.#card(this.#alphagramOf(word)) ?? []));
    const now = this.#now();
    for (const card of found) this.#deck.cards.set(card.alphagram, asRemoved(card, now));
    return found.size;
  }

  /**
   * The alphagrams to ask now: the longest overdue first, and then the new ones as they were added. A card that has no
   * word in this list waits, with its history, for a list that has one.
   */
  due(): string[] {
    const [now, cards] = [this.#now(), this.#cards()];
    const reviews = cards.filter(({ due = Infinity }) => due <= now).sort((a, b) => (a.due ?? 0) - (b.due ?? 0));
    return [...reviews, ...cards.filter(({ due }) => due === undefined)]
      .map(({ alphagram }) => alphagram)
      .filter((alphagram) => this.#hasWords(alphagram));
  }

  /**
   * Marks an answer, in any case and order, and schedules the card again. No words at all is giving up.
   *
   * @throws `BAD_INPUT` if there is no such card, or it has no word in this list.
   */
  answer(alphagram: string, words: Iterable<string>): CardResult {
    const card = this.#card(this.#alphagramOf(alphagram));
    if (!card) throw new ScrabbleError('BAD_INPUT', CARDS.noCard({ value: quote(alphagram) }));
    const answers = this.#dictionary.wordsFrom(card.alphagram, { exact: true });
    if (answers.length === 0) throw new ScrabbleError('BAD_INPUT', CARDS.noAnswer({ value: quote(alphagram) }));
    const { alphabet } = this.#deck.edition;
    const given = new Set<string>();
    for (const word of stringsIn(words)) {
      const tiles = alphabet.spell(word.trim());
      if (word.trim() !== '') given.add(tiles ? alphabet.write(tiles) : word.trim().toUpperCase());
    }
    const missed = answers.filter((word) => !given.has(word));
    const wrong = [...given].filter((word) => !answers.includes(word));
    const right = missed.length + wrong.length === 0;
    this.#deck.cards.set(card.alphagram, withAnswer(card, right, this.#now()));
    return { right, missed, wrong };
  }

  /**
   * Takes in every card, answer and removal of another save, and returns how many cards are new or changed.
   *
   * @throws As {@link WordStudy.fromJSON} does.
   */
  merge(json: unknown): number {
    return mergeDecks(this.#deck, readDeck(json));
  }

  /** The study as plain data, for `JSON.stringify`. */
  toJSON(): SavedStudy {
    const saved = savedFrom(this.#deck);
    const cards = saved.cards.map(({ right, wrong, ...card }) =>
      right && wrong ? { ...card, right: [...right], wrong: [...wrong] } : card,
    );
    return { ...saved, cards };
  }

  /** @internal The text to store. */
  toText(): string {
    return formatDeck(this.#deck);
  }

  /** @internal What `console.log` shows. */
  [inspect](): object {
    return shownAs('WordStudy', { edition: this.#deck.edition.name, size: this.size });
  }

  #cards(): SavedCard[] {
    return [...this.#deck.cards.values()].filter((card) => !isRemoved(card));
  }

  #card(alphagram: string): SavedCard | undefined {
    const card = this.#deck.cards.get(alphagram);
    return card && !isRemoved(card) ? card : undefined;
  }

  #alphagramOf(word: string): string {
    const { alphabet } = this.#deck.edition;
    const alphagram = typeof word === 'string' ? alphagramOf(alphabet, word.trim()) : null;
    if (alphagram === null) throw alphabet.badWord(word);
    return alphagram;
  }

  #hasWords(alphagram: string): boolean {
    if (this.#answerable.has(alphagram)) return true;
    const { alphabet, graph } = wordSetOf(this.#dictionary);
    const hasWords = hasAnagram(graph(), alphabet.spell(alphagram) ?? []);
    if (hasWords) this.#answerable.add(alphagram);
    return hasWords;
  }
}
