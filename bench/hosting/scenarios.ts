// The kinds of game in the load, and how the people in each choose their moves.
import type { GameView, WordChain } from '../../scrabble';
import { Scrabble } from '../measure';

type ChainView = Pick<WordChain, 'turn' | 'result' | 'words'>;
export type View = GameView | ChainView;

export interface Scenario {
  readonly kind: 'game' | 'chain';
  readonly rules: object;
  /** The level of the second seat. Without one, a person takes it. */
  readonly computer?: string;
  /** The action of the person whose view it is. */
  choose(view: View): object;
  /** The moves so far, as text to compare. */
  movesOf(view: View): string[];
}

/** People always take the top score. */
export const boardGame = (computer?: string): Scenario => ({
  kind: 'game',
  rules: { minutes: 25, blanks: 2 },
  computer,
  choose({ grid, rack }: GameView) {
    const board = Scrabble.Board.parse(grid.map((row) => row.map((tile) => tile ?? '.').join('')).join('\n'));
    return { move: Scrabble.bestPlay(board, rack ?? []) ?? { pass: true } };
  },
  movesOf: ({ moves }: GameView) => moves.map(({ type, player, total }) => `${type} ${player} ${total}`),
});

/** People play as the easy level does. Turns are long, so that none runs out while the other games are set up. */
export const wordChain = (range: string, computer?: string): Scenario => ({
  kind: 'chain',
  rules: { range, turnSeconds: 600 },
  computer,
  choose({ words }: ChainView) {
    const chain = new Scrabble.WordChain({ range });
    for (const { word } of words) chain.play(word);
    const move = Scrabble.chooseWord(chain, { level: 'easy' });
    return move === null ? { resign: true } : { move };
  },
  movesOf: ({ words }: ChainView) => words.map(({ word }) => word),
});

/** Of every 25 games, 14 are board games between people, 6 are against a computer, and 5 are chains. */
export const MIX: readonly Scenario[] = [
  ...Array.from({ length: 14 }, () => boardGame()),
  ...['beginner', 'beginner', 'casual', 'casual', 'strong', 'expert'].map((level) => boardGame(level)),
  wordChain('english'),
  wordChain('french'),
  wordChain('english', 'easy'),
  wordChain('cities', 'medium'),
  wordChain('english', 'hard'),
];
