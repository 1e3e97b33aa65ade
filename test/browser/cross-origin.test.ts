// The typed client on a page of another origin, from which a browser hides the gateway's refusals.
import { buildSync } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../harness/loopback.ts';
import { signUp } from '../support/http.ts';
import { useServer } from '../support/servers.ts';
import { launchBrowser } from './browsers.ts';

const server = useServer();

test('a refused token is told from a server that is down', async () => {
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

  const askWith = (settings) =>
    page.evaluate(
      (given) =>
        globalThis.turnkeep
          .createClient({ ...given, attempts: 2 })
          .players.getMe()
          .then(
            ({ name }) => name,
            ({ code, message }) => `${code}: ${message}`,
          ),
      settings,
    );
  const { token } = await signUp(server);
  expect(await askWith({ url: server.url, token })).toBe('Ada');
  expect(await askWith({ url: server.url, token: 'wrong' })).toMatch(
    /^gateway: .*refused the token/,
  );
  expect(await askWith({ url: stopped.url, token })).toMatch(/^network: No reply/);
});
