// How each part of a metagame is called, on a server and in a test alike.
import { copyOf } from '../engine/copy.ts';
import { findRules, rulesAt } from '../engine/find-rules.ts';
import type { Schema } from '../engine/game.ts';
import { partsOf } from '../engine/input.ts';
import { findUnsendable } from '../engine/json.ts';
import { itemAt } from '../engine/lists.ts';
import { inputOf, playersOf, type Match, type Revision, type SeatHolder } from '../engine/match.ts';
import { showSeats } from '../engine/present.ts';
import { outcomeOf, teamsOf } from '../engine/progress.ts';
import { isCounted } from '../engine/rating.ts';
import { invalidInput, RuleError } from '../engine/rule-error.ts';
import type { Rules } from '../engine/rules.ts';
import { parseTolerantly } from '../engine/validation/parse-input.ts';
import { partsOfRoute, type MetagameAction } from './action.ts';
import type { MetagameCall } from './call.ts';
import type { MatchRecord, PageRequest, Player } from './db.ts';
import type { EndedMatch } from './metagame.ts';
import type { Changes } from './store.ts';

export interface ActionRequest {
  player: Player | null;
  id: string;
  body: unknown;
  query: unknown;
  page: PageRequest;
  now: number;
}

/** A GET has no changes. */
export async function runAction(
  call: MetagameCall,
  name: string,
  action: MetagameAction,
  request: ActionRequest,
): Promise<{ reply: unknown; changes: Changes | undefined }> {
  const part = { name, mayWrite: partsOfRoute(action).method !== 'GET', mayRefuse: true };
  const result = await call.run(part, (tools) => action.run({ ...request, ...tools } as never));
  const { reply: schema, status } = action.options;
  const reply = schema && status !== 204 ? fittedReply(call, name, schema, result) : result;
  const found = findUnsendable({ reply });
  if (found) throw call.failure(name, `gave ${found.kind}, which JSON cannot hold.`);
  return { reply: reply ?? null, changes: part.mayWrite ? await call.changes(part) : undefined };
}

/** Parsing drops the fields that the schema does not declare. */
function fittedReply(call: MetagameCall, name: string, schema: Schema, result: unknown): unknown {
  try {
    return parseTolerantly(schema, result);
  } catch (cause) {
    // The details may name a secret, so only the log gets them, as the cause.
    throw call.failure(name, 'gave what does not fit its `reply`.', cause);
  }
}

/** `sent` has passed the metagame's schema, and `rules` are those of the match. */
export async function loadEntry(
  call: MetagameCall,
  rules: Rules,
  sent: unknown,
  { player, now }: { player: Player; now: number },
): Promise<unknown> {
  const { entry } = call.metagame;
  const { rulesVersion, balance, schemas } = rules;
  if (!entry || !schemas.entry) return sent;
  const part = { name: 'entry.load', mayRefuse: true };
  const loaded = await call.run(part, ({ db }) =>
    entry.load(sent, { db, player, now, rulesVersion, balance }),
  );
  const isEarlier = rulesVersion !== call.game.rulesVersion;
  return fitted(
    schemas.entry,
    loaded,
    isEarlier ? refusedByEarlierRules : wrongResultOf(call, 'entry'),
  );
}

export const SETUP_PART = { name: 'setup.load', mayWrite: true, mayRefuse: true };

/** `rivals` are the players whom `load` has seated with `challenge`. */
export async function loadSetup(
  call: MetagameCall,
  { rulesVersion, balance, schemas, instant }: Rules,
  sent: unknown,
  { hasMove, ...context }: { player: Player; now: number; practice: boolean; hasMove?: boolean },
): Promise<{ setup: unknown; rivals: SeatHolder[] }> {
  const { setup } = call.metagame;
  const rivals: SeatHolder[] = [];
  if (!setup) return { setup: sent, rivals };
  const challenge = ({ id, name }: Player): void => {
    if (!instant) throw call.failure(SETUP_PART.name, 'may challenge only in an `instant` game.');
    rivals.push({ player: id, name });
  };
  const part = hasMove ? { ...SETUP_PART, refusalOfEffects: firstMoveRefused } : SETUP_PART;
  const loaded = await call.run(part, (tools) =>
    setup.load(sent, { ...tools, ...context, rulesVersion, balance, challenge }),
  );
  return { setup: fitted(schemas.setup, loaded, wrongResultOf(call, 'setup')), rivals };
}

