// The function behind a game's queue.
import { startMemoryWatch } from '../matches/memory-watch.ts';
import type { ServedGame } from '../matches/served-game.ts';
import { noteMissingRules } from '../matches/setbacks.ts';
import { handleMessages, type Worker } from '../platform/worker.ts';
import { searchAgain, type SearchMessage } from '../ratings/search-again.ts';
import { realign } from './late-seats.ts';
import type { FixReport, RulesMissingReport, WakeUp } from './timers.ts';
import { wakeUp } from './wake-up.ts';

export default function worker(served: ServedGame): Worker {
  const { name } = served.game;
  startMemoryWatch();
  return handleMessages<WakeUp | SearchMessage | RulesMissingReport | FixReport>(
    `${name}.worker`,
    (invocation, message) => {
      switch (message.type) {
        case 'wake-up':
          return wakeUp(invocation, served, message);
        case 'search':
          return searchAgain(invocation, served, message);
        case 'fixed':
          return realign(invocation, { served, id: message.match });
        case 'rules-missing':
          return noteMissingRules(invocation, name, message.match, message.version);
      }
    },
  );
}
