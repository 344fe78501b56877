// What is typed beside the board: a move in notation, and the tiles that the opponent is known to hold.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ANALYSIS_TEXT } from '../../../messages/page/analysis-board';
import { EXAMPLE_START } from '../../app/language/typed-move';
import { Button } from '../../parts/buttons';
import { Input, PLAIN_TEXT, TILE_TEXT } from '../../parts/fields';
import type { Line } from './use-line';

/** In characters. It has room for the longest word of tiles such as [CH]. */
const LONGEST_TEXT = 100;

export function MoveFields({ line, opponentHolds }: { line: Line; opponentHolds: string }): JSX.Element {
  const [move, setMove] = useState('');
  const [holds, setHolds] = useState(opponentHolds);
  const [isRefused, setRefused] = useState(false);
  useLayoutEffect(() => setHolds(opponentHolds), [opponentHolds]);
  const add = (event: Event): void => {
    event.preventDefault();
    void line.add(move).then((isAdded) => isAdded && setMove(''));
  };
  return (
    <div class="move-fields">
      <form onSubmit={add}>
        <Input
          label={ANALYSIS_TEXT.yourMove}
          placeholder={ANALYSIS_TEXT.moveExamples({ square: EXAMPLE_START })}
          maxLength={LONGEST_TEXT}
          {...PLAIN_TEXT}
          value={move}
          onInput={(event) => setMove(event.currentTarget.value)}
        />
        <Button label={ANALYSIS_TEXT.add} />
      </form>
      <Input
        label={ANALYSIS_TEXT.opponentHolds}
        maxLength={LONGEST_TEXT}
        enterKeyHint="done"
        {...TILE_TEXT}
        aria-invalid={isRefused}
        value={holds}
        onInput={(event) => setHolds(event.currentTarget.value)}
        onChange={(event) => void line.setOpponentHolds(event.currentTarget.value).then((isSet) => setRefused(!isSet))}
      />
    </div>
  );
}
