import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { say } from '../../../messages/message';
import { COMMON_TEXT } from '../../../messages/page/common';
import { NOTES_TEXT } from '../../../messages/page/notes';
import { SAVING_TEXT } from '../../../messages/page/saving';
import { parseNotes } from '../../client/local/notes';
import { attempt, Slot } from '../../client/local/storage';
import { forgetHosted } from '../../client/remote/tickets';
import { Button } from '../../parts/buttons';
import { Confirm } from '../../parts/dialog';
import { BackupButton, LoadButton } from './files';
import { GameRow, SelectableRow } from './game-row';
import type { ListedGame } from './use-games';

/** In order, with how many of each are on show, and what the fold for the rest says. */
const GROUPS = [
  { group: 'waiting', shown: 12, label: SAVING_TEXT.moreWaiting },
  { group: 'unfinished', shown: 4, label: SAVING_TEXT.moreUnfinished },
  { group: 'records', shown: 3, label: NOTES_TEXT.moreRecords },
  { group: 'finished', shown: 0, label: SAVING_TEXT.finishedGames },
] as const;

interface GroupProps {
  games: ListedGame[];
  shown: number;
  label: (params: { count: number }) => string;
  row: (game: ListedGame) => JSX.Element;
}

function Group({ games, shown, label, row }: GroupProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  // A game that could not be saved is never out of sight.
  const isFolded = (game: ListedGame, at: number): boolean => at >= shown && !game.slot.isUnsaved;
  const [first, rest] = [games.filter((game, at) => !isFolded(game, at)), games.filter(isFolded)];
  return (
    <>
      {first.length > 0 && <ul>{first.map(row)}</ul>}
      {rest.length > 0 && (
        <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{label({ count: rest.length })}</summary>
          {isOpen && <ul>{rest.map(row)}</ul>}
        </details>
      )}
    </>
  );
}

interface DeletionProps {
  games: ListedGame[];
  onDone: () => void;
  onClose: () => void;
}

const hasNotes = (slot: Slot): boolean => attempt(() => parseNotes(slot.readNotes()).length) !== 0;

function ConfirmDeletion({ games, onDone, onClose }: DeletionProps): JSX.Element {
  const slots = games.map(({ slot }) => slot);
  const hosted = slots.filter(({ kind }) => kind === 'online').map(({ id }) => id);
  const unfinished = games.filter(({ group }) => group === 'waiting' || group === 'unfinished').length;
  const [only] = games.length === 1 ? games : [];
  const remove = (): void => {
    Slot.removeAll(slots.filter(({ kind }) => kind !== 'online'));
    if (hosted.length > 0) forgetHosted(hosted);
    onDone();
  };
  return (
    <Confirm
      question={
        only
          ? SAVING_TEXT.confirmDelete({ title: only.title })
          : SAVING_TEXT.confirmDeleteSelected({ count: games.length })
      }
      yes={SAVING_TEXT.delete}
      onYes={remove}
      onClose={onClose}
    >
      {say([
        only ? `${only.detail}.` : unfinished > 0 ? SAVING_TEXT.someUnfinished({ count: unfinished }) : '',
        slots.some(hasNotes) ? NOTES_TEXT.deletedToo : '',
        hosted.length > 0 ? SAVING_TEXT.staysOnServer : '',
      ])}
    </Confirm>
  );
}

/** `children` are more quiet buttons, beside those for files. */
export function SavedGames({ games, children }: { games: ListedGame[]; children?: ComponentChildren }): JSX.Element {
  const [notice, setNotice] = useState('');
  /** Null unless games are being selected. */
  const [selected, setSelected] = useState<ReadonlySet<string> | null>(null);
  const [toDelete, setToDelete] = useState<ListedGame[] | null>(null);
  const status = useRef<HTMLParagraphElement>(null);
  // The first game to be loaded moves the list to the top of the page.
  useEffect(() => void (notice && status.current?.scrollIntoView({ block: 'nearest' })), [notice]);
  const inGroup = (name: ListedGame['group']): ListedGame[] => games.filter(({ group }) => group === name);
  const chosen = games.filter(({ key }) => selected?.has(key));
  const select = (some: ListedGame[]): void => setSelected(new Set(some.map(({ key }) => key)));
  const row = (game: ListedGame): JSX.Element =>
    selected ? (
      <SelectableRow
        game={game}
        isSelected={selected.has(game.key)}
        onToggle={() => select(selected.has(game.key) ? chosen.filter((other) => other !== game) : [...chosen, game])}
        key={game.key}
      />
    ) : (
      <GameRow game={game} onDelete={() => setToDelete([game])} key={game.key} />
    );
  const isLoading = games.some((game) => game.isLoading);
  return (
    <section class="card saved games">
      <header>
        <h2 tabIndex={-1} data-focus>
          {SAVING_TEXT.yourGames}
        </h2>
        {(selected || games.length > 1) && (
          <Button
            look="quiet"
            label={selected ? COMMON_TEXT.cancel : SAVING_TEXT.select}
            onClick={() => setSelected(selected ? null : new Set())}
          />
        )}
      </header>
      {selected && (
        <div class="links selecting">
          <Button look="quiet" label={SAVING_TEXT.selectAll} onClick={() => select(games)} />
          <Button
            look="quiet"
            label={SAVING_TEXT.selectFinished}
            disabled={isLoading || inGroup('finished').length === 0}
            onClick={() => select(inGroup('finished'))}
          />
          <Button
            label={SAVING_TEXT.deleteSelected({ count: chosen.length })}
            disabled={chosen.length === 0}
            onClick={() => setToDelete(chosen)}
          />
        </div>
      )}
      {games.length === 0 ? (
        <p class="meaning">{SAVING_TEXT.noGames}</p>
      ) : (
        <div aria-busy={isLoading}>
          {GROUPS.map(({ group, ...fold }) => (
            <Group games={inGroup(group)} {...fold} row={row} key={group} />
          ))}
        </div>
      )}
      <div class="links">
        {children}
        <BackupButton />
        <LoadButton onNotice={setNotice} />
      </div>
      <p class={notice ? 'status good' : 'visually-hidden'} role="status" ref={status}>
        {notice}
      </p>
      {toDelete && (
        <ConfirmDeletion games={toDelete} onDone={() => setSelected(null)} onClose={() => setToDelete(null)} />
      )}
    </section>
  );
}
