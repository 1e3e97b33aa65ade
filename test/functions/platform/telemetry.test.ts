import { expect, test } from 'vitest';
import { signUp } from '../../support/http.ts';
import { go } from '../../support/maps.ts';
import {
  goodMove,
  onBothSeats,
  play,
  playOut,
  sendMove,
  start,
  startCards,
  transcriptOf,
} from '../../support/play.ts';
import { useServer } from '../../support/servers.ts';

const server = useServer();
const linesOf = ({ id }) => server.lines().filter(({ match }) => match === id);
const metricsOf = ({ _aws }) => _aws.CloudWatchMetrics[0].Metrics.map(({ Name }) => Name);

test('each move writes one line with its English narration, and a repeat or a read writes none', async () => {
  const ada = await signUp(server, 'Ada "\\');
  const first = await start(ada, 'dungeon');
  const { body: second } = await sendMove(ada, first, go('porch'), '?lang=ru');
  await play(ada, first, go('porch'));
  const last = await playOut(ada, second);

  const lines = linesOf(last);
  expect(lines.map(({ version }) => version)).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(lines[1]).toMatchObject({
    type: 'move',
    game: 'dungeon',
    player: ada.id,
    status: 'active',
    requestId: expect.any(String),
    durationMs: expect.any(Number),
  });
  expect(lines.map(({ narration }) => `${narration}\n`).join('')).toBe(
    await transcriptOf(ada, last),
  );
  expect([lines[0], lines[1], lines[6]].map(metricsOf)).toEqual([
    ['MatchesStarted'],
    ['Moves'],
    ['MatchesFinished', 'Moves'],
  ]);
  for (const { _aws } of lines) expect(_aws.CloudWatchMetrics[0].Dimensions).toEqual([['game']]);
  const { _aws, Moves } = lines[1];
  expect(Moves).toBe(1);
  expect(_aws).toEqual({
    Timestamp: expect.toSatisfy(
      (time) => time >= Date.parse(first.createdAt) && time <= Date.now(),
    ),
    CloudWatchMetrics: [
      {
        Namespace: 'Turnkeep/local',
        Dimensions: [['game']],
        Metrics: [{ Name: 'Moves', Unit: 'Count' }],
      },
    ],
  });
});

test('a refusal is counted with its code and rule, and a stale move as a conflict too', async () => {
  const ada = await signUp(server);
  const match = await start(ada, 'dungeon');
  await sendMove(ada, match, go('hoard'));
  await sendMove(ada, { ...match, version: 9 }, go('porch'));
  expect(linesOf(match).slice(1)).toMatchObject([
    {
      type: 'refusal',
      action: 'dungeon.move',
      code: 'illegal-move',
      rule: 'no-such-door',
      Refusals: 1,
    },
    { type: 'refusal', code: 'stale-version', Refusals: 1, Conflicts: 1 },
  ]);
});

test('no line holds a token, a seed or a card in a hand', async () => {
  const ada = await signUp(server);
  const catalog = await ada.read('/cards/catalog');
  const first = await startCards(ada, onBothSeats('wildfire', 'wildfire'));
  const [opening] = linesOf(first);
  for (const { name, id } of catalog.cards)
    expect(JSON.stringify(opening)).not.toMatch(new RegExp(`${name}|${id}`));

  const last = await playOut(ada, await play(ada, first, goodMove(first)));
  const log = server.rawLines.join('\n');
  expect(log).not.toContain(last.dice.seed);
  expect(log).not.toContain(ada.token.slice(-32));
});

test('a line has the address that CloudFront reports, and no other text in its place', async () => {
  const ada = await signUp(server);
  const addressFor = async (header) => {
    await ada.get('/dungeon/matches/none', header && { 'cloudfront-viewer-address': header });
    return server.lines().at(-1).viewerAddress;
  };
  expect(await addressFor('198.51.100.10:46532')).toBe('198.51.100.10');
  expect(await addressFor('2001:db8::1:46532')).toBe('2001:db8::1');
  expect([await addressFor('<b>:1'), await addressFor()]).toEqual([undefined, undefined]);
});
