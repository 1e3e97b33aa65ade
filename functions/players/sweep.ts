// One pass over all that a player has, which brings it into line with their standing.
import type { MatchSummary } from '../../api/match-shapes.ts';
import { hasNothingToLeave } from '../../core/engine/leave.ts';
import {
  isBetweenPeople,
  playersOf,
  type Match,
  type MatchStatus,
  type Seated,
} from '../../core/engine/match.ts';
import { statusOf } from '../../core/engine/progress.ts';
import { byTheServer, commit } from '../matches/commit.ts';
import type { ServedGame, MatchRef } from '../matches/served-game.ts';
import { invitationsOf, matchesOf, unfinishedOf } from '../matches/list-keys.ts';
import { historyOf, setbacksOf } from '../matches/match-keys.ts';
import { versionAfterLeave } from '../matches/next-version.ts';
import { recordStages, sweepEarlierRecords } from '../metagame/sweep-records.ts';
import type { Invocation } from '../platform/invocation.ts';
import { receiptsOf } from '../platform/receipts.ts';
import type { Listed } from '../platform/writes.ts';
import { ratingKey } from '../ratings/rating-store.ts';
import { cancelTicket, ticketKey, type Ticket } from '../ratings/tickets.ts';
import { usageOf } from './daily-limit.ts';
import { isInGoodStanding, type PlayerItem } from './player-store.ts';
import type { Progress } from './sweep-requests.ts';
import { removePartition, sweepRanked, type Stage, type Steps } from './sweep-steps.ts';
import { fillingKey } from './unfinished-list.ts';

/** A match that fails holds up nothing else, and is thrown at the end. */
export async function* sweepPlayer(
  invocation: Invocation,
  games: readonly ServedGame[],
  player: PlayerItem,
  from: Progress | undefined,
): AsyncGenerator<Progress, void> {
  const failures: unknown[] = [];
  const stages: Stage[] = [
    ['matches', (after) => sweepMatches(invocation, games, player, { after, failures })],
    // After the matches, since leaving a rated one changes a rating.
    ...games.flatMap((served): Stage[] => [
      [`game ${served.game.name}`, () => sweepGame(invocation, served, player)],
      ...recordStages(invocation, served, player),
    ]),
    ['lists', () => sweepLists(invocation, player)],
  ];
  const first = Math.max(
    0,
    stages.findIndex(([stage]) => stage === from?.stage),
  );
  for (const [stage, steps] of stages.slice(first)) {
    let place = stage === from?.stage ? from.place : undefined;
    for await (const reached of steps(place)) {
      place = reached ?? place;
      // No place past a failure is saved, so that the next try meets it again.
      if (failures.length === 0) yield { stage, place };
    }
  }
  if (failures.length > 0) throw failures[0];
}

async function* sweepMatches(
  invocation: Invocation,
  games: readonly ServedGame[],
  player: PlayerItem,
  { after, failures }: { after: string | undefined; failures: unknown[] },
): Steps {
  const range = { partition: matchesOf(player.id), after, batchSize: 100 };
  for await (const row of invocation.table.query<Listed<MatchSummary>>(range)) {
    try {
      yield* sweepMatch(invocation, games, player, row);
    } catch (error) {
      failures.push(error);
    }
    yield row.sk;
  }
}

async function* sweepGame(invocation: Invocation, served: ServedGame, player: PlayerItem): Steps {
  const { table } = invocation;
  const { name, rated } = served.game;
  const ticket =
    rated && !isInGoodStanding(player)
      ? await table.get<Ticket>(ticketKey(name, player.id))
      : undefined;
  if (ticket?.status === 'waiting') await table.tryWrite(cancelTicket(ticket));
  await sweepRanked(invocation, ratingKey(name, player.id), player);
  yield;
}

async function* sweepLists({ table }: Invocation, { id, deleted }: PlayerItem): Steps {
  const partitions = [
    invitationsOf(id),
    unfinishedOf(id),
    usageOf(id),
    receiptsOf(id),
    fillingKey(id).pk,
  ];
  for (const partition of deleted ? partitions : []) yield* removePartition(table, partition);
}

async function* sweepMatch(
  invocation: Invocation,
  games: readonly ServedGame[],
  player: PlayerItem,
  row: Listed<MatchSummary>,
): Steps {
  const { game, id, status } = row.summary;
  const served = games.find((candidate) => candidate.game.name === game);
  let isSolo = playersOf(row.summary).every((other) => other === player.id);
  if (served && !isInGoodStanding(player) && isShared(status, row.summary)) {
    const players = playersOf(await leave(invocation, { served, id }, player.id));
    isSolo = players.length === 1 && players[0] === player.id;
  }
  if (served && status === 'finished')
    await sweepEarlierRecords(invocation, { served, id }, player);
  if (!player.deleted || !isSolo) return;
  yield* removePartition(invocation.table, setbacksOf(game, id));
  yield* removePartition(invocation.table, historyOf(game, id));
  await invocation.table.removeMany([row]);
}

/** Others are playing it, or may yet join it. */
function isShared(status: MatchStatus, match: Seated): boolean {
  return status === 'waiting' || (status === 'active' && isBetweenPeople(match));
}

function leave(invocation: Invocation, target: MatchRef, player: string): Promise<Match> {
  return commit(invocation, byTheServer(target), async (latest, store) => {
    const { match } = latest;
    const isNeeded =
      isShared(statusOf(match), match) &&
      playersOf(match).includes(player) &&
      !hasNothingToLeave(match, player);
    return {
      revision: isNeeded ? await versionAfterLeave(invocation, store, latest, player) : latest,
    };
  });
}
