import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameView } from '../../../game/play/view';
import { say } from '../../../messages/message';
import { MOVES } from '../../../messages/moves';
import { COMMON_TEXT } from '../../../messages/page/common';
import { GAME_TEXT } from '../../../messages/page/game';
import { LIMITS_TEXT } from '../../../messages/page/limits';
import { Button } from '../../parts/buttons';
import { Confirm, Dialog } from '../../parts/dialog';
import { useEdition } from '../../parts/edition';
import { PlayerChoice } from '../../parts/fields';
import { LetterInput, letterTyped, startsComposing } from '../../parts/letter-input';
import { Banner } from '../../parts/notices';
import { Tile, tileLabel } from '../../parts/tile';
import type { Swap } from './swap';

interface ResignProps {
  view: GameView;
  people: readonly number[];
  /** What else to know first. */
  warning?: string;
  onResign: (player: number) => void;
  onClose: () => void;
}

export function ResignDialog({
  view: { players, turn },
  people,
  warning,
  onResign,
  onClose,
}: ResignProps): JSX.Element {
  const [player, setPlayer] = useState(people.includes(turn) ? turn : people[0]);
  const who = people.length > 1 && (
    <PlayerChoice label={GAME_TEXT.whoGivesUp} players={players} seats={people} value={player} onChoose={setPlayer} />
  );
  return (
    <Confirm
      question={GAME_TEXT.confirmResign}
      fields={who}
      yes={COMMON_TEXT.giveUp}
      onYes={() => onResign(player)}
      onClose={onClose}
    >
      {[players.length > 2 && say(MOVES.endsForEveryone), warning].filter(Boolean).join(' ')}
    </Confirm>
  );
}

interface ExchangeProps {
  rack: readonly string[];
  swap: Swap;
  warning: string;
  onExchange: (tiles: string) => void;
  onClose: () => void;
}

export function ExchangeDialog({ rack, swap, warning, onExchange, onClose }: ExchangeProps): JSX.Element {
  const edition = useEdition();
  const [chosen, setChosen] = useState(rack.map(() => false));
  const tiles = rack.filter((_, tile) => chosen[tile]);
  const exchange = (): void => {
    onExchange(edition.alphabet.join(tiles));
    onClose();
  };
  return (
    <Dialog title={GAME_TEXT.exchangeTitle} onClose={onClose}>
      <p>{GAME_TEXT.aboutExchange}</p>
      {swap.note && <p>{swap.note}</p>}
      {swap.most < rack.length && <p>{LIMITS_TEXT.mostToExchange({ count: swap.most })}</p>}
      <Banner text={warning} />
      <div class="rack" data-repeats style={{ '--slots': edition.rackSize }}>
        {rack.map((letter, tile) => (
          <button
            class="slot"
            key={tile}
            aria-label={tileLabel(edition, letter)}
            aria-pressed={chosen[tile]}
            onClick={() => setChosen(chosen.with(tile, !chosen[tile]))}
          >
            <Tile letter={letter} />
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={onClose}>{COMMON_TEXT.cancel}</button>
        <Button
          look="primary"
          label={tiles.length > 0 ? GAME_TEXT.exchangeCount({ count: tiles.length }) : GAME_TEXT.exchange}
          disabled={tiles.length === 0 || tiles.length > swap.most}
          onClick={exchange}
        />
      </div>
    </Dialog>
  );
}

export function BlankDialog({ onPick }: { onPick: (letter: string | null) => void }): JSX.Element {
  const { alphabet } = useEdition();
  const composer = useRef<HTMLInputElement>(null);
  const pick = (text: string): void => {
    const [tile, another] = alphabet.spell(text) ?? [];
    if (tile !== undefined && another === undefined) onPick(alphabet.nameOf(tile));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const letter = event.target === composer.current ? null : letterTyped(event);
    if (startsComposing(event)) composer.current?.focus();
    if (letter === null) return;
    event.preventDefault();
    pick(letter);
  };
  return (
    <Dialog title={GAME_TEXT.whichLetter} onClose={() => onPick(null)} onKeyDown={onKeyDown}>
      <div class="alphabet">
        {alphabet.letters.map((letter) => (
          <button class="slot" key={letter} aria-label={letter} onClick={() => onPick(letter)}>
            <Tile letter={letter.toLowerCase()} />
          </button>
        ))}
      </div>
      <div class="buttons">
        <button onClick={() => onPick(null)}>{COMMON_TEXT.cancel}</button>
      </div>
      <LetterInput label={GAME_TEXT.accentedLetter} inputRef={composer} onText={pick} />
    </Dialog>
  );
}
