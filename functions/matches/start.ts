import { startAction, type StartBody } from '../../api/match-actions.ts';
import { addFirstMove, openMatch, seatToMoveFor } from '../../core/engine/commands.ts';
import { makeInput } from '../../core/engine/input.ts';
import type { Revision } from '../../core/engine/match.ts';
import { stillWaiting } from '../../core/engine/progress.ts';
import { invalidInput, within } from '../../core/engine/rule-error.ts';
import { hasLobby } from '../../core/engine/rules.ts';
import { planSeats, seatRivals, seedRefused, type SeatPlan } from '../../core/engine/seat-plan.ts';
import { counted } from '../../core/engine/text.ts';
import { timeControlFor } from '../../core/engine/time-control.ts';
import { entriesOf } from '../../core/metagame/seats.ts';
import { createOnce, fingerprintOf } from '../platform/create-once.ts';
import { handle, type Call } from '../platform/handler.ts';
import { randomSeed } from '../platform/keys.ts';
import { withCurrentCaller } from '../players/caller.ts';
import { countTowardsLimit } from '../players/daily-limit.ts';
import {
  loadEntries,
  playerOf,
  sentWith,
  withOpeningLoader,
  type Loader,
} from '../seating/entries.ts';
import { checkInvited } from '../seating/invitations.ts';
import { answerAgain, storeVersion } from './commit.ts';
import type { GameLambda, ServedGame } from './served-game.ts';
import { moveCommand } from './move-command.ts';
import { targetOf } from './reply.ts';
import { MatchStore } from './store.ts';

const start: GameLambda = (served) =>
  handle(startAction(served), async (request) => {
    const call = await withCurrentCaller(request);
    const fingerprint = fingerprintOf(call);
    return createOnce(call, fingerprint, {
      async find(id) {
        const first = await new MatchStore(call, served.game, id).find(0);
        return (
          first && {
            ...first,
            result: await answerAgain(call, targetOf(call, served, { id }), first),
          }
        );
      },
      async create(id) {
        const planned = seatsFor(call, served);
        const { invited } = call.body;
        const inviting = invited ? await checkInvited(call, invited) : [];
        return withOpeningLoader(call, served, async (loader) => {
          const revision = await withFirstMove(call, served, await open(loader, planned));
          return storeVersion(call, targetOf(call, served, { id }), undefined, {
            revision,
            writes: [...inviting, ...(await countTowardsLimit(call))],
            fingerprint,
            transaction: loader.transaction,
            sent: sentWith(call, served),
          });
        });
      },
    });
  });

export default start;

function callerAsHost({ caller }: Call): { player: string; name: string } {
  return { player: caller.id, name: caller.name };
}

function seatsFor(call: Call<StartBody>, { game }: ServedGame): SeatPlan {
  const { body } = call;
  const planned = planSeats(game, callerAsHost(call), game.instant ? { hotseat: true } : body);
  assertFits(body, planned);
  return planned;
}

async function open(loader: Loader<StartBody>, planned: SeatPlan): Promise<Revision> {
  const { call, served, transaction } = loader;
  const { game } = served;
  const { body, now } = call;
  const practice = body.seed !== undefined;
  const given = await loadEntries(loader, game, [body.entry, ...(body.entries ?? [])]);
  // Last, since it may roll the dice, after which nothing may be refused.
  const loaded = await transaction?.loadSetup(game, body.setup, {
    player: playerOf(call),
    now,
    practice,
    hasMove: body.move !== undefined,
  });
  const { setup = body.setup, rivals = [] } = loaded ?? {};
  if (practice && rivals.length > 0) throw seedRefused();
  const { seats, admission } =
    rivals.length > 0 ? seatRivals(game, callerAsHost(call), rivals) : planned;
  const entries = entriesOf(served, game, seats, given);
  return openMatch(game, {
    input: within('setup', () => makeInput(game, { setup, entries })),
    seats,
    admission,
    seed: body.seed ?? loader.seed.forMatch(randomSeed()),
    practice,
    botLevel: body.botLevel,
    private: body.spectators === false,
    clock: hasLobby(game) ? timeControlFor(game, body) : undefined,
    now,
  });
}

async function withFirstMove(
  call: Call<StartBody>,
  served: ServedGame,
  opened: Revision,
): Promise<Revision> {
  const { move } = call.body;
  if (move === undefined) return opened;
  const seat = seatToMoveFor(opened.match, call.caller.id);
  return addFirstMove(
    served.game,
    opened,
    await moveCommand(call, served, opened.match, { seat, move }),
  );
}

function assertFits({ seed, move, entries = [] }: StartBody, { seats, admission }: SeatPlan): void {
  if (seed !== undefined && admission) throw seedRefused();
  if (move !== undefined && admission) throw stillWaiting();
  if (entries.length < seats.length) return;
  const message = `Has ${entries.length}, but you hold or give to bots ${counted(seats.length - 1, 'further seat')}.`;
  throw invalidInput([{ path: 'entries', message }]);
}
