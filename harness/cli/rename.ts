import { within } from '../../core/engine/rule-error.ts';
import { nameSchema } from '../../core/engine/schemas.ts';
import { parseInput } from '../../core/engine/validation/parse-input.ts';
import { renamePlayer } from '../../functions/players/player-store.ts';
import { assertNotDeleted, withPlayer, type OperatorOptions } from './operator.ts';
import { print } from './terminal.ts';

export function rename(id: string, given: string, options: OperatorOptions): Promise<void> {
  const name = within('name', () => parseInput(nameSchema, given));
  return withPlayer(id, options, async (table, player) => {
    assertNotDeleted(player);
    await table.write(renamePlayer(id, name));
    print(`${player.name} (${id}) is now called ${name}.`);
  });
}
