// Two players who each keep a stream open and always take the top score. When their game ends they start another.
import type { IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import type { Board, GameView } from '../../scrabble';
import { Scrabble } from '../measure';
import type { Server } from './server';

interface Update {
  revision: number;
  view: GameView;
}

const boardOf = ({ grid }: GameView): Board =>
  Scrabble.Board.parse(grid.map((row) => row.map((tile) => tile ?? '.').join('')).join('\n'));
const movesOf = ({ moves }: GameView): string[] => moves.map(({ type, player, total }) => `${type} ${player} ${total}`);

export class Pair {
  #id = '';
  #tokens: string[] = [];
  #streams: IncomingMessage[] = [];
  /** The last event of each stream, which is parsed only when it is needed. */
  #events: string[] = [];
  #onEvent = (): void => {};
  #acknowledged: string[] = [];

  async begin(server: Server): Promise<void> {
    const asked = { name: 'Ann', rules: { minutes: 25, blanks: 2 } };
    const { id, token, invite } = await server.call<Record<string, string>>('', undefined, asked);
    const guest = await server.call<{ token: string }>(`/${id}/join`, undefined, { invite, name: 'Bob' });
    [this.#id, this.#tokens, this.#acknowledged] = [id, [token, guest.token], []];
    await this.connect(server);
  }

  /** Opens both streams afresh, and returns how many acknowledged moves the game now lacks. */
  async connect(server: Server): Promise<number> {
    for (const stream of this.#streams) stream.destroy();
    this.#events = [];
    this.#streams = await Promise.all(this.#tokens.map((token) => server.open(`/${this.#id}/events`, token)));
    for (const [seat, stream] of this.#streams.entries()) {
      if (stream.statusCode !== 200) throw new Error(`A stream was refused with ${stream.statusCode}.`);
      const parser = createParser({ onEvent: ({ data }) => this.#receive(seat, data) });
      stream
        .setEncoding('utf8')
        .on('data', parser.feed)
        .on('error', () => {});
    }
    await this.#until(0);
    const stored = movesOf(this.#latest(0).view);
    return this.#acknowledged.filter((move, at) => stored[at] !== move).length;
  }

  /** Resolves, once both streams have the move, to the time at which it was answered. */
  async move(server: Server): Promise<number> {
    if (this.#latest(0).view.result) await this.begin(server);
    const { turn } = this.#latest(0).view;
    const { revision, view } = this.#latest(turn);
    const move = Scrabble.bestPlay(boardOf(view), view.rack ?? []) ?? { pass: true };
    const answer = await server.call<Update>(`/${this.#id}/actions`, this.#tokens[turn], {
      revision,
      action: { move },
    });
    const answeredAt = performance.now();
    this.#acknowledged = movesOf(answer.view);
    await this.#until(answer.revision);
    return answeredAt;
  }

  #latest(seat: number): Update {
    return JSON.parse(this.#events[seat]) as Update;
  }

  #receive(seat: number, data: string): void {
    this.#events[seat] = data;
    this.#onEvent();
  }

  async #until(revision: number): Promise<void> {
    const hasIt = (seat: number): boolean => Number(/"revision":(\d+)/.exec(this.#events[seat])?.[1]) >= revision;
    while (!hasIt(0) || !hasIt(1)) await new Promise<void>((resolve) => (this.#onEvent = resolve));
  }
}
