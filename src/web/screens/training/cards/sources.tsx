// The ways to choose cards to add or remove: a ready list, a search or a file.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LARGEST_BOARD } from '../../../../editions/edition';
import { CARDS_TEXT, READY_LIST_NAMES } from '../../../../messages/page/cards';
import { WORDS_TEXT } from '../../../../messages/page/words';
import { LISTS } from '../../../../messages/word-lists';
import type { ReadyList } from '../../../../training/cards/ready-lists';
import { SHORTEST_WORD } from '../../../../words/graph';
import { typedTiles } from '../../../../words/look-up';
import { Button } from '../../../parts/buttons';
import { Input, TILE_TEXT } from '../../../parts/fields';
import { FileButton } from '../../../parts/file-button';
import { Banner } from '../../../parts/notices';
import type { CardSource } from '../../../worker/training/cards';

/** Stated here because the list's reader belongs in the worker. */
const WORD_FILE = { name: LISTS.fileKind, megabytes: 64 };

function SearchForm({ label, onChoose }: { label: string; onChoose: (source: CardSource) => void }): JSX.Element {
  const [problem, setProblem] = useState('');
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const text = (name: string): string | undefined => (form.get(name) as string).trim() || undefined;
    const tiles = (name: string): string | undefined => typedTiles(text(name) ?? '') || undefined;
    const search = {
      length: Number(text('length')) || undefined,
      ranks: text('ranks'),
      pattern: text('pattern'),
      includes: tiles('includes'),
      vowels: text('vowels'),
      anagrams: text('anagrams'),
      tiles: tiles('tiles'),
    };
    const isEmpty = !Object.values(search).some(Boolean);
    setProblem(isEmpty ? CARDS_TEXT.emptySearch : '');
    if (!isEmpty) onChoose({ search });
  };
  return (
    <form class="stack card-search" onSubmit={submit}>
      <div class="pair">
        <Input label={WORDS_TEXT.length} name="length" type="number" min={SHORTEST_WORD} max={LARGEST_BOARD} />
        <Input label={WORDS_TEXT.ranks} name="ranks" maxLength={20} placeholder="1-100" />
        <Input
          label={WORDS_TEXT.pattern}
          name="pattern"
          {...TILE_TEXT}
          maxLength={60}
          placeholder={WORDS_TEXT.patternPlaceholder}
        />
        <Input
          label={WORDS_TEXT.includes}
          name="includes"
          {...TILE_TEXT}
          maxLength={30}
          placeholder={CARDS_TEXT.includesPlaceholder}
        />
        <Input label={WORDS_TEXT.vowels} name="vowels" maxLength={10} placeholder="2-3" />
        <Input label={WORDS_TEXT.anagramCount} name="anagrams" maxLength={10} placeholder="1" />
      </div>
      <Input
        label={CARDS_TEXT.fromTiles}
        name="tiles"
        {...TILE_TEXT}
        maxLength={60}
        placeholder={WORDS_TEXT.tilesPlaceholder}
      />
      <Banner look="problem" text={problem} />
      <Button label={label} />
    </form>
  );
}

interface SourcesProps {
  hasQWithoutU: boolean;
  isRemoving: boolean;
  setRemoving: (isRemoving: boolean) => void;
  onChoose: (source: CardSource) => void;
}

export function Sources({ hasQWithoutU, isRemoving, setRemoving, onChoose }: SourcesProps): JSX.Element {
  const lists = (Object.keys(READY_LIST_NAMES) as ReadyList[]).filter(
    (ready) => hasQWithoutU || ready !== 'q-without-u',
  );
  return (
    <section class="card">
      <h2>{isRemoving ? CARDS_TEXT.removeCards : CARDS_TEXT.addCards}</h2>
      <div class="card-sources">
        {lists.map((ready) => (
          <Button label={READY_LIST_NAMES[ready]} onClick={() => onChoose({ ready })} key={ready} />
        ))}
        <FileButton
          label={isRemoving ? CARDS_TEXT.removeFile : CARDS_TEXT.addFile}
          kind={WORD_FILE}
          onFile={({ bytes }) => onChoose({ file: bytes })}
        />
      </div>
      <details>
        <summary>{CARDS_TEXT.search}</summary>
        <SearchForm label={isRemoving ? CARDS_TEXT.removeFound : CARDS_TEXT.addFound} onChoose={onChoose} />
      </details>
      <label class="check">
        <input type="checkbox" checked={isRemoving} onChange={() => setRemoving(!isRemoving)} />{' '}
        {CARDS_TEXT.removeInstead}
      </label>
    </section>
  );
}
