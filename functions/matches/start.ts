import { startAction, type StartBody } from '../../api/match-actions.ts';
import { clockFor } from '../../core/engine/clock.ts';
import { addFirstMove, openMatch, seatToMoveFor } from '../../core/engine/commands.ts';
import { makeInput } from '../../core/engine/input.ts';
import type { Revision } from '../../core/engine/match.ts';
import { invalidInput, within } from '../../core/engine/rule-error.ts';
import { hasLobby } from '../../core/engine/rules.ts';
import { planSeats } from '../../core/engine/seat-plan.ts';
import { createOnce, fingerprintOf } from '../platform/create-once.ts';
import { handle, type Call } from '../platform/handler.ts';
import { randomSeed } from '../platform/keys.ts';
import { withCurrentCaller } from '../players/caller.ts';
import { countTowardsLimit } from '../players/daily-limit.ts';
import { entriesOf, loadEntry, loadOwnEntry } from '../seating/entries.ts';
import { answerAgain, storeVersion } from './commit.ts';
import type { GameLambda, HostedGame, Prepared } from './hosted-game.ts';
import { moveCommand } from './move-command.ts';
import { targetOf } from './reply.ts';
import { MatchStore } from './store.ts';

const start: GameLambda = (hosted) =>
  handle(startAction(hosted), async (request) => {
    const call = await withCurrentCaller(request);
    const { body } = call;
    const fingerprint = fingerprintOf({ id: call.id, body: hosted.canonicalBody?.(body) ?? body });
    return createOnce(call, fingerprint, {
      async find(id) {
        const first = await new MatchStore(call, hosted.game, id).find(0);
        return (
          first && {
            ...first,
            result: await answerAgain(call, targetOf(call, hosted, { id }), first),
          }
        );
      },
      async create(id) {
        refuseSeed(body, hosted.seedWouldRisk);
        const prepared = (await hosted.prepare?.(body, call, hosted.game)) ?? { setup: body.setup };
        const revision = await withFirstMove(call, hosted, await open(call, hosted, prepared));
        const writes = [
          ...(prepared.writesFor?.(revision, id) ?? []),
          ...(await countTowardsLimit(call)),
        ];
        const plan = { revision, writes, fingerprint };
        return storeVersion(call, targetOf(call, hosted, { id }), undefined, plan);
      },
    });
  });

export default start;

async function open(
  call: Call<StartBody>,
  hosted: HostedGame,
  prepared: Prepared,
): Promise<Revision> {
  const { game } = hosted;
  const { body, caller, now } = call;
  const { setup, entries: [own, ...others] = [body.entry], seating = body } = prepared;
  const { seats, admission } = prepared.seats
    ? { seats: prepared.seats, admission: undefined }
    : planSeats(game, { player: caller.id, name: caller.name }, seating);
  if (admission) refuseSeed(body, 'another player');

  const given = [await loadOwnEntry(call, hosted, game, own)];
  for (const [index, entry] of others.entries()) {
    given.push(await loadEntry(call, hosted, game, entry, seats[index + 1]));
  }
  const entries = await entriesOf(call, hosted, game, seats, given);
  return openMatch(game, {
    input: within('setup', () => makeInput(game, { setup, entries })),
    seats,
    admission,
    seed: body.seed ?? randomSeed(),
    practice: body.seed !== undefined,
    private: body.spectators === false,
    clock: hasLobby(game) ? clockFor(game, body.turnSeconds) : undefined,
    now,
  });
}

async function withFirstMove(
  { body: { move }, caller, table }: Call<StartBody>,
  hosted: HostedGame,
  opened: Revision,
): Promise<Revision> {
  if (move === undefined) return opened;
  const seat = seatToMoveFor(opened.match, caller.id);
  return addFirstMove(
    hosted.game,
    opened,
    await moveCommand(table, hosted, opened.match, { seat, move }),
  );
}

function refuseSeed({ seed }: StartBody, risked: string | undefined): void {
  if (seed === undefined || risked === undefined) return;
  const message = `You cannot choose the seed where ${risked} is at stake; leave it out.`;
  throw invalidInput([{ path: 'seed', message }]);
}
