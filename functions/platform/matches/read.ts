import type * as z from 'zod/mini';
import type { Action } from '../../../api/action.ts';
import type { Page, PageQuery } from '../../../api/lists.ts';
import type { LanguageQuery, LogQuery } from '../../../api/match-actions.ts';
import type { LogEntry, ReplayPage } from '../../../api/match-shapes.ts';
import { Problem } from '../../../api/problem.ts';
import { commitmentOf } from '../../../core/engine/dice.ts';
import type { Game, GameTypes } from '../../../core/engine/game.ts';
import { outcomeOf, viewerOf, type Revision } from '../../../core/engine/match.ts';
import { linesOf, showEntry } from '../../../core/engine/present.ts';
import { handle, type Call, type Lambda } from '../handler.ts';
import { ascending } from '../keys.ts';
import { takePage, type Rows } from '../paging.ts';
import { prefersText } from '../request.ts';
import { isoTime, RawReply } from '../response.ts';
import { replyWith, type MatchReplyOf } from './hosted-game.ts';
import { MatchStore } from './store.ts';

/** Versions in one reply of a transcript: enough for the longest duel, a turn at a time. */
const TRANSCRIPT_LIMIT = 2000;

type LogEntryOf<T extends GameTypes> = LogEntry<T['move'], T['shown']>;

export function handleGetMatch<T extends GameTypes>(
  action: Action<string, MatchReplyOf<T>, z.ZodMiniType, LanguageQuery>,
  game: Game<T>,
): Lambda {
  return handle(action, async (call) =>
    replyWith(call, game, call.id, await new MatchStore(call, game).latest(), call.now),
  );
}

export function handleGetLog<T extends GameTypes>(
  action: Action<string, Page<LogEntryOf<T>>, z.ZodMiniType, LogQuery>,
  game: Game<T>,
): Lambda {
  return handle(action, async (call) => {
    const { lang = 'en', after = -1 } = call.query;
    const store = new MatchStore(call, game);
    const latest = await store.latest();
    const viewer = viewerOf(game, latest.match, call.caller.id);
    const show = (revision: Revision<T>): LogEntryOf<T> => {
      const entry = showEntry(game, revision, viewer, lang);
      return { ...entry, at: isoTime(entry.at) };
    };
    if (!prefersText(call.event)) {
      return takePage(call, store.partition, versions(store, after, latest, show));
    }
    const rows = versions(store, after, latest, (revision) => linesOf(show(revision).events));
    return transcriptOf(call, await takePage(call, store.partition, rows, TRANSCRIPT_LIMIT));
  });
}

export function handleGetReplay<T extends GameTypes>(
  action: Action<string, ReplayPage, z.ZodMiniType, z.ZodMiniType<PageQuery>>,
  game: Game<T>,
): Lambda {
  return handle(action, async (call) => {
    const store = new MatchStore(call, game);
    const latest = await store.latest();
    const { rulesVersion, dice, practice, seats } = latest.match;
    const outcome = outcomeOf(game, latest.match);
    if (!outcome) {
      const detail = 'A replay holds the seed and every secret, so it waits for the match to end.';
      throw new Problem('match-not-finished', detail);
    }
    const rows = versions(
      store,
      -1,
      latest,
      ({ entry: { version, at, joined, moves, events } }) => ({
        version,
        at: isoTime(at),
        joined,
        moves: moves.map(({ seat, move, fixed }) => ({ seat, move, fixed: fixed?.slice() })),
        events,
      }),
    );
    return {
      id: call.id,
      game: game.name,
      rulesVersion,
      diceVersion: dice.version,
      seed: dice.seed,
      commitment: commitmentOf(dice.seed),
      practice,
      seats,
      input: (await store.at(0))?.entry.input,
      finalVersion: latest.entry.version,
      outcome,
      ...(await takePage(call, store.partition, rows)),
    };
  });
}

/** Stops at `latest`: who is looking was judged on that version. */
function versions<T extends GameTypes, Item>(
  store: MatchStore<T>,
  afterVersion: number,
  latest: Revision<T>,
  show: (revision: Revision<T>) => Item,
): Rows<Item> {
  return async function* (cursor, count) {
    if (afterVersion >= latest.entry.version) return;
    const after = cursor ?? (afterVersion < 0 ? undefined : ascending(afterVersion));
    for await (const { place, revision } of store.history(after, count)) {
      if (revision.entry.version > latest.entry.version) return;
      yield { place, item: show(revision) };
    }
  };
}

function transcriptOf(call: Call<unknown, object>, { items, next }: Page<string[]>): RawReply {
  const text = items.flatMap((lines) => lines.map((line) => `${line}\n`)).join('');
  const headers: Record<string, string> = {};
  if (next !== null) {
    const query = new URLSearchParams({ ...call.query, cursor: next });
    headers.link = `<?${query.toString()}>; rel="next"`;
  }
  return new RawReply(text, 'text/plain; charset=utf-8', headers);
}
