// A game as server-sent events. Each has the whole view, so a slow reader skips to the latest and none needs replaying.
import type { SSEStreamingApi } from 'hono/streaming';
import { HEARTBEAT_MS } from '../../session/hosting';
import type { Room } from '../rooms/room';

export async function sendUpdates(stream: SSEStreamingApi, room: Room, seat: number | null): Promise<void> {
  let wake = (): void => {};
  const stopWatching = room.watch(() => wake());
  const heartbeat = setInterval(() => wake(), HEARTBEAT_MS);
  stream.onAbort(() => wake());
  try {
    for (let sent = ''; !stream.aborted;) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const state = `${room.revision} ${room.isClockStopped}`;
      const isNews = sent !== state;
      sent = state;
      await (isNews ? stream.writeSSE({ data: JSON.stringify(room.updateFor(seat)) }) : stream.write(':\n\n'));
      await woken;
    }
  } finally {
    clearInterval(heartbeat);
    stopWatching();
  }
}
