// Playing through the queue.
import { eventually } from './live.ts';
import { pathOf, play } from './play.ts';

export const matchedIn = (game, player) =>
  eventually(async () => {
    const { status, match } = await player.read(`/${game}/queue`);
    if (status !== 'matched') throw new Error(`${player.name} is ${status}.`);
    return player.read(pathOf({ game, id: match }));
  });

export async function queueUp(game, players, body) {
  for (const player of players) await player.create(`/${game}/queue`, body);
  return matchedIn(game, players[0]);
}

/** A rated match that ends with the players in this order. */
export async function playRated(players, game = 'highest') {
  const match = await queueUp(game, players);
  let last;
  for (const [index, player] of players.entries()) last = await play(player, match, -index);
  return last;
}

export const ratingOf = (player, game = 'highest', reader = player) =>
  reader.read(`/${game}/ratings/${player.id}`);

/** Both end a turn of a card game, since nobody gains from a player who never moved. */
export async function passOnceEach(players, match) {
  for (const _ of players) {
    const mover = players.find(({ id }) => id === match.seats[match.toAct[0]].player);
    match = await play(mover, match, { type: 'end-turn' });
  }
  return match;
}
