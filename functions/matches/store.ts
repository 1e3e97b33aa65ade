// A match is a run of items, one a version, which are only ever added. The write fails if that
// version exists, so only one of two racing commands is stored.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { digestOf } from '../../core/engine/dice.ts';
import { GameError } from '../../core/engine/game-error.ts';
import type { Match, Revision } from '../../core/engine/match.ts';
import type { Invocation } from '../platform/invocation.ts';
import { ascending, partitionOf, type Key } from '../platform/keys.ts';
import { packJson, unpack, unpackJson, type Packed, type PackedItem } from '../platform/packing.ts';
import { notFound } from '../platform/response.ts';
import { putNew, type Write } from '../platform/writes.ts';

/** DynamoDB takes 400 KB an item, keys included. */
const MAX_PACKED_BYTES = 390 * 1024;
/** What deflates well must still fit in a reply. */
const MAX_JSON_BYTES = 4 * 1024 * 1024;
/** The length of a seed that the server picks. */
const MAX_REPEATED_SEED_BYTES = 64;
/** Unpacking takes time too, so JSON counts towards a page's reading at this fraction of its size. */
const UNPACKED_WEIGHT = 1 / 16;
/** A write that left just before its function was stopped may still land. */
const WRITE_IN_FLIGHT_MS = 3000;

interface RevisionItem extends PackedItem<Revision> {
  format: number;
  /** Tells an invocation's own write, whose reply was lost, from a twin request's. */
  writer: string;
  /** Of a start's or a join's request. A move is compared as it is. */
  fingerprint?: string | undefined;
}

export interface StoredRevision extends Revision {
  format: number;
  fingerprint: string | undefined;
  /** This very invocation wrote it. */
  isOwn: boolean;
  data: Packed<Revision>;
}

/** How a message that is sent before a write names that write, which may never happen. */
export interface PendingWrite {
  version: number;
  /** Of the version's data. The writer would not do, since it may try again with other data. */
  digest: string;
  /** By this time the writer has been stopped. */
  until: number;
}

export function isStored(revision: Revision): revision is StoredRevision {
  return 'isOwn' in revision;
}

/** One match, for the length of one invocation. */
export class MatchStore {
  readonly game: string;
  readonly id: string;
  readonly partition: string;
  private readonly invocation: Invocation;

  constructor(invocation: Invocation, game: string, id: string) {
    this.invocation = invocation;
    this.game = game;
    this.id = id;
    this.partition = partitionOf('match', game, id);
  }

  async latest(): Promise<StoredRevision> {
    const revision = await this.findLatest();
    if (!revision) throw notFound(`${this.game} match`, this.id);
    return revision;
  }

  async findLatest(): Promise<StoredRevision | undefined> {
    const range = { partition: this.partition, descending: true, batchSize: 1 };
    const { value: item } = await this.invocation.table.query<RevisionItem>(range).next();
    return item && this.open(item);
  }

  async find(version: number): Promise<StoredRevision | undefined> {
    const item = await this.invocation.table.get<RevisionItem>(this.keyAt(version));
    return item && this.open(item);
  }

  /** For a version that is known to exist. */
  async at(version: number): Promise<StoredRevision> {
    const revision = await this.find(version);
    if (!revision) throw new Error(`Version ${version} of ${this.partition} is missing.`);
    return revision;
  }

  /** Waits for a write, and gives the version that it or a rival stored, if any did. */
  async awaitWrite({ version, until }: PendingWrite): Promise<StoredRevision | undefined> {
    for (let pauseMs = 25; ; pauseMs *= 2) {
      const timeLeft = until - Date.now();
      const revision = await this.find(version);
      if (revision || timeLeft <= 0) return revision;
      await sleep(Math.min(pauseMs, timeLeft));
    }
  }

  /** With the seed itself, if it holds only a digest. */
  async withSeed(revision: Revision): Promise<Revision> {
    const { entry, match } = revision;
    if (!match.dice.digest) return revision;
    const { seed } = (await this.at(0)).match.dice;
    return { entry, match: { ...match, dice: { ...match.dice, seed } } };
  }

  /** Oldest first, from just past a sort key. */
  async *history(
    after: string | undefined,
    batchSize: number,
  ): AsyncGenerator<{ place: string; revision: Revision; bytesRead: number }> {
    const range = { partition: this.partition, after, batchSize };
    for await (const item of this.invocation.table.query<RevisionItem>(range)) {
      const json = unpackJson(item.data);
      const bytesRead = Math.max(item.data.length, json.length * UNPACKED_WEIGHT);
      yield { place: item.sk, revision: JSON.parse(json) as Revision, bytesRead };
    }
  }

  pack({ entry, match }: Revision): Packed<Revision> {
    const json = JSON.stringify({ entry, match: entry.version > 0 ? withShortSeed(match) : match });
    if (Buffer.byteLength(json) > MAX_JSON_BYTES) throw this.tooLarge('4 MB as JSON');
    const data = packJson<Revision>(json);
    if (data.length > MAX_PACKED_BYTES) throw this.tooLarge('390 KB when compressed');
    return data;
  }

  pendingWrite(version: number, data: Packed<Revision>): PendingWrite {
    const until = this.invocation.deadline + WRITE_IN_FLIGHT_MS;
    return { version, digest: digestOfData(data), until };
  }

  /** Stores a version and the writes that go with it, or nothing. */
  async append(
    version: number,
    data: Packed<Revision>,
    writes: Write[],
    fingerprint?: string,
  ): Promise<void> {
    const { table, nonce: writer, journal } = this.invocation;
    await table.write(putNew({ ...this.keyAt(version), data, writer, fingerprint }), ...writes);
    journal.confirm(this.id, version);
  }

  private open({ data, format, writer, fingerprint }: RevisionItem): StoredRevision {
    const { entry, match } = unpack(data);
    const isOwn = writer === this.invocation.nonce;
    if (isOwn) this.invocation.journal.confirm(this.id, entry.version);
    return { entry, match, format, fingerprint, isOwn, data };
  }

  private keyAt(version: number): Key {
    return { pk: this.partition, sk: ascending(version) };
  }

  private tooLarge(limit: string): GameError {
    return new GameError(
      this.game,
      `its state and events are too large; a version holds ${limit}.`,
    );
  }
}

export function digestOfData(data: Uint8Array): string {
  return createHash('sha256').update(data).digest().toString('base64url', 0, 12);
}

/** A caller's seed may be 64 KB long, and every version's write is billed by its size. */
function withShortSeed(match: Match): Match {
  const { dice } = match;
  if (Buffer.byteLength(dice.seed) <= MAX_REPEATED_SEED_BYTES) return match;
  return { ...match, dice: { ...dice, seed: '', digest: digestOf(dice.seed) } };
}
