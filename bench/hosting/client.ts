// The people in one hosted game, who each keep a stream open. When their game ends they start another like it.
import type { IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import type { Scenario, View } from './scenarios';
import type { Server } from './server';

interface Update {
  revision: number;
  view: View;
}

export class Client {
  #id = '';
  #tokens: string[] = [];
  #streams: IncomingMessage[] = [];
  /** The last event of each stream, which is parsed only when it is needed. */
  #events: string[] = [];
  #onEvent = (): void => {};
  #acknowledged: string[] = [];
  #isMoving = false;

  constructor(
    readonly scenario: Scenario,
    /** The first player's. */ readonly key?: string,
  ) {}

  /** False while a move is on its way, or a computer is to move. People have the first seats. */
  get canMove(): boolean {
    if (this.#isMoving) return false;
    const { result, turn } = this.#latest(0).view;
    return result !== null || turn < this.#tokens.length;
  }

  get streamCount(): number {
    return this.#streams.length;
  }

  async begin(server: Server): Promise<void> {
    const { kind, rules, computer } = this.scenario;
    const asked = { name: 'Ann', key: this.key, kind, rules, computers: computer ? [computer] : [] };
    const { id, token, invite } = await server.call<Record<string, string>>('', undefined, asked);
    const tokens = [token];
    if (!computer)
      tokens.push((await server.call<{ token: string }>(`/${id}/join`, undefined, { invite, name: 'Bob' })).token);
    [this.#id, this.#tokens, this.#acknowledged] = [id, tokens, []];
    await this.#connect(server);
  }

  /** Follows the game on a restarted server, and returns how many acknowledged moves it now lacks. */
  async reconnect(server: Server): Promise<number> {
    await this.#connect(server);
    this.#isMoving = false;
    const stored = this.scenario.movesOf(this.#latest(0).view);
    return this.#acknowledged.filter((move, at) => stored[at] !== move).length;
  }

  /** Makes the given move or the scenario's. Resolves, once every stream has it, to the time of its answer. */
  async move(server: Server, action?: object): Promise<number> {
    this.#isMoving = true;
    if (this.#latest(0).view.result) await this.begin(server);
    const { turn } = this.#latest(0).view;
    const { revision, view } = this.#latest(turn);
    const answer = await server.call<Update>(`/${this.#id}/actions`, this.#tokens[turn], {
      revision,
      action: action ?? this.scenario.choose(view),
    });
    const answeredAt = performance.now();
    this.#acknowledged = this.scenario.movesOf(answer.view);
    await this.#until(() => this.#hasRevision(answer.revision));
    this.#isMoving = false;
    return answeredAt;
  }

  /** Resolves when the computer's move has arrived on the stream. */
  reply(): Promise<void> {
    return this.#until(() => this.canMove);
  }

  async #connect(server: Server): Promise<void> {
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
    await this.#until(() => this.#hasRevision(0));
  }

  #latest(seat: number): Update {
    return JSON.parse(this.#events[seat]) as Update;
  }

  #receive(seat: number, data: string): void {
    this.#events[seat] = data;
    this.#onEvent();
  }

  #hasRevision(revision: number): boolean {
    return this.#tokens.every((_, seat) => Number(/"revision":(\d+)/.exec(this.#events[seat])?.[1]) >= revision);
  }

  async #until(isDone: () => boolean): Promise<void> {
    while (!isDone()) await new Promise<void>((resolve) => (this.#onEvent = resolve));
  }
}
