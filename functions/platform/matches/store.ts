// A match is an append-only run of items, one a version. The put that must not overwrite is at
// once the lock, the history, and the record from which a repeat gets its first answer.
import type { MatchSummary } from '../../../api/match-shapes.ts';
import type { Game, GameTypes } from '../../../core/engine/game.ts';
import { outcomeOf, statusOf, type Revision } from '../../../core/engine/match.ts';
import { linesOf, showEvents } from '../../../core/engine/present.ts';
import type { Call } from '../handler.ts';
import { ascending, partitionOf, timeOrder, type Key } from '../keys.ts';
import { pack, unpack, type Packed } from '../packing.ts';
import { isoTime, notFound } from '../response.ts';
import { put, putNew, type Listed, type Write } from '../writes.ts';

interface RevisionItem<T extends GameTypes> extends Key {
  data: Packed<Revision<T>>;
  /** Tells a request's own write, whose reply was lost, from a twin request's. */
  writer: string;
  /** Of a start's or a join's request. A move is compared as it is. */
  fingerprint?: string | undefined;
}

export interface StoredRevision<T extends GameTypes> extends Revision<T> {
  fingerprint: string | undefined;
}

export interface Change<T extends GameTypes> {
  /** Undefined for version 0. */
  previous: Revision<T> | undefined;
  revision: Revision<T>;
}

export function matchesOf(player: string): string {
  return partitionOf('matches', player);
}

/** One match, for the length of one request. */
export class MatchStore<T extends GameTypes> {
  readonly id: string;
  readonly partition: string;
  private readonly call: Call;
  private readonly game: Game<T>;

  constructor(call: Call, game: Game<T>, id = call.id) {
    this.call = call;
    this.game = game;
    this.id = id;
    this.partition = partitionOf('match', game.name, id);
  }

  async latest(): Promise<Revision<T>> {
    const range = { partition: this.partition, descending: true, batchSize: 1 };
    const { value: item } = await this.call.table.query<RevisionItem<T>>(range).next();
    if (!item) throw notFound(`${this.game.name} match`, this.id);
    return unpack(item.data);
  }

  async at(version: number): Promise<StoredRevision<T> | undefined> {
    const item = await this.call.table.get<RevisionItem<T>>(this.keyAt(version));
    if (!item) return undefined;
    const revision = unpack(item.data);
    if (item.writer === this.call.nonce) this.report(revision);
    return { ...revision, fingerprint: item.fingerprint };
  }

  /** Oldest first, from just past a sort key. */
  async *history(
    after: string | undefined,
    batchSize: number,
  ): AsyncGenerator<{ place: string; revision: Revision<T> }> {
    const range = { partition: this.partition, after, batchSize };
    for await (const { sk, data } of this.call.table.query<RevisionItem<T>>(range)) {
      yield { place: sk, revision: unpack(data) };
    }
  }

  /** Stores a version and the writes that go with it, or nothing. */
  async append(change: Change<T>, writes: readonly Write[], fingerprint?: string): Promise<void> {
    const { entry, match } = change.revision;
    const writer = this.call.nonce;
    const data = pack({ entry, match });
    const item: RevisionItem<T> = { ...this.keyAt(entry.version), data, writer, fingerprint };
    await this.call.table.write(putNew(item), ...this.playersLists(change), ...writes);
    this.report(change.revision);
  }

  summaryOf({ match }: Revision<T>): MatchSummary {
    return {
      id: this.id,
      game: this.game.name,
      status: statusOf(this.game, match),
      createdAt: isoTime(match.createdAt),
      practice: match.practice,
      seats: match.seats,
      outcome: outcomeOf(this.game, match),
    };
  }

  private keyAt(version: number): Key {
    return { pk: this.partition, sk: ascending(version) };
  }

  /** A player's list changes only with the seats or the status, so a move stays a single put. */
  private playersLists({ previous, revision }: Change<T>): Write[] {
    const { match, entry } = revision;
    const wasStatus = previous && statusOf(this.game, previous.match);
    if (!entry.joined && wasStatus === statusOf(this.game, match)) return [];
    const summary = this.summaryOf(revision);
    const sk = timeOrder(match.createdAt, this.id);
    const players = new Set(match.seats.flatMap(({ player }) => player ?? []));
    return [...players].map((player) =>
      put<Listed<MatchSummary>>({ pk: matchesOf(player), sk, summary }),
    );
  }

  private report(revision: Revision<T>): void {
    const { entry, match } = revision;
    const type = entry.version === 0 ? 'start' : entry.joined ? 'join' : 'move';
    const status = statusOf(this.game, match);
    const isStarted = match.stage.kind === 'started';
    this.call.journal.stored = {
      type,
      match: this.id,
      version: entry.version,
      status,
      narration: linesOf(showEvents(this.game, revision, null, 'en')),
      counts: {
        MatchesStarted: Number(isStarted && type !== 'move'),
        MatchesFinished: Number(isStarted && status === 'finished'),
        Moves: entry.moves.length,
      },
    };
  }
}
