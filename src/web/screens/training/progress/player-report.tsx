import type { JSX } from 'preact';
import { editionOf } from '../../../../editions/edition';
import { editionText } from '../../../../messages/formats';
import { PROGRESS_TEXT } from '../../../../messages/page/progress';
import { PROGRESS } from '../../../../messages/progress';
import {
  describeResults,
  describeTurns,
  headlineFigures,
  lossTables,
  type LossTable,
} from '../../../../training/report/describe';
import type { PlayerReport as Report } from '../../../../training/report/totals';
import { linkTo } from '../../../app/routes';
import { LinkButton } from '../../../parts/buttons';
import { writeEdition } from '../../../parts/edition-text';
import { describeList } from '../../lists/known-lists';
import { TrendChart } from './trend-chart';
import type { Progress } from './use-report';
import { WordLinks } from './word-links';

interface ReportProps {
  player: Report;
  games: Progress['games'];
}

function Losses({ headings, rows }: LossTable): JSX.Element {
  return (
    <section class="card">
      <table class="losses">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col" key={heading}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...figures]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {figures.map((figure, at) => (
                <td key={at}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Cards belong to one edition, so each has its own link. */
function StudyLinks({ player: { missedBingos }, games }: ReportProps): JSX.Element {
  const byEdition = new Map<string, { name: string; words: Set<string> }>();
  for (const { game, word } of missedBingos) {
    const edition = editionOf(games[game].edition);
    const missed = byEdition.get(writeEdition(edition)) ?? { name: edition.name, words: new Set<string>() };
    missed.words.add(word);
    byEdition.set(writeEdition(edition), missed);
  }
  return (
    <>
      {Array.from(byEdition, ([edition, { name, words }]) => (
        <LinkButton
          key={edition}
          label={
            byEdition.size > 1
              ? PROGRESS_TEXT.studyWordsIn({ edition: editionText({ name }) })
              : PROGRESS_TEXT.studyWords
          }
          href={linkTo('cards', 'add', encodeURIComponent(edition), [...words].map(encodeURIComponent).join())}
        />
      ))}
    </>
  );
}

export function PlayerReport({ player, games }: ReportProps): JSX.Element {
  const lists = [...new Set(games.map(({ list }) => describeList(list)))].join(', ');
  return (
    <div class="findings-grid">
      <section class="card">
        <h2>{describeResults(player)}</h2>
        <dl class="figures">
          {headlineFigures(player).map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <p class="about">
          {describeTurns(player)} {PROGRESS_TEXT.aboutLoss} {PROGRESS_TEXT.judgedBy({ lists })}
        </p>
        {player.equityLost > 0 && (
          <div class="buttons">
            <LinkButton look="primary" label={PROGRESS_TEXT.practise} href={linkTo('puzzle', 'mine')} />
          </div>
        )}
      </section>
      <TrendChart trend={player.trend} />
      {player.turns > 0 && lossTables(player).map((table) => <Losses key={table.headings[0]} {...table} />)}
      <WordLinks title={PROGRESS.missedBingos} words={player.missedBingos} games={games}>
        <StudyLinks player={player} games={games} />
      </WordLinks>
      <WordLinks title={PROGRESS.unlistedWords} words={player.unlistedWords} games={games} />
    </div>
  );
}
