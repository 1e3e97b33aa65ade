import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ApiError } from '../../api/client.ts';
import type { MatchReply } from '../../api/match-shapes.ts';
import { useGame } from '../lib/game.ts';
import type { Loading } from '../lib/use-load.ts';
import { useRepeat } from '../lib/use-repeat.ts';
import { isText, useStored } from '../lib/use-stored.ts';
import { useTask } from '../lib/use-task.ts';
import { MatchFeed, type MatchApi, type Snapshot } from './match-feed.ts';

export interface LiveMatch<View, Move, Shown> extends Snapshot<View, Move, Shown> {
  play: (move: Move) => void;
  isBusy: boolean;
  /** Why the last move was not played. */
  refusal: unknown;
  refresh: () => Promise<void>;
  setLanguage: (code: string) => void;
}

/** A game's live match, from its part of the client. */
export type LiveMatchOf<Api extends { getMatch: unknown }> = Api['getMatch'] extends (
  request: never,
) => Promise<MatchReply<infer View, infer Move, infer Shown>>
  ? LiveMatch<View, Move, Shown>
  : never;

/** Every poll is a paid request, so a match in which nothing happens is asked about less often. */
const POLLING = { eagerMs: 1000, idleMs: 5000, idleAfterMs: 120_000 };

const OVERTAKEN_CODES = ['stale-version', 'match-finished'];

export function useMatch<View, Move, Shown>(
  api: MatchApi<View, Move, Shown>,
  id: string,
): Loading<LiveMatch<View, Move, Shown>> {
  const game = useGame();
  const feed = useMemo(() => new MatchFeed(api, id), [api, id]);
  const [chosen, setLanguage] = useStored(`${game.id}.language`, isText);
  const language = chosen === game.language.code ? chosen : 'en';
  const [snapshot, setSnapshot] = useState<Snapshot<View, Move, Shown>>();
  const [error, setError] = useState<unknown>();
  const moving = useTask();

  function show(next: Snapshot<View, Move, Shown>): void {
    setSnapshot(next);
    setError(undefined);
  }

  const refresh = (): Promise<void> => feed.read(language).then(show, setError);

  async function send(move: Move, version: number): Promise<void> {
    try {
      show(await feed.play(move, version, language));
    } catch (refusal) {
      if (!(refusal instanceof ApiError && OVERTAKEN_CODES.includes(refusal.code))) throw refusal;
      await refresh();
      throw new Error('The match had moved on, so that was not played. Here is how it stands.');
    }
  }

  useEffect(() => void refresh(), [feed, language]);
  useRepeat(refresh, usePollingPause(snapshot?.match));

  const value = snapshot && {
    ...snapshot,
    play: (move: Move) => moving.run(() => send(move, snapshot.match.version)),
    isBusy: moving.isBusy,
    refusal: moving.error,
    refresh,
    setLanguage,
  };
  return { value, error, reload: refresh };
}

function usePollingPause(match: MatchReply<unknown, unknown, unknown> | undefined): number | null {
  const change = useRef({ version: match?.version, at: Date.now() });
  if (change.current.version !== match?.version) {
    change.current = { version: match?.version, at: Date.now() };
  }
  if (!match || !mayChangeUnasked(match)) return null;
  return Date.now() - change.current.at > POLLING.idleAfterMs ? POLLING.idleMs : POLLING.eagerMs;
}

/** Another person can act even out of turn, by conceding. */
function mayChangeUnasked(match: MatchReply<unknown, unknown, unknown>): boolean {
  if (match.status !== 'active') return match.status === 'waiting';
  return match.seats.some(({ player }, seat) => player !== null && !match.yourSeats.includes(seat));
}
