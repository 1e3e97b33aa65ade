import { useRef } from 'preact/hooks';
import type { OfferType } from '../../core/engine/match.ts';
import { useGameClient } from '../game/game.ts';
import { useTask } from '../hooks/use-task.ts';
import { hasCode } from '../session/api-errors.ts';
import type { LiveMatch } from './use-match.ts';

export type OfferedMatch = Omit<LiveMatch<unknown, unknown, unknown>, 'play'>;

interface OfferCommands {
  /** Also agrees to the open offer. */
  make: (type: OfferType) => void;
  /** Also withdraws. */
  decline: () => void;
  isBusy: boolean;
  refusal: unknown;
}

/** Apart from the moves, whose buttons stay usable meanwhile. `useMatch` hears each reply. */
export function useOffers({ match, language, refresh }: OfferedMatch): OfferCommands {
  const api = useGameClient();
  const task = useTask();
  const { id, version } = match;
  const query = { lang: language };

  async function send(request: Promise<unknown>): Promise<void> {
    try {
      await request;
    } catch (refusal) {
      if (!hasCode(refusal, 'stale-version', 'match-finished')) throw refusal;
      await refresh();
      throw new Error('The match had moved on, so nothing was offered or agreed. Look again.');
    }
  }

  // A refusal is of the version that was on screen when it came, and goes with it.
  const refused = useRef({ error: task.error, version });
  if (refused.current.error !== task.error) refused.current = { error: task.error, version };

  return {
    make: (type) =>
      task.run(() => send(api.makeMatchOffer({ id, query, body: { type, version } }))),
    decline: () => task.run(() => send(api.declineMatchOffer({ id, query }))),
    isBusy: task.isBusy,
    refusal: refused.current.version === version ? task.error : undefined,
  };
}
