import { randomBytes } from 'node:crypto';
import type * as z from 'zod/mini';
import type { Action } from '../../../api/action.ts';
import type { LanguageQuery, StartBody } from '../../../api/match-actions.ts';
import type { GameTypes } from '../../../core/engine/game.ts';
import { openMatch, playWithin } from '../../../core/engine/lifecycle.ts';
import type { Revision, SeatHolder } from '../../../core/engine/match.ts';
import { invalidInput, RuleError } from '../../../core/engine/rule-error.ts';
import { createOnce } from '../create-once.ts';
import { handle, type Call, type Lambda } from '../handler.ts';
import type { Write } from '../writes.ts';
import { moveRequestFor, replyWith, type HostedGame, type MatchReplyOf } from './hosted-game.ts';
import { MatchStore } from './store.ts';

const SEED_BYTES = 32;

export interface Prepared<T extends GameTypes> {
  input: T['input'];
  /** By default, the caller alone. */
  seats?: SeatHolder[];
  /** Writes that depend on what was read here, such as the heroes of a fight. */
  writesFor?(revision: Revision<T>, id: string): Write[];
}

export interface StartableGame<T extends GameTypes, Setup> extends HostedGame<T> {
  /** Turns a setup's ids into copies of what they name. It runs again after a conflict. */
  prepare(setup: Setup, call: Call): Prepared<T> | Promise<Prepared<T>>;
  /** What a caller who chose the seed could cheat someone of, if anything. */
  stake?(setup: Setup): string | null;
}

export function seatOf({ caller }: Call): SeatHolder {
  return { player: caller.id, name: caller.name };
}

export function handleStart<T extends GameTypes, Setup>(
  action: Action<
    string,
    MatchReplyOf<T>,
    z.ZodMiniType<StartBody<Setup, T['move']>>,
    LanguageQuery
  >,
  hosted: StartableGame<T, Setup>,
): Lambda {
  const { game } = hosted;
  return handle(action, (call) =>
    createOnce(call, {
      async find(id) {
        const first = await new MatchStore(call, game, id).at(0);
        return (
          first && { result: replyWith(call, game, id, first), fingerprint: first.fingerprint }
        );
      },
      async create(id, fingerprint) {
        const prepared = await prepare(call, hosted);
        const change = { previous: undefined, revision: await open(call, hosted, prepared) };
        const writes = [
          ...(prepared.writesFor?.(change.revision, id) ?? []),
          ...((await hosted.writesFor?.(change, id, call.table)) ?? []),
        ];
        await new MatchStore(call, game, id).append(change, writes, fingerprint);
        return replyWith(call, game, id, change.revision);
      },
    }),
  );
}

async function prepare<T extends GameTypes, Setup>(
  call: Call<StartBody<Setup, T['move']>>,
  hosted: StartableGame<T, Setup>,
): Promise<Prepared<T>> {
  const { setup, seed } = call.body;
  const stake = seed === undefined ? null : hosted.stake?.(setup);
  if (stake) {
    const message = `You cannot choose the seed where ${stake} is at stake; leave it out.`;
    throw invalidInput([{ path: 'seed', message }]);
  }
  try {
    return await hosted.prepare(setup, call);
  } catch (error) {
    // The rules know paths within the setup; the caller sent it within a body.
    if (!(error instanceof RuleError && error.faults)) throw error;
    throw invalidInput(error.faults.map((fault) => ({ ...fault, path: `setup.${fault.path}` })));
  }
}

async function open<T extends GameTypes>(
  call: Call<StartBody<unknown, T['move']>>,
  hosted: HostedGame<T>,
  { input, seats = [seatOf(call)] }: Prepared<T>,
): Promise<Revision<T>> {
  const { seed, move } = call.body;
  const opened = openMatch(hosted.game, {
    input,
    seats,
    seed: seed ?? randomBytes(SEED_BYTES).toString('hex'),
    practice: seed !== undefined,
    now: call.now,
  });
  if (move === undefined) return opened;
  return playWithin(hosted.game, opened, await moveRequestFor(call, hosted, opened, move));
}
