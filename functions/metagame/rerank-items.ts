// Gives stored records the places in their rankings that the present code would give them.
import { GameError } from '../../core/engine/game-error.ts';
import { noteRule } from '../../core/engine/guard.ts';
import { positionOf } from '../../core/metagame/limits.ts';
import type { Address, Position } from '../../core/metagame/store.ts';
import { checkStored } from '../../core/metagame/values.ts';
import { EndlessRule, timeLimitFor } from '../matches/time-limit.ts';
import type { Key } from '../platform/keys.ts';
import type { Journal } from '../platform/telemetry.ts';
import type { Write } from '../platform/writes.ts';
import { playerKey, standingOf, type PlayerItem } from '../players/player-store.ts';
import { recordWrites } from './change-writes.ts';
import type { EarlierItem } from './earlier-records.ts';
import { openRecord, rankAttributesOf, type OpenedRecord, type RecordItem } from './items.ts';
import { addressAt, rankingOf } from './keys.ts';
import { rankedKindsIn, type Target } from './target.ts';

const RECORDS_AT_ONCE = 25;
/** Large values or a slow formula make a batch smaller, so that a slice can end in time. */
const BATCH_MS = 200;

export type ScannedItem = (RecordItem | EarlierItem) & Pick<RecordItem, 'unlistedFrom'>;

interface Placed {
  item: ScannedItem;
  address: Address;
  before: OpenedRecord;
  position: Position | undefined;
}

/**
 * After each batch, it yields the key of the last item that is done. A record for which the
 * metagame's code fails keeps its place, and the journal gets the error.
 */
export async function* rerankItems(
  target: Target,
  items: readonly ScannedItem[],
  journal: Journal,
): AsyncGenerator<Key, void> {
  const { table, game, collections } = target;
  const kinds = rankedKindsIn(collections);
  const rankings = kinds.map((kind) => `${rankingOf(game, kind, undefined)}#`);
  const batch: Placed[] = [];
  let since = Date.now();
  for (const item of items) {
    const address = addressAt(game, kinds, item);
    if (address) batch.push(...place(game, item, address, journal));
    else if (rankings.some((name) => item.listKey?.startsWith(name)))
      await table.write(evict(item));
    const isFull = batch.length === RECORDS_AT_ONCE || Date.now() > since + BATCH_MS;
    if (!isFull && item !== items.at(-1)) continue;
    await store(target, batch.splice(0));
    yield { pk: item.pk, sk: item.sk };
    since = Date.now();
  }
}

function place(game: string, item: ScannedItem, address: Address, journal: Journal): Placed[] {
  const { kind, id } = address;
  try {
    const before = openRecord(kind, item);
    const position = timeLimitFor(game)(() => {
      noteRule('rankBy');
      return positionOf(game, address, checkStored(game, kind, before.value) as object);
    });
    return [{ item, address, before, position }];
  } catch (thrown) {
    if (thrown instanceof EndlessRule) throw thrown;
    const [reason, cause] =
      thrown instanceof GameError
        ? [thrown.mistake, thrown.cause]
        : ['its code threw an error.', thrown];
    const mistake = `the \`${kind.name}\` with the id ${id} cannot be ranked, since ${reason}`;
    journal.mishap ??= { step: 'rank', error: new GameError(game, mistake, { cause }) };
    return [];
  }
}

/** Writes only the records whose place differs. */
async function store(target: Target, batch: readonly Placed[]): Promise<void> {
  const { table, game } = target;
  const ids = new Set(batch.flatMap(({ before }) => before.owner ?? []));
  const owners = await table.getMany<PlayerItem>([...ids].map(playerKey));
  const standings = new Map(owners.map((owner) => [owner.id, standingOf(owner)]));
  const storing = batch.map(async ({ item, address, before, position }) => {
    const standing = before.owner === null ? 'active' : standings.get(before.owner);
    if (standing === undefined || standing === 'deleted') return;
    // The value is stored without its `upgrade`, so that the metagame can still be rolled back.
    const after = { ...before, position, isBlocked: standing === 'blocked' };
    const wanted = rankAttributesOf(game, address, after);
    const names = ['listKey', 'unlistedFrom', 'listOrder'] as const;
    if (names.every((name) => item[name] === wanted[name])) return;
    const change = { ...address, before, after, isArchived: false, lines: [] };
    await table.write(...(await recordWrites(target, change, Date.now(), 0)));
  });
  await Promise.all(storing);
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
