import { neededFor } from '../../core/engine/commands.ts';
import type { Seat } from '../../core/engine/game.ts';
import type { Command, Match } from '../../core/engine/match.ts';
import { rulesAt } from '../../core/engine/rules.ts';
import type { Table } from '../platform/table.ts';
import type { HostedGame } from './hosted-game.ts';

/** A move, with whatever data the game needs loaded for it. */
export async function moveCommand(
  table: Table,
  { game, loadFixed }: HostedGame,
  match: Match,
  { seat, move }: { seat: Seat; move: unknown },
): Promise<Extract<Command, { type: 'move' }>> {
  const load = async (key: string): Promise<unknown> =>
    loadFixed?.(key, table, rulesAt(game, match));
  const fixed = await Promise.all(neededFor(game, match, move).map(load));
  return { type: 'move', seat, move, fixed: fixed.length > 0 ? fixed : undefined };
}
