import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ApiError } from '../../api/client.ts';
import type { MatchReply } from '../../api/match-shapes.ts';
import type { NarratedEvent } from '../../core/engine/sight.ts';
import { useGame } from '../game/game.ts';
import type { Loading } from '../hooks/use-load.ts';
import { isText, useStored } from '../hooks/use-stored.ts';
import { useTask } from '../hooks/use-task.ts';
import { hasCode } from '../session/api-errors.ts';
import { useClient } from '../session/session.ts';
import { MatchFeed, type MatchApi, type Snapshot } from './match-feed.ts';
import { useReview, type Review } from './use-review.ts';

export interface LiveMatch<View, Move, Event> extends Snapshot<View, Move, Event> {
  /** Every event up to the match's version. */
  events: NarratedEvent<Event>[];
  play: (move: Move) => void;
  isBusy: boolean;
  /** Why the last move was not played. */
  refusal: unknown;
  /** Changes as play goes on, but not for an offer or for another player's move out of turn. */
  playKey: string;
  refresh: () => Promise<void>;
  setLanguage: (code: string) => void;
  /** Of the player's several seats. Undefined follows the one that is to act. */
  chosenSeat: number | undefined;
  chooseSeat: (seat: number | undefined) => void;
  /** Once the match is over. */
  review: Review | undefined;
  /** The screen shows an earlier version of a finished match. */
  isPast: boolean;
}

/** A game's live match, from its part of the client. */
export type LiveMatchOf<Api extends { getMatch: unknown }> = Api['getMatch'] extends (
  request: never,
) => Promise<MatchReply<infer View, infer Move, infer Event>>
  ? LiveMatch<View, Move, Event>
  : never;

interface Moment {
  version: number;
  turn: string;
}

const MAY_HAVE_ARRIVED = new Error(
  'Your last move got no answer, but it may have been played. The match has moved on, so look before you move again.',
);

export function useMatch<View, Move, Event>(
  api: MatchApi<View, Move, Event>,
  id: string,
): Loading<LiveMatch<View, Move, Event>> {
  const game = useGame();
  const { languages } = game.description;
  const client = useClient();
  // Without a narrator, the story is told by the moves.
  const readsMoves = languages.length === 0;
  const feed = useMemo(() => new MatchFeed(api, id, { readsMoves }), [api, id]);
  const [stored, setLanguage] = useStored(`${game.id}.language`, isText);
  const language =
    [stored, 'en', languages[0]].find((code) => languages.includes(code ?? '')) ?? 'en';
  const [seat, chooseSeat] = useState<number>();
  const viewpoint = { language, seat };
  const [snapshot, setSnapshot] = useState<Snapshot<View, Move, Event>>();
  const [error, setError] = useState<unknown>();
  const [restarts, setRestarts] = useState(0);
  const moving = useTask();
  /** When the last move was chosen. Undefined if the move was refused as stale. */
  const chosenOn = useRef<Moment>(undefined);
  const { review, earlier } = useReview(api, snapshot);
  const shown = earlier ?? snapshot;
  const events = useMemo(() => shown?.log.flatMap((entry) => entry.events) ?? [], [shown?.log]);

  function show(next: Snapshot<View, Move, Event>): void {
    setSnapshot(next);
    setError(undefined);
  }

  const refresh = (): Promise<void> => feed.read(viewpoint).then(show, setError);

  async function send(move: Move, moment: Moment): Promise<void> {
    chosenOn.current = moment;
    try {
      show(await feed.play(move, moment.version, viewpoint));
    } catch (refusal) {
      if (!hasCode(refusal, 'stale-version', 'match-finished')) throw refusal;
      await refresh();
      chosenOn.current = undefined;
      throw new Error('The match had moved on, so that was not played. Here is how it stands.');
    }
  }

  async function follow(signal: AbortSignal): Promise<void> {
    const watched = { game: game.id, id, lang: language, signal, onOutage: setError };
    for await (const match of client.watch(watched)) {
      const next = await feed.accept(match as MatchReply<View, Move, Event>, viewpoint);
      if (!signal.aborted) show(next);
    }
  }

  useEffect(() => {
    const leaving = new AbortController();
    follow(leaving.signal).catch(setError);
    return () => leaving.abort();
  }, [client, feed, language, seat, restarts]);

  const value = shown && {
    ...shown,
    events,
    play: (move: Move) => moving.run(() => send(move, momentOf(shown))),
    isBusy: moving.isBusy,
    refusal: refusalAt(momentOf(shown), chosenOn.current, moving.error),
    playKey: `${momentOf(shown).turn}/${chosenOn.current?.version}`,
    refresh,
    setLanguage,
    chosenSeat: seat,
    chooseSeat,
    review,
    isPast: earlier !== undefined,
  };
  return { value, error, reload: async () => setRestarts(restarts + 1) };
}

/** After an undo, a timeout or a leave, the same seats may be to act in a new turn. */
function momentOf({ match, log }: Snapshot<unknown, unknown, unknown>): Moment {
  const upset = log.findLast(({ undone, timedOut, left }) => undone ?? timedOut ?? left);
  return { version: match.version, turn: `${match.toAct.join()}/${upset?.version}` };
}

/** A refusal lasts for its turn. On a later version, pressing again would be a new move and no repeat. */
function refusalAt(now: Moment, chosenOn: Moment | undefined, refusal: unknown): unknown {
  if (!chosenOn || chosenOn.version === now.version) return refusal;
  const isUnanswered =
    refusal instanceof ApiError && (refusal.status === 0 || refusal.status >= 500);
  if (isUnanswered) return MAY_HAVE_ARRIVED;
  return chosenOn.turn === now.turn ? refusal : undefined;
}
