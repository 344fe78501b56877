// Follows a hosted game through lost connections, restarts and sleep. It uses fetch, as EventSource cannot send a token.
import { createParser } from 'eventsource-parser';
import { HEARTBEAT_MS, type Update } from '../../../session/hosting';
import { pause } from '../../../support/pause';
import { call, Refused, request } from './requests';

const RETRY_MS = 1000;
const POLL_MS = 4000;
/** Refusals that a retry cannot fix. */
const FINAL = ['NOT_FOUND', 'BAD_TOKEN', 'WRONG_ORIGIN', 'SERVER_ERROR'];

export interface FollowOptions {
  id: string;
  token?: string;
  signal: AbortSignal;
  onUpdate: (update: Update) => void;
  onCutOff: () => void;
  onWait: (note: string) => void;
}

async function listen({ id, token, onUpdate, onWait }: FollowOptions, until: AbortSignal): Promise<void> {
  const silence = new AbortController();
  const giveUpLater = (): ReturnType<typeof setTimeout> => setTimeout(() => silence.abort(), 1.5 * HEARTBEAT_MS);
  let timer = giveUpLater();
  try {
    const signal = AbortSignal.any([until, silence.signal]);
    const { body } = await request(`/${id}/events`, { token, signal, isStream: true, onWait });
    const parser = createParser({ onEvent: ({ data }) => onUpdate(JSON.parse(data) as Update) });
    const write = (text: string): void => {
      clearTimeout(timer);
      timer = giveUpLater();
      parser.feed(text);
    };
    await body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  } finally {
    clearTimeout(timer);
  }
}

async function poll({ id, token, onUpdate, onWait }: FollowOptions, until: AbortSignal): Promise<void> {
  onUpdate(await call<Update>(`/${id}`, { token, signal: until, onWait }));
  await pause(POLL_MS, until);
}

/** A browser allows a site only six connections, so a hidden tab polls, as does one that is refused a stream. */
async function listenOrPoll(options: FollowOptions, until: AbortSignal): Promise<void> {
  if (document.hidden) return poll(options, until);
  try {
    await listen(options, until);
    await pause(RETRY_MS, until);
  } catch (error) {
    if (!(error instanceof Refused) || FINAL.includes(error.code)) throw error;
    await poll(options, until);
  }
}

/** Runs until the signal aborts. It rejects only if the server refuses the game for good. */
export async function follow(options: FollowOptions): Promise<void> {
  while (!options.signal.aborted) {
    // After sleep or a change of network, the old connection may be dead without saying so.
    const woken = new AbortController();
    const until = AbortSignal.any([options.signal, woken.signal]);
    for (const event of ['visibilitychange', 'online']) addEventListener(event, () => woken.abort(), { signal: until });
    try {
      await listenOrPoll(options, until);
    } catch (error) {
      if (error instanceof Refused && FINAL.includes(error.code)) throw error;
      if (!until.aborted) options.onCutOff();
      await pause(RETRY_MS, until);
    }
    woken.abort();
  }
}
