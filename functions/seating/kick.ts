import { kickAction } from '../../api/seating-actions.ts';
import { runCommand } from '../../core/engine/commands.ts';
import { assertIsHost } from '../../core/engine/seating.ts';
import { commit } from '../matches/commit.ts';
import type { GameLambda } from '../matches/served-game.ts';
import { targetOf } from '../matches/reply.ts';
import { handle } from '../platform/handler.ts';
import { findDeparture } from './departures.ts';

const kick: GameLambda = (served) =>
  handle(kickAction(served), (call) =>
    commit(call, targetOf(call, served), async (latest, store) => {
      const command = { type: 'kick', player: call.caller.id, guest: call.body.player } as const;
      assertIsHost(latest.match, command.player);
      const departure = await findDeparture(call.table, store, command.guest);
      if (departure?.change.command.type === 'kick') return { revision: departure };
      return { revision: runCommand(served.game, latest, command, call.now) };
    }),
  );

export default kick;
