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
