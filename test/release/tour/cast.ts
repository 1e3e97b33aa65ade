// The callers of a tour, and the steps that its parts share.

export const pathOf = ({ game, id }) => `/${game}/matches/${id}`;
export const key = (name) => ({ 'idempotency-key': name });

export const move = (player, match, played) =>
  player.post(`${pathOf(match)}/moves`, { move: played, version: match.version });

/** Each method gives the reply's body, as `send(request)` does. */
export function callerOf(send, token) {
  const call = (method) => (path, body, more, chance) => {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...more };
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    return send({ method, path: `/v1${path}`, headers, body: text, chance });
  };
  return {
    get: (path, headers) => call('GET')(path, undefined, headers),
    post: call('POST'),
    put: call('PUT'),
    patch: call('PATCH'),
    delete: call('DELETE'),
  };
}

export async function gatherCast(send) {
  const anyone = callerOf(send);
  const signUp = async (name) => {
    const player = await anyone.post('/players', { name });
    return { ...player, ...callerOf(send, player.token) };
  };
  const [ada, bob, cleo] = [await signUp('Ada'), await signUp('Боб'), await signUp('Cleo')];
  const players = [ada, bob, cleo];
  return { anyone, stranger: callerOf(send, 'tk_unknown'), signUp, ada, bob, cleo, players };
}

/** The first player hosts, and the others join in order. */
export async function seat(game, [host, ...guests], body = {}) {
  const seats = guests.length + 1;
  let match = await host.post(`/${game}/matches`, { seats, entry: entryOf(game, host), ...body });
  for (const guest of guests) match = await join(guest, match);
  return match;
}

export function entryOf(game, { name }) {
  if (game === 'cards') return { deck: 'wildfire' };
  return game.endsWith('bids') ? { motto: `${name} wins` } : undefined;
}

export const join = (player, match, headers) =>
  player.post(`${pathOf(match)}/join`, { entry: entryOf(match.game, player) }, headers);

export async function pairInQueue(game, pair) {
  let ticket;
  for (const player of pair) {
    ticket = await player.post(`/${game}/queue`, { entry: entryOf(game, player) });
  }
  return pair[0].get(pathOf({ game, id: ticket.match }));
}

/** The first seat to act makes a move, which differs from seat to seat. */
export async function playOne({ players }, match) {
  const [acting] = match.toAct;
  const player = players.find(({ id }) => id === match.seats[acting].player);
  const { legalMoves } = await player.get(pathOf(match));
  return move(player, match, legalMoves.at(-1 - (acting % legalMoves.length)));
}

export async function playOut(cast, match) {
  while (match.status === 'active') match = await playOne(cast, match);
  return match;
}
