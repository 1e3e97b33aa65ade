import { useEffect, useMemo, useState } from 'preact/hooks';
import { ApiError } from '../../api/client.ts';
import type { MatchReply } from '../../api/match-shapes.ts';
import { useGame } from '../lib/game.ts';
import { useClient } from '../lib/session.ts';
import type { Loading } from '../lib/use-load.ts';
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

const OVERTAKEN_CODES = ['stale-version', 'match-finished'];

export function useMatch<View, Move, Shown>(
  api: MatchApi<View, Move, Shown>,
  id: string,
): Loading<LiveMatch<View, Move, Shown>> {
  const game = useGame();
  const client = useClient();
  const feed = useMemo(() => new MatchFeed(api, id), [api, id]);
  const [chosen, setLanguage] = useStored(`${game.id}.language`, isText);
  const language = chosen === game.language.code ? chosen : 'en';
  const [snapshot, setSnapshot] = useState<Snapshot<View, Move, Shown>>();
  const [error, setError] = useState<unknown>();
  const [restarts, setRestarts] = useState(0);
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

  async function follow(signal: AbortSignal): Promise<void> {
    const watched = { game: game.id, id, lang: language, signal, onOutage: setError };
    for await (const match of client.watch(watched)) {
      const next = await feed.accept(match as MatchReply<View, Move, Shown>, language);
      if (!signal.aborted) show(next);
    }
  }

  useEffect(() => {
    const leaving = new AbortController();
    follow(leaving.signal).catch(setError);
    return () => leaving.abort();
  }, [client, feed, language, restarts]);

  const value = snapshot && {
    ...snapshot,
    play: (move: Move) => moving.run(() => send(move, snapshot.match.version)),
    isBusy: moving.isBusy,
    refusal: moving.error,
    refresh,
    setLanguage,
  };
  return { value, error, reload: async () => setRestarts(restarts + 1) };
}
