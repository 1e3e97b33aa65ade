// Deadlines of `potato` that come minutes before the pending wake-up. Each gives how many milliseconds
// late its timeout was stored. They wait by the log, which arms no timer.
import { setTimeout as sleep } from 'node:timers/promises';
import { logUpTo } from './live.ts';
import { play } from './play.ts';
import { seat, signUpMany } from './seating.ts';

const BANK_SECONDS = 8;

async function latenessAfter(player, match) {
  await sleep(Date.parse(match.deadline) - Date.now());
  const { timedOut, at } = (await logUpTo(player, match, match.version + 1))[match.version + 1];
  if (!timedOut) throw new Error('The server took the delay for an outage.');
  return Date.parse(at) - Date.parse(match.deadline);
}

export async function latenessOfWindow(server) {
  const players = await signUpMany(server, 3);
  const match = await play(players[0], await seat('potato', players), { to: 1, hot: true });
  return latenessAfter(players[0], match);
}

export async function latenessOfBank(server) {
  const [ada, bob, cleo] = await signUpMany(server, 3);
  const timeBank = { seconds: BANK_SECONDS, increment: 120 };
  const first = await seat('potato', [ada, bob, cleo], { timeBank });
  const back = await play(bob, await play(ada, first, { to: 1, hot: false }), {
    to: 0,
    hot: false,
  });
  // By then the first wake-up has come, and is waiting for the bank that the increment has filled.
  await sleep(Date.parse(first.deadline) + 3000 - Date.now());
  return latenessAfter(ada, await play(ada, back, { to: 2, hot: false }));
}
