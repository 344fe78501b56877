// Sends notifications by Web Push. A subscription is an address that a stranger chose, so only the browser makers' own
// services are ever called.
import { ECDH } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { SERVER } from '../../messages/server';
import type { PushNotice } from '../../session/hosting';
import { ScrabbleError } from '../../support/errors';
import { readSave } from '../../support/saved-file';
import type { Subscription } from '../store/people';
import { unlessMissing, type Store } from '../store/store';

/** Google's, Mozilla's, Apple's and Microsoft's. */
const SERVICES =
  /^(fcm\.googleapis\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const FORMAT = 'scrabble-kit/push';
const VERSION = 1;
const TIMEOUT_MS = 10_000;
const KEPT_SECONDS = 7 * 24 * 3600;
/** A service answers so for a subscription that has ended, or that was made for another server's key. */
const DEAD = [403, 404, 410];
/** Beyond this many at once, a notice is dropped, so that a slow service cannot fill the memory. */
const MOST_SENDING = 200;

interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

function isService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  return url?.protocol === 'https:' && url.port + url.username + url.password === '' && SERVICES.test(url.hostname);
}

export function requireSubscription({ endpoint, keys: { p256dh, auth } }: Subscription): Subscription {
  if (!isService(endpoint)) throw new ScrabbleError('BAD_INPUT', SERVER.notPushService);
  try {
    if (Buffer.from(auth, 'base64url').length !== 16) throw new RangeError();
    const point = ECDH.convertKey(p256dh, 'prime256v1', 'base64url', 'base64url') as string;
    return { endpoint, keys: { p256dh: point, auth } };
  } catch {
    throw new ScrabbleError('BAD_INPUT', "The subscription's keys must be those that the browser gave.");
  }
}

export class Push {
  #keys?: Promise<PushKeys>;
  #sending = 0;

  constructor(
    readonly store: Store,
    /** Whom a service can ask about this server's messages. */
    readonly contact: string,
    readonly post: typeof fetch = fetch,
  ) {}

  /** They are made on first use, and kept for good, since every subscription is tied to them. */
  keys(): Promise<PushKeys> {
    return (this.#keys ??= this.#loadKeys().catch((error) => {
      this.#keys = undefined;
      throw error;
    }));
  }

  /** Resolves to whether the subscription is dead. It rejects if the service fails or does not answer. */
  async send(subscription: Subscription, notice: PushNotice): Promise<boolean> {
    if (!isService(subscription.endpoint)) return true;
    if (this.#sending >= MOST_SENDING) return false;
    this.#sending++;
    try {
      const { generateRequestDetails } = await import('web-push');
      const { endpoint, headers, body } = generateRequestDetails(subscription, JSON.stringify(notice), {
        vapidDetails: { subject: this.contact, ...(await this.keys()) },
        TTL: KEPT_SECONDS,
        urgency: 'high',
      });
      const response = await this.post(endpoint, {
        method: 'POST',
        headers: headers as Record<string, string>,
        body: body as BodyInit,
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      if (response.ok || DEAD.includes(response.status)) return !response.ok;
      throw new Error(`${new URL(endpoint).hostname} answered a notification with ${response.status}`);
    } finally {
      this.#sending--;
    }
  }

  async #loadKeys(): Promise<PushKeys> {
    const path = join(this.store.folder, 'scrabble-kit-push.json');
    const text = await readFile(path, 'utf8').catch(unlessMissing);
    if (text !== null)
      return readSave(text, FORMAT, VERSION, v.object({ publicKey: v.string(), privateKey: v.string() }));
    const keys = (await import('web-push')).generateVAPIDKeys();
    await this.store.replace(path, JSON.stringify({ format: FORMAT, version: VERSION, ...keys }));
    return keys;
  }
}
