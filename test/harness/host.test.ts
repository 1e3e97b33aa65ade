import { expect, onTestFinished, test } from 'vitest';
import { describeReach } from '../../harness/gateway/addresses.ts';
import { findServer } from '../../harness/messaging/messaging.ts';
import { startServer } from '../../harness/server.ts';
import { shareOrOpenStorage } from '../../harness/storage.ts';
import { signUp } from '../support/http.ts';
import { openSocket } from '../support/live.ts';
import { start } from '../support/play.ts';
import { scratchFolder } from '../support/servers.ts';

// Only Linux answers on all of 127.0.0.0/8.
test.runIf(process.platform === 'linux')(
  'a host moves the gateway and its sockets, and nothing else',
  async () => {
    const data = scratchFolder();
    const server = await startServer({ games: ['duel'], host: '127.0.0.2', data });
    onTestFinished(() => server.close());
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.2:\d+$/);
    const ada = await signUp(server);
    const { url } = await ada.create('/live');
    expect(new URL(url).host).toBe(new URL(server.url).host);
    const socket = await openSocket(url);
    const { id } = await start(ada, 'duel');
    expect(await socket.nth(1)).toMatchObject({ id });

    const storage = await shareOrOpenStorage({ data });
    onTestFinished(() => storage.close());
    for (const endpoint of [storage.endpoint, (await findServer(storage.table)).endpoint])
      expect(new URL(endpoint).hostname).toBe('127.0.0.1');
  },
);

test.each(['', '127.0.0.2:3000'])('the host %j is refused', async (host) => {
  await expect(startServer({ games: ['duel'], host })).rejects.toThrow(
    `Cannot listen on "${host}": the host must be an IP address`,
  );
});

test('a phone is given the addresses that it can use, with a warning', () => {
  const interfaces = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [
      { address: '192.0.2.7', family: 'IPv4', internal: false },
      { address: 'fe80::1', family: 'IPv6', internal: false },
    ],
    wired: [{ address: '192.0.2.8', family: 'IPv4', internal: false }],
  };
  const reach = (host, url = `http://${host}:3000`) => describeReach(host, url, interfaces);
  expect(reach('0.0.0.0', 'http://127.0.0.1:3000')).toMatch(
    /open http:\/\/192\.0\.2\.7:3000 or http:\/\/192\.0\.2\.8:3000\nAnyone on the network/,
  );
  expect(reach('192.0.2.8')).toMatch(/open http:\/\/192\.0\.2\.8:3000\nAnyone on the network/);
  expect(reach('127.0.0.2')).toMatch(/no other device/);
});
