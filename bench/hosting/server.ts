// The built web command in a process of its own, on loopback, and calls to it.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { LAUNCHER } from '../measure';

export class Server {
  readonly #agent = new Agent({ keepAlive: true });

  private constructor(
    readonly child: ChildProcess,
    readonly address: string,
  ) {}

  static async start(folder: string): Promise<Server> {
    const child = spawn(process.execPath, [LAUNCHER, 'web', '--port', '0', '--data', folder], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [line] = (await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])) as unknown[];
    if (!(line instanceof Buffer)) throw new Error('The server did not start.');
    return new Server(child, line.toString().trim());
  }

  open(path: string, token?: string, body?: object): Promise<IncomingMessage> {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    return new Promise((resolve, reject) =>
      request(
        `${this.address}api${path === '/my-games' ? '' : '/games'}${path}`,
        { method: body ? 'POST' : 'GET', headers, agent: this.#agent },
        resolve,
      )
        .on('error', reject)
        .end(JSON.stringify(body)),
    );
  }

  /** A refusal is a fault here, and so is thrown. */
  async call<Answer>(path: string, token?: string, body?: object): Promise<Answer> {
    const response = await this.open(path, token, body);
    const answer = await json(response);
    if (Number(response.statusCode) >= 300) throw new Error(`${response.statusCode} ${JSON.stringify(answer)}`);
    return answer as Answer;
  }

  /** The most memory that it has held, as Linux counts it. */
  peakMegabytes(): number {
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, 'utf8'))?.[1]) / 1024;
  }

  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await once(this.child, 'exit');
    this.#agent.destroy();
  }
}
