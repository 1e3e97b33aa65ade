import { createClient } from '../../../api/client.ts';
import type { Outcome } from '../../../core/engine/game.ts';
import { linesOf } from '../../../core/engine/present.ts';
import { UserError } from '../../user-error.ts';
import { print } from '../terminal.ts';
import { SHOWS, type Stage } from './shows.ts';

interface DemoOptions {
  url?: string;
  signUpCode?: string;
}

export async function demo(options: DemoOptions): Promise<void> {
  if (options.url !== undefined) return playAll(options.url, options);
  const { startServer } = await import('../../server.ts');
  const server = await startServer();
  await playAll(server.url, options).finally(() => server.close());
}

async function playAll(url: string, { signUpCode }: DemoOptions): Promise<void> {
  const { token } = await createClient({ url }).players.signUp({
    body: { name: 'Ada', signUpCode },
  });
  const stage: Stage = {
    client: createClient({ url, token }),
    tell(match) {
      for (const line of linesOf(match.events)) print(line);
      return match;
    },
  };
  for (const [game, show] of Object.entries(SHOWS)) {
    print(`=== ${game} ===`);
    const { id, outcome } = await show(stage);
    if (!outcome) throw new UserError(`The ${game} match ${id} did not finish.`);
    print(
      `${describe(outcome)} Replay: ${url.replace(/\/+$/, '')}/v1/${game}/matches/${id}/replay\n`,
    );
  }
  print('Every game was played to its end.');
}

function describe({ winner }: Outcome): string {
  return winner ? `Winner: ${winner.name}.` : 'No winner.';
}
