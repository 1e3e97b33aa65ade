// The function behind a game's queue.
import type { HostedGame } from '../matches/hosted-game.ts';
import { handleMessages, type Worker } from '../platform/worker.ts';
import { searchAgain, type SearchMessage } from '../ratings/search-again.ts';
import type { WakeUp } from './timers.ts';
import { wakeUp } from './wake-up.ts';

export default function worker(hosted: HostedGame): Worker {
  return handleMessages<WakeUp | SearchMessage>(
    `${hosted.game.name}.worker`,
    (invocation, message) =>
      message.type === 'search'
        ? searchAgain(invocation, hosted, message)
        : wakeUp(invocation, hosted, message),
  );
}
