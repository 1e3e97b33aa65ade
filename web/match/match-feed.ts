// Keeps a match and its whole history in step, whichever of replies and pushes comes first.
import { allItems } from '../../api/client.ts';
import type { Page } from '../../api/lists.ts';
import type { LogEntry, MatchReply, NarratedEvent } from '../../api/match-shapes.ts';

interface Request<Query = object> {
  id: string;
  query: Query & { lang: string };
}

/** The part of the client that every game has, such as `client.duel`. */
export interface MatchApi<View, Move, Shown> {
  getMatch: (request: Request) => Promise<MatchReply<View, Move, Shown>>;
  getLog: (
    request: Request<{ after: number; limit: number; cursor: string | undefined }>,
  ) => Promise<Page<LogEntry<Move, Shown>>>;
  move?: (
    request: Request & { body: { move: NoInfer<Move>; version: number } },
  ) => Promise<MatchReply<View, Move, Shown>>;
}

export interface Snapshot<View, Move, Shown> {
  match: MatchReply<View, Move, Shown>;
  /** Every event up to the match's version. */
  events: NarratedEvent<Shown>[];
  language: string;
}

const LOG_PAGE_LENGTH = 1000;

/** Whose secrets the replies hold: of several seats, the one to act. Undefined for a spectator. */
export function viewerOf(match: { yourSeats: number[]; toAct: number[] }): number | undefined {
  return match.yourSeats.find((seat) => match.toAct.includes(seat)) ?? match.yourSeats[0];
}

export class MatchFeed<View, Move, Shown> {
  readonly #api: MatchApi<View, Move, Shown>;
  readonly #id: string;
  #known: Snapshot<View, Move, Shown> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(api: MatchApi<View, Move, Shown>, id: string) {
    this.#api = api;
    this.#id = id;
  }

  read(lang: string): Promise<Snapshot<View, Move, Shown>> {
    return this.#take(lang, () => this.#api.getMatch({ id: this.#id, query: { lang } }));
  }

  /** For a match that has come without being asked for. */
  accept(match: MatchReply<View, Move, Shown>, lang: string): Promise<Snapshot<View, Move, Shown>> {
    return this.#take(lang, () => Promise.resolve(match));
  }

  play(move: Move, version: number, lang: string): Promise<Snapshot<View, Move, Shown>> {
    const send = this.#api.move;
    if (!send) return Promise.reject(new Error('This game has no moves.'));
    return this.#take(lang, () => send({ id: this.#id, query: { lang }, body: { move, version } }));
  }

  /** One at a time, since each builds on the events of the last. */
  #take(
    language: string,
    request: () => Promise<MatchReply<View, Move, Shown>>,
  ): Promise<Snapshot<View, Move, Shown>> {
    const taken = this.#queue.then(async () => {
      const match = await request();
      const known = this.#known;
      // A push may overtake a reply, and a repeated move gets its first answer however old that is.
      if (known?.language === language && known.match.version > match.version) return known;
      this.#known = { match, language, events: await this.#eventsUpTo(match, language) };
      return this.#known;
    });
    this.#queue = taken.catch(() => undefined);
    return taken;
  }

  async #eventsUpTo(
    match: MatchReply<View, Move, Shown>,
    lang: string,
  ): Promise<NarratedEvent<Shown>[]> {
    // Events told in another language, or to another seat, are of no use and may hold its secrets.
    const known = this.#known;
    const isUsable =
      known?.language === lang &&
      viewerOf(known.match) === viewerOf(match) &&
      known.match.version <= match.version;
    const [kept, after] = isUsable ? [known.events, known.match.version] : [[], -1];
    if (match.version === after) return kept;
    if (match.version === after + 1) return [...kept, ...match.events];
    const entries = await allItems((cursor) =>
      this.#api.getLog({ id: this.#id, query: { lang, after, cursor, limit: LOG_PAGE_LENGTH } }),
    );
    const missed = entries.filter(({ version }) => version <= match.version);
    return [...kept, ...missed.flatMap(({ events }) => events)];
  }
}