/** If the rules refused the move, the player would learn from that and not pay what `load` takes. */
function firstMoveRefused(): RuleError {
  const message =
    'This start cannot bring a first move, since its setup stores something or rolls dice. Start the match, and then move.';
  return invalidInput([{ path: 'move', message }]);
}

export function loadFixed(call: MetagameCall, match: Match, key: string): Promise<unknown> {
  const { rulesVersion } = match;
  const { balance } = rulesAt(call.game, match);
  return call.run({ name: 'fixed' }, ({ db }) =>
    call.metagame.fixed?.(key, { db, rulesVersion, balance }),
  );
}

/** Gives the changes of the whole call, including those that `setup.load` made before it. */
export async function settle(call: MetagameCall, id: string, revision: Revision): Promise<Changes> {
  const { change, match } = revision;
  const { metagame, transaction } = call;
  const part = { name: 'settle', reach: playersOf(match), mayWrite: true };
  transaction.isSettling = true;
  if (!metagame.settle) return call.changes(part);
  // A failure here would undo the whole match, so the match's own dice count as a roll.
  if (change.version === 0) call.noteRoll(part.name);
  const record = matchRecordOf(call.game, id, match) as EndedMatch;
  // As with a bot's seat, nothing can then be paid to a deleted player, or taken from them.
  const seats = record.seats.map(async (seat) =>
    (await transaction.isDeleted(seat.player ?? seat.leftBy ?? null))
      ? ({ player: null, name: seat.name, deleted: true } as const)
      : seat,
  );
  const ended = { ...record, seats: await Promise.all(seats) };
  await call.run(part, (tools) => metagame.settle?.(ended, { ...tools, now: change.at }));
  return call.changes(part);
}

/** `opening` is the first version of a match that was withdrawn at `now`. */
export async function refund(call: MetagameCall, opening: Revision, now: number): Promise<Changes> {
  const { metagame, game, transaction } = call;
  const { player: id, name } = itemAt(opening.match.seats, 0);
  const part = { name: 'setup.refund', reach: playersOf(opening.match), mayWrite: true };
  transaction.isSettling = true;
  if (id !== null && !(await transaction.isDeleted(id))) {
    const setup = copyOf(partsOf(rulesAt(game, opening.match), inputOf(opening)).setup);
    await call.run(part, ({ db }) =>
      metagame.setup?.refund?.(setup, { db, player: { id, name }, now }),
    );
  }
  return call.changes(part);
}

export function matchRecordOf(game: Rules, id: string, match: Match): MatchRecord {
  const { stage, practice, rulesVersion } = match;
  const record = copyOf({
    id,
    seats: showSeats(match),
    teams: teamsOf(match),
    outcome: outcomeOf(match),
    rated: isCounted(match),
    practice,
    rulesVersion,
    state: stage.kind === 'started' ? stage.state : null,
  });
  // `findRules` may have to load an earlier release, which is of no use without a `balance`.
  return game.balance === undefined
    ? record
    : { ...record, balance: findRules(game, match)?.balance };
}

function fitted(schema: Schema, loaded: unknown, errorFor: (cause: RuleError) => Error): unknown {
  try {
    return parseTolerantly(schema, loaded);
  } catch (cause) {
    throw cause instanceof RuleError ? errorFor(cause) : cause;
  }
}

/** The player has sent nothing wrong, so a misfit is the metagame's failure. */
function wrongResultOf(call: MetagameCall, member: string): (cause: RuleError) => Error {
  return (cause) =>
    call.failure(`${member}.load`, `gave what the game's \`schemas.${member}\` refuses.`, cause);
}

/** The metagame is written for the newest rules, so it is not at fault if earlier ones refuse an entry. */
function refusedByEarlierRules(): Error {
  const message =
    'This match has earlier rules, which refuse it. Bring another, or join a newer match.';
  return invalidInput([{ path: 'entry', message }]);
}
