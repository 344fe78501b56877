// What the list of games says of a kept record.
import { isMove } from '../../game/rules/public-state';
import { parseGCG } from '../../records/parse-gcg';
import { parseKeptRecord, sourceOf } from '../client/local/kept-record';

export interface RecordOutline {
  fileName: string;
  players: string[];
  scores: number[];
  moveCount: number;
  eventCount: number;
}

export function outlineRecord(text: string): RecordOutline {
  const file = parseKeptRecord(text);
  const { source, options } = sourceOf(file);
  const { players, events } = parseGCG(source, options);
  return {
    fileName: file.name,
    players: players.map(({ name }) => name),
    scores: players.map(({ score }) => score),
    moveCount: events.filter(isMove).length,
    eventCount: events.length,
  };
}
