import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SAVING_TEXT } from '../../../messages/page/saving';
import { linkTo } from '../../app/routes';
import { engine } from '../../client/engine';
import { parseKeptRecord, sourceOf } from '../../client/local/kept-record';
import type { Slot } from '../../client/local/storage';
import { Confirm } from '../../parts/dialog';
import { download } from '../../parts/download';
import { downloadAnnotated } from '../study/annotated-file';
import type { ListedGame } from './use-games';

const ICONS = {
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
};

function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      class="quiet row-tool"
      aria-label={label}
      title={icon === 'delete' ? SAVING_TEXT.delete : SAVING_TEXT.download}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

async function downloadSave(slot: Slot): Promise<void> {
  const text = slot.read() ?? '';
  if (slot.kind === 'record') return downloadAnnotated(slot, sourceOf(parseKeptRecord(text)));
  const timed = slot.clockMs > 0 ? await engine('after', text, slot.clockMs).catch(() => null) : null;
  download(`${slot.kind}-${slot.id}.json`, timed?.save ?? text);
}

function About({ title, detail, turn, slot }: ListedGame): JSX.Element {
  return (
    <>
      <strong>{title}</strong> {turn && <span class="whose-turn">{turn}</span>} <small>{detail}</small>
      {slot.isUnsaved && <small class="problem">{SAVING_TEXT.notSavedInList}</small>}
    </>
  );
}

export function GameRow({ game, onDelete }: { game: ListedGame; onDelete: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [problem, setProblem] = useState('');
  const { slot, title } = game;
  const save = (): Promise<void> =>
    downloadSave(slot).then(
      () => setProblem(''),
      (error: Error) => setProblem(error.message),
    );
  return (
    <li class={game.group} aria-busy={game.isLoading}>
      <a href={slot.kind === 'record' ? linkTo('study', slot.id, slot.kind) : linkTo(slot.kind, slot.id)}>
        <About {...game} />
        {problem && (
          <small class="problem" role="alert">
            {problem}
          </small>
        )}
      </a>
      {slot.kind !== 'online' && (
        <IconButton
          icon="download"
          label={SAVING_TEXT.downloadGame({ title })}
          onClick={() => (game.hasSecrets ? setAsking(true) : save())}
        />
      )}
      <IconButton icon="delete" label={SAVING_TEXT.deleteGame({ title })} onClick={onDelete} />
      {isAsking && (
        <Confirm
          question={SAVING_TEXT.confirmDownload}
          yes={SAVING_TEXT.download}
          onYes={save}
          onClose={() => setAsking(false)}
        >
          {SAVING_TEXT.showsRacks}
        </Confirm>
      )}
    </li>
  );
}

interface SelectableRowProps {
  game: ListedGame;
  isSelected: boolean;
  onToggle: () => void;
}

export function SelectableRow({ game, isSelected, onToggle }: SelectableRowProps): JSX.Element {
  return (
    <li class={game.group}>
      <label class="check">
        <input type="checkbox" checked={isSelected} onChange={onToggle} />
        <span class="about">
          <About {...game} />
        </span>
      </label>
    </li>
  );
}
