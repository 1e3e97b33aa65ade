// How late the local server stores a timeout whose deadline came before the pending wake-up.
import { atOnce } from '../support/http.ts';
import { startWatchedServer } from '../support/servers.ts';
import potato from '../fixtures/games/potato.ts';
import { latenessOfBank, latenessOfWindow } from '../support/early-deadlines.ts';
import { figure } from './statistics.ts';

const MATCHES = 20;

export async function* benchTimers() {
  const server = await startWatchedServer({ games: [potato], onLog: undefined });
  for (const [what, measure] of Object.entries({
    window: latenessOfWindow,
    bank: latenessOfBank,
  })) {
    const samples = await atOnce(MATCHES, () => measure(server));
    yield figure(`The latest of ${MATCHES} timeouts of a ${what}, after its deadline`, {
      ours: Math.max(...samples),
      unit: 'ms',
      under: 2000,
    });
  }
  await server.close();
}
