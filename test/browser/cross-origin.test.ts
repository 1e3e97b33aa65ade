// The typed client on a page of another origin, from which a browser hides the gateway's refusals.
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../harness/loopback.ts';
import { FAULTS, firstCalls } from '../support/faults.ts';
import { signUp } from '../support/http.ts';
import { play, start } from '../support/play.ts';
import { useWatchedServer } from '../support/servers.ts';
import { launchBrowser } from './browsers.ts';

const SDK_TRIES = 3;
const server = useWatchedServer({ games: ['duel'], authorizerCacheSeconds: 0 });

test('a refused token is told at once, and neither an outage nor a hidden failure is taken for one', async () => {
  const options = { bundle: true, write: false, globalName: 'turnkeep' };
  const [{ text: content }] = buildSync({ entryPoints: ['api/index.ts'], ...options }).outputFiles;
  const site = await listenOnLoopback(0, async (_request, response) => void response.end('<p>'));
  const stopped = await listenOnLoopback(0, async () => {});
  await stopped.close();
  const browser = await launchBrowser('chromium');
  onTestFinished(() => browser.close().then(() => site.close()));
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.addScriptTag({ content });

  /** Gives the name, or the error's status and code. */
  const askWith = (settings) =>
    page.evaluate(
      (given) =>
        globalThis.turnkeep
          .createClient(given)
          .players.getMe()
          .then(
            ({ name }) => name,
            ({ status, code }) => `${status} ${code}`,
          ),
      settings,
    );
  const { url } = server;
  const ada = await signUp(server);
  const { token } = ada;
  const tries = [];
  page.on('request', (request) => request.url().endsWith('/me') && tries.push(request));
  expect(await askWith({ url, token: 'wrong' })).toBe('403 gateway');
  expect(tries).toHaveLength(2);
  expect(await askWith({ url, token })).toBe('Ada');
  expect(await askWith({ url })).toBe('401 gateway');
  expect(await askWith({ url: stopped.url, token, attempts: 2 })).toBe('0 network');

  // The authorizer fails, and the gateway's 500 is hidden just as its 429 would be.
  const failing = (times) => firstCalls(() => true, FAULTS.serverError.act, times);
  const askDuring = (fault, attempts) =>
    server.proxy.during(fault, () => askWith({ url, token, attempts }));
  expect(await askDuring(failing(2 * SDK_TRIES), 3)).toBe('Ada');
  expect(await askDuring(failing(SDK_TRIES), 1)).toBe('0 gateway');
  expect(await askDuring(failing(Infinity), 1)).toBe('0 network');

  const match = await start(ada, 'duel');
  const second = await ada.create('/players/me/tokens');
  const watching = page.evaluate(
    async ({ id, ...given }) => {
      const outages = [];
      const watched = { game: 'duel', id, onOutage: (error) => outages.push(error?.code) };
      try {
        for await (const _ of globalThis.turnkeep.createClient(given).watch(watched));
      } catch ({ status, code }) {
        return { status, code, outages };
      }
      return 'It ended without an error.';
    },
    { url, token: second.token, id: match.id },
  );
  await page.waitForResponse('**/live/subscriptions');
  await ada.send('DELETE', `/players/me/tokens/${second.id}`);
  await play(ada, match, { type: 'advance' });
  expect(await watching).toEqual({ status: 403, code: 'gateway', outages: [] });
});
