// Puzzles from the person's own misses. The games are searched one at a time, the latest first, as more are needed.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PUZZLE_TEXT } from '../../../../messages/page/puzzle';
import { ScrabbleError } from '../../../../support/errors';
import { trainer } from '../../../client/engine';
import { Banner, Waiting } from '../../../parts/notices';
import { useAnswer } from '../../../parts/use-answer';
import type { PosedPuzzle } from '../../../worker/training/puzzles';
import { myGames, whoAmI } from '../my-games';
import { MorePuzzles } from './more-puzzles';
import { PuzzleTable } from './puzzle-table';

interface Found {
  /** Where the puzzle is from, or why there is none. */
  note: () => string;
  posed?: PosedPuzzle;
  /** The games so far that could not be read. */
  skipped: number;
}

async function* misses(): AsyncGenerator<Found, Found> {
  let skipped = 0;
  const games = await myGames(() => skipped++, { withDuplicate: true });
  const name = whoAmI(games);
  if (name === undefined) return { note: () => PUZZLE_TEXT.noGames, skipped };
  const seen = new Set<string>();
  for (const { kind, request, fileName, players } of games.toReversed()) {
    // Whoever played alone is the person here, under any name.
    const player = players.length === 1 ? players[0] : name;
    const search =
      kind === 'duplicate'
        ? trainer('missedTops', request.source as string, player)
        : trainer('missedPuzzles', request, name);
    const found = await search.catch((error: unknown) => {
      if (!(error instanceof ScrabbleError) || (error.code === 'NOT_LOADED' && request.list === '')) throw error;
      skipped++;
      return [];
    });
    const game = (): string => fileName ?? PUZZLE_TEXT.gameOf({ players: players.join(', ') });
    for (const posed of found) {
      if (seen.size < seen.add(posed.puzzle.position).size)
        yield { posed, note: () => PUZZLE_TEXT.missedBy({ name: player, game: game() }), skipped };
    }
  }
  return { note: () => (seen.size > 0 ? PUZZLE_TEXT.noMore : PUZZLE_TEXT.noMisses({ name })), skipped };
}

export function MyPuzzles(): JSX.Element {
  const [all] = useState(misses);
  const [number, setNumber] = useState(1);
  const { value, problem, isCurrent } = useAnswer(number, async () => (await all.next()).value);
  if (!value || !isCurrent) return <Waiting problem={problem} note={PUZZLE_TEXT.searching} />;
  const { posed, skipped } = value;
  const note = value.note();
  const warning = skipped > 0 && PUZZLE_TEXT.skipped({ count: skipped });
  if (posed) {
    const notes = warning ? `${note} ${warning}` : note;
    return <PuzzleTable first={posed} title={PUZZLE_TEXT.mine} note={notes} onNext={() => setNumber(number + 1)} />;
  }
  return (
    <div class="no-puzzle">
      <section class="card">
        <h1>{PUZZLE_TEXT.mine}</h1>
        <p role="status">{note}</p>
        <Banner text={warning} />
      </section>
      <MorePuzzles />
    </div>
  );
}
