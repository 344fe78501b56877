// A game as server-sent events. Each has the whole view, so a slow reader skips to the latest and none needs replaying.
import type { SSEStreamingApi } from 'hono/streaming';
import { HEARTBEAT_MS } from '../../session/hosting';
import type { Room } from '../rooms/room';

/** It ends if the token loses its seat, as when a key is replaced. */
export async function sendUpdates(stream: SSEStreamingApi, room: Room, token: string | undefined): Promise<void> {
  const seat = room.seatOf(token);
  let wake = (): void => {};
  let hasNews = true;
  const stopWatching = room.watch(() => {
    hasNews = true;
    wake();
  }, seat);
  const heartbeat = setInterval(() => wake(), HEARTBEAT_MS);
  stream.onAbort(() => wake());
  try {
    while (!stream.aborted && (token === undefined || room.seatHeldBy(token) === seat)) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const isNews = hasNews;
      hasNews = false;
      await (isNews ? stream.writeSSE({ data: JSON.stringify(room.updateFor(seat)) }) : stream.write(':\n\n'));
      await woken;
    }
  } finally {
    clearInterval(heartbeat);
    stopWatching();
  }
}
