// A match is a run of items, one a version, which are only ever added. The write fails if that
// version exists, so only one of two racing commands is stored.
import { Problem } from '../../api/problem.ts';
import { seedDigestOf } from '../../core/engine/dice.ts';
import { withFix } from '../../core/engine/find-rules.ts';
import { GameError } from '../../core/engine/game-error.ts';
import { needsRules, type Change, type Match, type Revision } from '../../core/engine/match.ts';
import { outcomeOf } from '../../core/engine/progress.ts';
import type { Rules } from '../../core/engine/rules.ts';
import type { Marks } from '../live/marks.ts';
import type { Invocation } from '../platform/invocation.ts';
import type { Key } from '../platform/keys.ts';
import { packJson, unpackJson, type Packed, type PackedItem } from '../platform/packing.ts';
import { notFound } from '../platform/response.ts';
import type { Table } from '../platform/table.ts';
import { putNew, type Write } from '../platform/writes.ts';
import {
  FIRST_FORMAT_WITH_FACTS,
  upgradeRevision,
  withFacts,
  type EarlierRevision,
} from './earlier-versions.ts';
import { isDeletionMark, type DeletionMark, type EndedRow } from './expiry.ts';
import { historyOf, versionKey } from './match-keys.ts';
import type { MatchName } from './served-game.ts';
import { titleOf } from './titles.ts';

/** DynamoDB takes 400 KB an item, keys included. */
const MAX_PACKED_BYTES = 390 * 1024;
/** What deflates well must still fit in a reply. */
const MAX_JSON_BYTES = 4 * 1024 * 1024;
/** The length of a seed that the server picks. */
const MAX_REPEATED_SEED_BYTES = 64;
/** Unpacking takes time too, so JSON counts towards a page's reading at this fraction of its size. */
const UNPACKED_WEIGHT = 1 / 16;

/** What a player sent for a metagame to load, as they sent it. A rematch loads it again. */
export interface Sent {
  /** Null stands for what was left out. */
  setup?: unknown;
  /** In version 0 by seat, and in a join the guest's alone. */
  entries?: readonly unknown[] | undefined;
}

/** The change is stored as `entry`, the name that earlier formats and the packing dictionary use. */
interface Stored {
  entry: Change;
  match: Match;
  sent?: Sent | undefined;
  /** For the inbox, which then needs no rules. */
  title?: string | undefined;
}

export type TitledRevision = Revision & Pick<Stored, 'title'>;

export interface RevisionItem extends PackedItem<Revision>, Marks {
  format: number;
  /** Tells an invocation's own write, whose reply was lost, from a duplicate request's. */
  writer: string;
  /** Of a start's or a join's request. A move is compared as it is. */
  fingerprint?: string | undefined;
}

export type VersionItem = RevisionItem | DeletionMark;

export interface StoredRevision extends Revision {
  format: number;
  fingerprint: string | undefined;
  /** This very invocation wrote it. */
  isOwn: boolean;
  data: Packed<Revision>;
  marks: Marks;
}

export function isStored(revision: Revision): revision is StoredRevision {
  return 'isOwn' in revision;
}

type Reader = Pick<Invocation, 'table' | 'journal' | 'nonce' | 'deadline'>;

/** One match, for the length of one invocation. */
export class MatchStore {
  readonly game: Rules;
  readonly id: string;
  readonly partition: string;
  private readonly invocation: Reader;

  constructor(invocation: Reader, game: Rules, id: string) {
    this.invocation = invocation;
    this.game = game;
    this.id = id;
    this.partition = historyOf(game.name, id);
  }

  async latest(): Promise<StoredRevision> {
    const revision = await this.findLatest();
    if (!revision) throw notFound(`${this.game.name} match`, this.id);
    return revision;
  }

  async findLatest(): Promise<StoredRevision | undefined> {
    const item = await findLatestItem(this.invocation.table, { game: this.game.name, id: this.id });
    return item && this.openLatest(item);
  }

  /** An unfinished match is given as moved to any fix of its rules. */
  async openLatest(item: RevisionItem): Promise<StoredRevision> {
    const latest = await this.open(item);
    return outcomeOf(latest.match) ? latest : { ...latest, ...withFix(this.game, latest) };
  }

  /** Throws if the match has been deleted. */
  async find(version: number): Promise<StoredRevision | undefined> {
    const item = await this.invocation.table.get<VersionItem>(this.keyAt(version));
    if (item && isDeletionMark(item)) throw this.deleted();
    return item && this.open(item);
  }

  /** For a version that is known to exist. */
  async at(version: number): Promise<StoredRevision> {
    const revision = await this.find(version);
    if (!revision) throw new Error(`Version ${version} of ${this.partition} is missing.`);
    return revision;
  }

