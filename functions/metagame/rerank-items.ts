// Gives stored records the places in their rankings that the present code would give them.
import { GameError } from '../../core/engine/game-error.ts';
import { noteRule } from '../../core/engine/guard.ts';
import { chunked } from '../../core/engine/lists.ts';
import { positionOf } from '../../core/metagame/limits.ts';
import type { Address, Position } from '../../core/metagame/store.ts';
import { checkStored } from '../../core/metagame/values.ts';
import { EndlessRule, timeLimitFor } from '../matches/time-limit.ts';
import type { Journal } from '../platform/telemetry.ts';
import type { Write } from '../platform/writes.ts';
import { playerKey, standingOf, type PlayerItem } from '../players/player-store.ts';
import { recordWrites } from './change-writes.ts';
import type { EarlierItem } from './earlier-records.ts';
import { openRecord, rankAttributesOf, type OpenedRecord, type RecordItem } from './items.ts';
import { addressAt, rankingOf } from './keys.ts';
import { rankedKindsIn, type Target } from './target.ts';

const RECORDS_AT_ONCE = 25;

export type ScannedItem = (RecordItem | EarlierItem) & Pick<RecordItem, 'unlistedFrom'>;

interface Placed {
  item: ScannedItem;
  address: Address;
  before: OpenedRecord;
  position: Position | undefined;
}

/** A record for which the metagame's code fails keeps its place, and the journal gets the error. */
export async function rerankItems(
  target: Target,
  items: readonly ScannedItem[],
  journal: Journal,
): Promise<void> {
  const { table, game, collections } = target;
  const kinds = rankedKindsIn(collections);
  const rankings = kinds.map((kind) => `${rankingOf(game, kind, undefined)}#`);
  const placed: Placed[] = [];
  const evictions: Write[][] = [];
  for (const item of items) {
    const address = addressAt(game, kinds, item);
    if (address) {
      placed.push(...place(game, item, address, journal));
    } else if (rankings.some((ranking) => item.listKey?.startsWith(ranking))) {
      evictions.push([evict(item)]);
    }
  }

  const ids = new Set(placed.flatMap(({ before }) => before.owner ?? []));
  const owners = await table.getMany<PlayerItem>([...ids].map(playerKey));
  const standings = new Map(owners.map((owner) => [owner.id, standingOf(owner)]));
  const moving = placed.map(async ({ item, address, before, position }) => {
    const standing = before.owner === null ? 'active' : standings.get(before.owner);
    if (standing === undefined || standing === 'deleted') return [];
    // The value stays as it is stored, without its `upgrade`, so that a rollback can still read it.
    const after = { ...before, position, isBlocked: standing === 'blocked' };
    const wanted = rankAttributesOf(game, address, after);
    const names = ['listKey', 'unlistedFrom', 'listOrder'] as const;
    if (names.every((name) => item[name] === wanted[name])) return [];
    const change = { ...address, before, after, isArchived: false, lines: [] };
    return [await recordWrites(target, change, Date.now(), 0)];
  });
  const transactions = [...evictions, ...(await Promise.all(moving)).flat()];
  for (const batch of chunked(transactions, RECORDS_AT_ONCE)) {
    await Promise.all(batch.map((writes) => table.write(...writes)));
  }
}

function place(game: string, item: ScannedItem, address: Address, journal: Journal): Placed[] {
  const { kind, id } = address;
  try {
    const before = openRecord(kind, item);
    const position = timeLimitFor(game)(() => {
      noteRule('rankBy');
      return positionOf(game, address, checkStored(game, kind, before.value, id) as object);
    });
    return [{ item, address, before, position }];
  } catch (cause) {
    if (cause instanceof EndlessRule) throw cause;
    const mistake = `its metagame could not rank the \`${kind.name}\` with the id ${id}.`;
    const error = cause instanceof GameError ? cause : new GameError(game, mistake, { cause });
    journal.mishap ??= { step: 'rank', error };
    return [];
  }
}

/** For a record of a kind that once had a ranking whose name another kind has now. */
function evict({ pk, sk }: ScannedItem): Write {
  return {
    update: {
      Key: { pk, sk },
      UpdateExpression: 'REMOVE listKey',
      ConditionExpression: 'attribute_exists(listKey)',
    },
  };
}
