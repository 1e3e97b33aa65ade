import { useRef, useState } from 'preact/hooks';
import type { MatchReply } from '../../api/match-shapes.ts';
import { useRepeat } from '../hooks/use-repeat.ts';
import { seatToRequest, type MatchApi, type Snapshot } from './match-feed.ts';

/** Stepping through a finished match. */
export interface Review {
  /** The version that is asked for, which the screen may not show yet. */
  version: number;
  finalVersion: number;
  hasBegun: boolean;
  goTo: (version: number) => void;
  error: unknown;
}

/** Dragging the slider reads the version on which it rests, and not each one that it passes. */
const REST_MS = 40;

/** Gives the snapshot to draw, which is `latest` until the player steps back. */
export function useReview<View, Move, Event>(
  api: MatchApi<View, Move, Event>,
  latest: Snapshot<View, Move, Event> | undefined,
): { review?: Review; earlier?: Snapshot<View, Move, Event> | undefined } {
  const [wanted, setWanted] = useState<number>();
  const [read, setRead] = useState<{ key: string; match: MatchReply<View, Move, Event> }>();
  const [error, setError] = useState<unknown>();
  const cache = useRef(new Map<string, MatchReply<View, Move, Event>>());

  const final = latest?.match;
  const seat = final && seatToRequest(final);
  const query = { lang: latest?.language, seat, version: wanted };
  const key = JSON.stringify(query);
  const isPast = wanted !== undefined && wanted !== final?.version;

  async function load(id: string): Promise<void> {
    const match = cache.current.get(key) ?? (await api.getMatch({ id, query }));
    cache.current.set(key, match);
    setRead({ key, match });
  }
  const isBehind = isPast && read?.key !== key && error === undefined;
  useRepeat(() => final && load(final.id).catch(setError), isBehind ? REST_MS : null);

  if (!latest || !final?.outcome || final.version === 0 || final.outcome.reason === 'withdrawn')
    return {};
  function goTo(version: number): void {
    setWanted(version);
    setError(undefined);
    if (version === final?.version) setRead(undefined);
  }
  const review = {
    version: wanted ?? final.version,
    finalVersion: final.version,
    hasBegun: wanted !== undefined,
    goTo,
    error,
  };
  if (!isPast || !read) return { review };
  // Nothing can be played in the past, and no clock runs there.
  const match = { ...read.match, legalMoves: [], deadline: null, dice: final.dice };
  const log = latest.log.filter(({ version }) => version <= match.version);
  return { review, earlier: { ...latest, match, log } };
}
