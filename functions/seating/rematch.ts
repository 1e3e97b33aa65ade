// A match has one rematch, whose id follows from its own. So callers who race all reach the same one.
import { parseEntry } from '../../api/game-api.ts';
import { Problem } from '../../api/problem.ts';
import { rematchAction, type EntryBody } from '../../api/seating-actions.ts';
import { openMatch } from '../../core/engine/commands.ts';
import type { Schema } from '../../core/engine/game.ts';
import { makeInput, partsOf, type InputParts } from '../../core/engine/input.ts';
import { noSeat } from '../../core/engine/leave.ts';
import { inputOf, playersOf, type Match, type Revision } from '../../core/engine/match.ts';
import { statusOf } from '../../core/engine/progress.ts';
import { RuleError, within } from '../../core/engine/rule-error.ts';
import { rulesAt, type Rules } from '../../core/engine/rules.ts';
import { planSeats, type SeatPlan } from '../../core/engine/seat-plan.ts';
import { parseTolerantly } from '../../core/engine/validation/parse-input.ts';
import { storeVersion } from '../matches/commit.ts';
import type { GameLambda, HostedGame } from '../matches/hosted-game.ts';
import { targetOf } from '../matches/reply.ts';
import { MatchStore } from '../matches/store.ts';
import { fingerprintOf } from '../platform/create-once.ts';
import { handle, type Call } from '../platform/handler.ts';
import { idFrom, randomSeed, sha256 } from '../platform/keys.ts';
import { retrying } from '../platform/retrying.ts';
import { withCurrentCaller } from '../players/caller.ts';
import { countTowardsLimit } from '../players/daily-limit.ts';
import { commitOnce } from './commit-once.ts';
import { entriesOf, loadOwnEntry } from './entries.ts';
import { findSeating, takeSeat } from './take-seat.ts';

/** The match that is to be played again. */
interface Original {
  store: MatchStore;
  match: Match;
  opening: InputParts;
}

const rematch: GameLambda = (hosted) =>
  handle(rematchAction(hosted), async (request) => {
    const call = await withCurrentCaller(request);
    const { game } = hosted;
    const original = await loadOriginal(call, game);
    const id = idFrom(sha256(JSON.stringify(['rematch', game.name, call.id])));
    const target = targetOf(call, hosted, { id });

    await retrying(call, async () => {
      if (await new MatchStore(call, game, id).find(0)) return;
      const revision = await openRematch(call, hosted, original);
      const writes = await countTowardsLimit(call);
      await storeVersion(call, target, undefined, {
        revision,
        writes,
        fingerprint: fingerprintOf(call),
      });
    });
    return commitOnce(call, target, async (latest, store) => {
      const first = await findSeating(call, store, latest);
      const isSeated =
        call.body.entry === undefined && playersOf(latest.match).includes(call.caller.id);
      if (first || isSeated) return { revision: first ?? latest };
      return takeSeat(call, hosted, latest, () =>
        entryFor(call, hosted, rulesAt(game, latest.match), original),
      );
    });
  });

export default rematch;

async function loadOriginal(call: Call, game: Rules): Promise<Original> {
  const store = new MatchStore(call, game, call.id);
  const { match } = await store.latest();
  if (!playersOf(match).includes(call.caller.id)) throw noSeat();
  if (statusOf(match) !== 'finished') {
    throw new Problem('match-not-finished', 'A rematch waits for the match to end.');
  }
  if (match.stage.kind === 'withdrawn') {
    throw new Problem(
      'match-finished',
      'This match was withdrawn before it began. Start a new one.',
    );
  }
  return { store, match, opening: partsOf(rulesAt(game, match), inputOf(await store.at(0))) };
}

async function openRematch(
  call: Call<EntryBody>,
  hosted: HostedGame,
  original: Original,
): Promise<Revision> {
  const { rules, seats, admission, setup, entries } = planRematch(call, hosted.game, original);
  const given = [await entryFor(call, hosted, rules, original), ...entries];
  return openMatch(rules, {
    input: makeInput(rules, { setup, entries: await entriesOf(call, hosted, rules, seats, given) }),
    seats,
    admission,
    seed: randomSeed(),
    practice: false,
    private: original.match.private,
    clock: original.match.clock && { seconds: original.match.clock.seconds },
    now: call.now,
  });
}

/**
 * The same setup, seats and bots, and an invitation for those who left too. The caller cannot
 * change any of that, so if the newest rules refuse it, the old match's rules play the rematch.
 */
function planRematch(
  { caller }: Call,
  game: Rules,
  { match, opening }: Original,
): SeatPlan & InputParts & { rules: Rules } {
  const others = playersOf(match).filter((other) => other !== caller.id);
  const request = {
    seats: match.seats.length,
    bots: match.seats.filter((holder) => holder.player === null && !holder.leftBy).length,
    ...(others.length > 0 ? { invited: others } : { hotseat: true }),
  };
  const planUnder = (rules: Rules): ReturnType<typeof planRematch> => ({
    rules,
    ...planSeats(rules, { player: caller.id, name: caller.name }, request),
    setup: carriedOver(rules, match, 'setup', opening.setup),
    entries: opening.entries.slice(1).map((entry) => carriedOver(rules, match, 'entry', entry)),
  });
  try {
    return planUnder(game);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return planUnder(rulesAt(game, match));
  }
}

/** The one that the caller sends, or else the one that they played with. */
async function entryFor(
  call: Call<EntryBody>,
  hosted: HostedGame,
  rules: Rules,
  { store, match, opening }: Original,
): Promise<unknown> {
  const sent = parseEntry(hosted.game, rules, call.body.entry);
  if (sent !== undefined || !rules.schemas.entry) return loadOwnEntry(call, hosted, rules, sent);
  const seat = match.seats.findIndex(({ player, leftBy }) => (player ?? leftBy) === call.caller.id);
  if (seat < opening.entries.length)
    return carriedOver(rules, match, 'entry', opening.entries[seat]);
  const { command } = (await store.at(match.seats[seat]?.joinedAt ?? seat)).entry;
  return carriedOver(rules, match, 'entry', command.type === 'join' ? command.entry : undefined);
}

/** What earlier rules accepted must pass the present ones. A built-in game's copies always do. */
function carriedOver(
  rules: Rules,
  from: Match,
  member: 'setup' | 'entry',
  value: unknown,
): unknown {
  const schema: Schema | undefined = rules.schemas[member];
  if (rules.builtIn || rules.rulesVersion === from.rulesVersion || !schema) return value;
  return within(member, () => parseTolerantly(schema, value ?? undefined));
}
