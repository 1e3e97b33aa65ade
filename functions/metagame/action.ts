// The function of one of a metagame's actions.
import { JSON_TYPE } from '../../api/action.ts';
import { declareOwnAction } from '../../api/own-actions.ts';
import { GameError } from '../../core/engine/game-error.ts';
import { invalidInput } from '../../core/engine/rule-error.ts';
import { runAction } from '../../core/metagame/parts.ts';
import { splitQuery } from '../../core/metagame/query.ts';
import type { Seeding, ServedGame } from '../matches/served-game.ts';
import { timeLimitFor } from '../matches/time-limit.ts';
import { handle, type Lambda } from '../platform/handler.ts';
import { writeOnce, type Planned } from '../platform/receipts.ts';
import { callerOf } from '../platform/request.ts';
import { RawReply } from '../platform/response.ts';
import { countTowardsLimit } from '../players/daily-limit.ts';
import { freshSeeding, withCallSeed } from '../players/failed-rolls.ts';
import { beginCall } from './table-call.ts';

/** Lambda's limit is 6 MB, after it has escaped the JSON once more. */
const MAX_READ_REPLY_BYTES = 6_000_000;
/** The reply is stored, so that a repeat gets it again. */
const MAX_WRITE_REPLY_BYTES = 350 * 1024;
/** A heavy action's function is stopped after 28 seconds. */
const HEAVY_LIMIT_SECONDS = 20;
/** Longer than a counter or a time in milliseconds, and shorter than the usual random ids. */
const MIN_SHARED_KEY_LENGTH = 20;

export default function ownAction(served: Required<ServedGame>, name: string): Lambda {
  const { game, metagame } = served;
  const action = metagame.actions?.[name];
  if (!action) throw new GameError(game.name, `its metagame has no action \`${name}\`.`);
  const declared = declareOwnAction(served, name, action);
  const timed = declared.heavy ? timeLimitFor(game.name, HEAVY_LIMIT_SECONDS) : game.timed;
  const limited = { game: { ...game, timed }, metagame };

  return handle(declared, async (request) => {
    const { id, body, now } = request;
    const caller = callerOf(request.event);
    const player = caller ? { id: caller.id, name: caller.name } : null;
    const given = { player, id, body, now, ...splitQuery(declared, action, request) };

    const run = async (seeding: Seeding, firstId?: string): Promise<Planned<unknown>> => {
      const counting = await countTowardsLimit(request);
      const { call, writesFor } = beginCall(request, limited, {
        caller: player?.id,
        firstId,
        ...seeding,
      });
      // A further try must not see what this one did to the body.
      const { reply, changes } = await runAction(call, name, action, structuredClone(given));
      const json = JSON.stringify(reply);
      const size = Buffer.byteLength(changes ? json : JSON.stringify(json));
      if (size > (changes ? MAX_WRITE_REPLY_BYTES : MAX_READ_REPLY_BYTES)) {
        throw call.failure(
          name,
          `gave a reply of over ${changes ? '350 KB' : '6 MB'}, which is the limit.`,
        );
      }
      return changes
        ? { reply, writes: [...(await writesFor(changes)), ...counting] }
        : { reply: new RawReply(json, JSON_TYPE), writes: [] };
    };
    if (declared.method === 'GET') return (await run(freshSeeding(request))).reply;
    if (!caller) assertLongEnough(request.idempotencyKey);
    // Without a player's secret, anyone could work out the id that follows from the key.
    if (!caller) return writeOnce(request, () => run(freshSeeding(request)));
    return writeOnce(request, (keyedId) =>
      withCallSeed(request, (seeding) => run(seeding, keyedId)),
    );
  });
}

/** Callers without a token share their keys, so two who chose the same would get the same reply. */
function assertLongEnough(key: string | undefined): void {
  if (key === undefined || key.length >= MIN_SHARED_KEY_LENGTH) return;
  const message = `Must be random and have at least ${MIN_SHARED_KEY_LENGTH} characters, as a UUID does, since all callers of this route share their keys.`;
  throw invalidInput([{ path: 'Idempotency-Key', message }]);
}
