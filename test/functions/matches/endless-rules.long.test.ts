import { test } from 'vitest';
import brittle from '../../fixtures/games/brittle.ts';
import {
  brittleBot,
  expectHarmless,
  expectHarmlessStart,
  failuresOf,
} from '../../support/failing-rules.ts';
import { useWatchedServer } from '../../support/servers.ts';

const finishes = [];
const server = useWatchedServer({
  games: [brittle, brittleBot],
  hooks: { onFinish: (event) => finishes.push(event) },
});

test.for(failuresOf('loops'))('if `%s` %s, a %s makes the match void', (failure) =>
  expectHarmless(server, () => finishes, failure),
);

test('if `start` loops, the players stay free to queue', () =>
  expectHarmlessStart(server, 'loops'));
