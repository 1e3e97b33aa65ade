// Filling and playing matches of several players over HTTP.
import { expect } from 'vitest';
import { verifyReplay } from '../../core/play.ts';
import { atOnce, signUp } from './http.ts';
import { pathOf } from './play.ts';

const NAMES = ['Ada', 'Bob', 'Cleo', 'Dan', 'Eve', 'Fay', 'Gus', 'Hal'];

export const signUpMany = (server, count) =>
  atOnce(count, (index) => signUp(server, NAMES[index] ?? `Player ${index}`));

/** Gives the whole reply, refusal or not. */
export const command = (player, match, name, body, headers) =>
  player.post(`${pathOf(match)}/${name}`, body, headers);

export const codeOf = async (reply) => (await reply).body.code;
export const namesIn = ({ seats }) => seats.map(({ name }) => name);
export const bid = (coins) => ({ type: 'bid', coins });

export const lobbyRowOf = async (reader, { game, id }) =>
  (await reader.readAll(`/${game}/lobby`, 2)).find((row) => row.id === id);
export const idsIn = async (player, list) =>
  (await player.readAll(`/players/me/${list}`)).map(({ id }) => id);

/** The first player hosts, and the others join in order. Gives the last one's reply. */
export async function seat(game, [host, ...guests], body = {}, entryOf = () => undefined) {
  const seats = guests.length + 1;
  let match = await host.create(`/${game}/matches`, { seats, entry: entryOf(host), ...body });
  for (const guest of guests) {
    match = await guest.create(`${pathOf(match)}/join`, { entry: entryOf(guest) });
  }
  return match;
}

export async function expectVerifiedReplay(game, reader, match) {
  const path = `${pathOf(match)}/replay`;
  const replay = { ...(await reader.read(path)), items: await reader.readAll(path) };
  expect(verifyReplay(game, replay)).toEqual({ verified: true });
  return replay;
}