  /** With the seed itself, if it holds only a digest. */
  async withSeed(revision: Revision): Promise<Revision> {
    const { change, match } = revision;
    if (!match.dice.digest) return revision;
    const { seed } = (await this.at(0)).match.dice;
    return { change, match: { ...match, dice: { ...match.dice, seed } } };
  }

  /** Oldest first, from just past a sort key. A version of an earlier format lacks its facts here. */
  async *history(
    after: string | undefined,
    batchSize: number,
  ): AsyncGenerator<{ place: string; revision: Revision; bytesRead: number }> {
    const range = { partition: this.partition, after, batchSize };
    for await (const item of this.invocation.table.query<VersionItem>(range)) {
      if (isDeletionMark(item)) throw this.deleted();
      const json = unpackJson(item.data);
      const bytesRead = Math.max(item.data.length, json.length * UNPACKED_WEIGHT);
      yield { place: item.sk, revision: revisionIn(json, item.format), bytesRead };
    }
  }

  pack({ change, match }: Revision, sent?: Sent): Packed<Revision> {
    const stored: Stored = {
      entry: change,
      match: change.version > 0 ? withShortSeed(match) : match,
      sent,
      title: titleOf(this.game, match),
    };
    const json = JSON.stringify(stored);
    // A command that needs no rules must always work. It adds only a few bytes, for which there is room.
    if (!needsRules(change.command)) return packJson(json);
    if (Buffer.byteLength(json) > MAX_JSON_BYTES) throw this.tooLarge('4 MB as JSON');
    const data = packJson<Revision>(json);
    if (data.length > MAX_PACKED_BYTES) throw this.tooLarge('390 KB when compressed');
    return data;
  }

  /** Stores a version and the writes that go with it, or nothing. */
  async append(
    version: number,
    data: Packed<Revision>,
    writes: Write[],
    attributes: Pick<RevisionItem, 'fingerprint'> & Marks & Partial<EndedRow>,
  ): Promise<void> {
    const { table, nonce: writer, journal, deadline } = this.invocation;
    const item = putNew({ ...this.keyAt(version), data, writer, ...attributes });
    // Hooks and timers stop waiting for this version soon after the deadline, so no try may be sent
    // after the deadline.
    await table.writeBefore(deadline, item, ...writes);
    journal.confirm(this.id, version);
  }

  private async open(item: RevisionItem): Promise<StoredRevision> {
    const { data, format, writer, fingerprint, spectatorsUntil, newSocketUntil, rulesMissingAt } =
      item;
    const stored = revisionOf(item);
    const { change, match } =
      format < FIRST_FORMAT_WITH_FACTS
        ? await withFacts(this.invocation.table, this.game, this.id, stored)
        : stored;
    const isOwn = writer === this.invocation.nonce;
    if (isOwn) this.invocation.journal.confirm(this.id, change.version);
    const marks = { spectatorsUntil, newSocketUntil, rulesMissingAt };
    return { change, match, format, fingerprint, isOwn, data, marks };
  }

  private keyAt(version: number): Key {
    return versionKey(this.game.name, this.id, version);
  }

  private deleted(): Problem {
    return new Problem(
      'not-found',
      `The ${this.game.name} match ${this.id} is over, and has since been deleted.`,
    );
  }

  private tooLarge(limit: string): GameError {
    return new GameError(
      this.game.name,
      `its state and events are too large; a version holds ${limit}.`,
    );
  }
}

/** Needs none of the game's rules. Undefined if the match has been deleted, too. */
export async function findLatestItem(
  table: Table,
  { game, id }: MatchName,
): Promise<RevisionItem | undefined> {
  const range = { partition: historyOf(game, id), descending: true, batchSize: 1 };
  const { value: item } = await table.query<VersionItem>(range).next();
  return item && !isDeletionMark(item) ? item : undefined;
}

export function sentIn({ data }: StoredRevision): Sent {
  return (JSON.parse(unpackJson(data)) as Stored).sent ?? {};
}

/** A version of an earlier format lacks its facts and its title here. */
export function revisionOf({ data, format }: RevisionItem): TitledRevision {
  return revisionIn(unpackJson(data), format);
}

function revisionIn(json: string, format: number): TitledRevision {
  const stored: unknown = JSON.parse(json);
  if (format < FIRST_FORMAT_WITH_FACTS) return upgradeRevision(stored as EarlierRevision);
  const { entry: change, match, title } = stored as Stored;
  return { change, match, title };
}

/** A caller's seed may be 64 KB long, and every version's write is billed by its size. */
function withShortSeed(match: Match): Match {
  const { dice } = match;
  if (Buffer.byteLength(dice.seed) <= MAX_REPEATED_SEED_BYTES) return match;
  return { ...match, dice: { ...dice, seed: '', digest: seedDigestOf(dice.seed) } };
}
