// The function that pushes to spectators. It holds every game, so that solo games need no queue of
// their own, and so that a crowd delays no timer.
import { chunked, without } from '../../core/engine/lists.ts';
import { playersOf } from '../../core/engine/match.ts';
import { statusOf } from '../../core/engine/progress.ts';
import { withRevealedSeed } from '../matches/match-json.ts';
import type { ServedGame } from '../matches/served-game.ts';
import { MatchStore } from '../matches/store.ts';
import type { Invocation } from '../platform/invocation.ts';
import { handleMessages, type Worker } from '../platform/worker.ts';
import { playerKey, type PlayerItem } from '../players/player-store.ts';
import { composer, deliver, stillSeated, type Compose } from './deliver.ts';
import {
  removeLapsed,
  removeSpectators,
  spectatorsOf,
  type Spectated,
  type SpectatorMessage,
} from './spectator-list.ts';

export const SPECTATORS = 'live.spectators';

/** The SDK has 50 connections, and a post that waits for one uses up its time. */
const PLAYERS_AT_ONCE = 25;
/** A version that has waited this long in the queue is passed over for a newer one. */
const LATE_MS = 5000;

export default function spectators(games: readonly ServedGame[]): Worker {
  return handleMessages<SpectatorMessage>(SPECTATORS, async (invocation, message) => {
    if (message.type === 'lapse') return removeLapsed(invocation, message, message.at);
    const served = games.find(({ game }) => game.name === message.game);
    if (served) await tellSpectators(invocation, served, message);
  });
}

async function tellSpectators(
  invocation: Invocation,
  served: ServedGame,
  message: Spectated & { version: number },
): Promise<void> {
  const { table, now } = invocation;
  const { match: id, version } = message;
  const store = new MatchStore(invocation, served.game, id);
  const [listed, latest] = await Promise.all([
    spectatorsOf(invocation, message),
    store.findLatest(),
  ]);
  if (!latest) return removeSpectators(invocation, message);
  const isLatest = latest.change.version === version;
  const revision = isLatest ? latest : await store.find(version);
  if (!revision || (!isLatest && now - revision.change.at > LATE_MS)) return;

  const target = { served, id };
  const shown = await withRevealedSeed(invocation, target, revision);
  const { match } = revision;
  let forStrangers: Compose | undefined;
  // All see the same, unless some may join and others not, or they once had a seat.
  const composeFor = (player: string): Compose =>
    statusOf(match) === 'waiting' || playersOf(match).includes(player)
      ? composer(target, shown, player)
      : (forStrangers ??= composer(target, shown, player));
  const keys = without(listed, stillSeated(match)).map(playerKey);
  const players = await table.getMany<PlayerItem>(keys, { mayLag: true });
  for (const group of chunked(players, PLAYERS_AT_ONCE)) {
    await Promise.all(group.map((player) => deliver(invocation, player, composeFor(player.id))));
  }
  if (statusOf(match) === 'finished') await removeSpectators(invocation, message);
}
