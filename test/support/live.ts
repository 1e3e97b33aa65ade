// Sockets and clocks, as a player meets them.
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { isLoopback } from '../../api/secure-url.ts';
import { pathOf } from './play.ts';

export const eventually = (check, timeout = 30_000) => vi.waitFor(check, { timeout, interval: 25 });

/** Rejects if the server refuses it. What arrives is collected in `messages`. */
export async function openSocket(url) {
  if (!isLoopback(url)) throw new Error(`A test must not call ${new URL(url).host}.`);
  const socket = new WebSocket(url);
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  await once(socket, 'open');
  // A server that is killed resets the line.
  socket.on('error', () => {});
  return Object.assign(socket, {
    messages,
    /** Waits until that many have come, and gives the last of them. */
    nth: (count) => vi.waitUntil(() => messages[count - 1], { timeout: 30_000, interval: 10 }),
  });
}

export const listen = async (player, query = '') =>
  openSocket((await player.create(`/live${query}`)).url);

/** By the log, which unlike a read of the match arms no timer. */
export const logUpTo = (player, match, version) =>
  vi.waitUntil(
    async () => {
      const { items } = await player.read(`${pathOf(match)}/log`);
      return items.length > version && items;
    },
    { timeout: 30_000, interval: 50 },
  );

/** Puts this process's clock forward for the rest of the test. It goes on running. */
export function skipAhead(milliseconds) {
  const now = Date.now.bind(Date);
  const spy = vi.isMockFunction(Date.now) ? Date.now : vi.spyOn(Date, 'now');
  const before = spy.getMockImplementation() ?? now;
  spy.mockImplementation(() => before() + milliseconds);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Lets the present turn run out, and gives the version that the clock then stores. */
export async function runOutOfTime(server, player, match, lateByMs = 0) {
  skipAhead(Date.parse(match.deadline) + lateByMs - Date.now());
  const sent = server.messages.about(match, 'send');
  await server.messages.deliver(sent.find(({ message }) => message.type === 'wake-up'));
  const path = `${pathOf(match)}/log?after=${match.version}`;
  const next = async () => (await player.get(path)).body.items?.[0];
  return vi.waitUntil(next, { timeout: 30_000, interval: 50 });
}
