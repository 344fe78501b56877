import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TurnAnalysis } from '../../analysis/deep-review';
import { describeChance, describeMargin, describeMethod } from '../../analysis/describe';
import { describeMove } from '../../records/describe';

/** A turn's best moves by their winning chance, worked out when asked for. */
export function Chances({ analyze }: { analyze: () => Promise<TurnAnalysis | null> }): JSX.Element {
  const [analysis, setAnalysis] = useState<TurnAnalysis | null>(null);
  const [status, setStatus] = useState('');
  const start = (): void => {
    setStatus('Looking ahead…');
    analyze().then(setAnalysis, (error: Error) => setStatus(error.message));
  };
  if (!analysis)
    return status ? <p class="meaning">{status}</p> : <button onClick={start}>Show winning chances</button>;
  return (
    <>
      <table class="chances">
        <thead>
          <tr>
            <th>Move</th>
            <th>Score</th>
            <th>Margin</th>
            <th>Wins</th>
          </tr>
        </thead>
        <tbody>
          {analysis.moves.map((each, place) => (
            <tr key={place} class={each === analysis.played ? 'played' : ''}>
              <td>
                {describeMove(each.move)}
                {each === analysis.played && ' (played)'}
              </td>
              <td>{each.score}</td>
              <td>{describeMargin(each)}</td>
              <td>{describeChance(each)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="meaning">{describeMethod(analysis)}</p>
    </>
  );
}
