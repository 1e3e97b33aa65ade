// Deadlines of `potato` that come minutes before the pending wake-up. Each gives how many milliseconds
// late its timeout was stored. They wait by the log, which arms no timer.
import { setTimeout as sleep } from 'node:timers/promises';
import { pathOf, play } from './play.ts';
import { seat, signUpMany } from './seating.ts';

const BANK_SECONDS = 8;

async function latenessAfter(player, match) {
  const deadline = Date.parse(match.deadline);
  await sleep(deadline + 2000 - Date.now());
  while (Date.now() < deadline + 10_000) {
    const [next] = (await player.read(`${pathOf(match)}/log?after=${match.version}`)).items;
    if (next?.timedOut) return Date.parse(next.at) - deadline;
    await sleep(250);
  }
  throw new Error('No timeout was stored within 10 seconds of the deadline.');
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
