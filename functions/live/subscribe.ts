// It holds no game, since a stored version says who is seated and whether the match is private.
import { liveActions } from '../../api/live.ts';
import { statusOf } from '../../core/engine/progress.ts';
import { isDeletionMark } from '../matches/expiry.ts';
import { historyOf } from '../matches/match-keys.ts';
import { assertMayWatch } from '../matches/reply.ts';
import { revisionOf, type RevisionItem, type VersionItem } from '../matches/store.ts';
import { handle } from '../platform/handler.ts';
import type { Invocation } from '../platform/invocation.ts';
import { notFound } from '../platform/response.ts';
import { retrying } from '../platform/retrying.ts';
import { stillSeated } from './deliver.ts';
import { NEW_SOCKET_MS, setMark, type Marks } from './marks.ts';
import { addSpectator, SPECTATING_SECONDS, type Spectated } from './spectator-list.ts';

/** As long as AWS keeps a socket. */
const SEATED_SECONDS = 2 * 60 * 60;
/** A move that is under way can lose a renewal's mark, so the one before must last until the next. */
const SPECTATOR_MARK_MS = 2 * SPECTATING_SECONDS * 1000;
/** A mark is set this much later than is needed, so that a crowd does not rewrite the version for each. */
const SPARE_MS = { spectatorsUntil: 60_000, newSocketUntil: 0 };
const MAX_VERSIONS_MARKED = 3;

export default handle(liveActions.subscribe, async (call) => {
  const { body, caller, now } = call;
  const spectated = { game: body.game, match: body.id };
  const item = await newestOf(call, spectated);
  const revision = revisionOf(item);
  assertMayWatch(revision, caller.id);
  const { change, match } = revision;
  const refusal = { version: change.version, seconds: 0 };
  if (statusOf(match) === 'finished') return refusal;
  if (stillSeated(match).includes(caller.id)) {
    const version = await mark(call, spectated, item, 'newSocketUntil', now + NEW_SOCKET_MS);
    return { version, seconds: SEATED_SECONDS };
  }
  if (match.private || !(await addSpectator(call, spectated, caller.id))) return refusal;
  const version = await mark(call, spectated, item, 'spectatorsUntil', now + SPECTATOR_MARK_MS);
  return { version, seconds: SPECTATING_SECONDS };
});

/** Gives the newest version, as read after the subscription's writes. */
async function mark(
  invocation: Invocation,
  spectated: Spectated,
  read: RevisionItem,
  name: keyof Marks,
  until: number,
): Promise<number> {
  const isMarked = (item: RevisionItem): boolean => (item[name] ?? 0) >= until;
  let newest = read;
  let count = 0;
  do {
    const last = newest;
    newest = await retrying(invocation, async (isRetry) => {
      const item = isRetry ? await newestOf(invocation, spectated) : last;
      if (!isMarked(item))
        await invocation.table.write(setMark(item, name, until + SPARE_MS[name]));
      return newestOf(invocation, spectated);
    });
  } while (!isMarked(newest) && ++count < MAX_VERSIONS_MARKED);
  return Number(newest.sk);
}

async function newestOf({ table }: Invocation, { game, match }: Spectated): Promise<RevisionItem> {
  const range = { partition: historyOf(game, match), descending: true, batchSize: 1 };
  const { value: item } = await table.query<VersionItem>(range).next();
  if (!item || isDeletionMark(item)) throw notFound(`${game} match`, match);
  return item;
}
