// It holds no game, since a stored version says who is seated and whether the match is private.
import { liveActions } from '../../api/live.ts';
import { assertMayWatch } from '../../core/engine/access.ts';
import { statusOf } from '../../core/engine/progress.ts';
import { findLatestItem, revisionOf, type RevisionItem } from '../matches/store.ts';
import { handle } from '../platform/handler.ts';
import type { Invocation } from '../platform/invocation.ts';
import { notFound } from '../platform/response.ts';
import { retrying } from '../platform/retrying.ts';
import { stillSeated } from './deliver.ts';
import { NEW_SOCKET_MS, setMark } from './marks.ts';
import { addSpectator, SPECTATING_SECONDS, type Spectated } from './spectator-list.ts';

/** As long as AWS keeps a socket. */
const SEATED_SECONDS = 2 * 60 * 60;
/**
 * Each version copies the mark of the one before, and a move that races with a renewal may copy the
 * old mark. So a mark lasts as long as two subscriptions.
 */
const SPECTATOR_MARK_MS = 2 * SPECTATING_SECONDS * 1000;
/** A mark lasts this much longer than is needed, so that most of a crowd find it set and write nothing. */
const SPARE_MS = { spectatorsUntil: 60_000, newSocketUntil: 0 };
const MAX_VERSIONS_MARKED = 3;

export default handle(liveActions.subscribe, async (call) => {
  const { body, caller, now } = call;
  const spectated = { game: body.game, match: body.id };
  const item = await latestItemOf(call, spectated);
  const revision = revisionOf(item);
  assertMayWatch(revision, caller.id);
  const { change, match } = revision;
  const noPushes = { version: change.version, seconds: 0 };
  if (statusOf(match) === 'finished') return noPushes;
  if (stillSeated(match).includes(caller.id)) {
    const version = await mark(call, spectated, item, 'newSocketUntil', now + NEW_SOCKET_MS);
    return { version, seconds: SEATED_SECONDS };
  }
  if (match.private || !(await addSpectator(call, spectated, caller.id))) return noPushes;
  const version = await mark(call, spectated, item, 'spectatorsUntil', now + SPECTATOR_MARK_MS);
  return { version, seconds: SPECTATING_SECONDS };
});

/** Marks the newest version, and again if a move overtakes that. Gives the newest version's number. */
async function mark(
  invocation: Invocation,
  spectated: Spectated,
  read: RevisionItem,
  name: keyof typeof SPARE_MS,
  until: number,
): Promise<number> {
  const isMarked = (item: RevisionItem): boolean => (item[name] ?? 0) >= until;
  let newest = read;
  let count = 0;
  do {
    const last = newest;
    newest = await retrying(invocation, async (isRetry) => {
      const item = isRetry ? await latestItemOf(invocation, spectated) : last;
      if (!isMarked(item))
        await invocation.table.write(setMark(item, name, until + SPARE_MS[name]));
      return latestItemOf(invocation, spectated);
    });
  } while (!isMarked(newest) && ++count < MAX_VERSIONS_MARKED);
  return Number(newest.sk);
}

async function latestItemOf(
  { table }: Invocation,
  { game, match }: Spectated,
): Promise<RevisionItem> {
  const item = await findLatestItem(table, { game, id: match });
  if (!item) throw notFound(`${game} match`, match);
  return item;
}
