import {
  BatchWriteItemCommand,
  CreateTableCommand,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  TransactWriteItemsCommand,
} from '@aws-sdk/client-dynamodb';
import { beforeAll, describe, expect, test } from 'vitest';
import { clientFor, ensureTable, tableDefinition } from '../../harness/connect.ts';
import { atOnce } from '../support/http.ts';
import { useWatchedDatabase } from '../support/servers.ts';

const TableName = 'things';
const keyOf = (name) => ({ pk: { S: name }, sk: { S: '-' } });
const put = (name, more, fields) => ({
  Put: { TableName, Item: { ...keyOf(name), ...fields }, ...more },
});
const add = (name) => ({
  Update: {
    TableName,
    Key: keyOf(name),
    UpdateExpression: 'ADD n :one',
    ExpressionAttributeValues: { ':one': { N: '1' } },
  },
});
const IF_PRESENT = { ConditionExpression: 'attribute_exists(pk)' };

function useTable(options) {
  const database = useWatchedDatabase(options);
  const table = {
    transact: (TransactItems, ClientRequestToken) =>
      table.client.send(new TransactWriteItemsCommand({ TransactItems, ClientRequestToken })),
    get: async (name) =>
      (await table.client.send(new GetItemCommand({ TableName, Key: keyOf(name) }))).Item,
  };
  beforeAll(async () => {
    expect(database.directUrl).toMatch(/^http:\/\/127\.0\.0\.1:/);
    table.client = clientFor(database.directUrl);
    await ensureTable(table.client, TableName);
  });
  return table;
}

const table = useTable();

describe('a transaction', () => {
  test('that fails a condition writes nothing, not even to the index, and says which item failed', async () => {
    const indexed = put('a', {}, { listKey: { S: 'list' }, listOrder: { S: '1' } });
    const check = { ConditionCheck: { TableName, Key: keyOf('missing'), ...IF_PRESENT } };
    const listed = async () =>
      (
        await table.client.send(
          new QueryCommand({
            TableName,
            IndexName: 'lists',
            KeyConditionExpression: 'listKey = :list',
            ExpressionAttributeValues: { ':list': { S: 'list' } },
          }),
        )
      ).Count;

    await expect(table.transact([indexed, check, add('b')])).rejects.toMatchObject({
      name: 'TransactionCanceledException',
      CancellationReasons: [{ Code: 'None' }, { Code: 'ConditionalCheckFailed' }, { Code: 'None' }],
    });
    expect([await table.get('a'), await table.get('b'), await listed()]).toEqual([
      undefined,
      undefined,
      0,
    ]);

    await table.transact([put('missing')]);
    await table.transact([indexed, check]);
    expect([await table.get('missing'), await listed()]).toEqual([keyOf('missing'), 1]);
    await table.transact([{ Delete: { TableName, Key: keyOf('a') } }]);
    expect(await listed()).toBe(0);
  });

  test('is isolated from others', async () => {
    await atOnce(40, () => table.transact([add('left'), add('right')]));
    expect([(await table.get('left')).n, (await table.get('right')).n]).toEqual([
      { N: '40' },
      { N: '40' },
    ]);
  });

  test('applies once under its token, which no other transaction may use', async () => {
    await atOnce(5, () => table.transact([add('once')], 'token'));
    expect((await table.get('once')).n).toEqual({ N: '1' });
    await expect(table.transact([add('other')], 'token')).rejects.toMatchObject({
      name: 'IdempotentParameterMismatchException',
    });
  });

  test.each([
    ['one item twice', [add('x'), put('x')]],
    ['101 items', Array.from({ length: 101 }, (_, index) => put(`${index}`))],
  ])('with %s is invalid', async (_, items) => {
    await expect(table.transact(items)).rejects.toMatchObject({ name: 'ValidationException' });
  });
});

test('an item is limited to 400 KB in bytes, not characters, however it is written', async () => {
  const Item = { ...keyOf('large'), text: { S: '界'.repeat(140_000) } };
  for (const command of [
    new PutItemCommand({ TableName, Item }),
    new BatchWriteItemCommand({ RequestItems: { [TableName]: [{ PutRequest: { Item } }] } }),
    new TransactWriteItemsCommand({ TransactItems: [{ Put: { TableName, Item } }] }),
  ]) {
    await expect(table.client.send(command)).rejects.toThrow('maximum allowed size');
  }
});

describe("a query for a partition's last item", () => {
  const keyAt = (partition, place) => ({ pk: { S: partition }, sk: { S: place } });
  const putAt = (partition, place, text = '') => ({
    Put: { TableName, Item: { ...keyAt(partition, place), text: { S: text } } },
  });
  const deleteAt = (...key) => ({ Delete: { TableName, Key: keyAt(...key) } });
  async function lastOf(partition, more) {
    const command = new QueryCommand({
      TableName,
      KeyConditionExpression: 'pk = :partition',
      ExpressionAttributeValues: { ':partition': { S: partition } },
      ScanIndexForward: false,
      Limit: 1,
      ...more,
    });
    return (await table.client.send(command)).Items.map(({ sk, text }) => sk.S + text.S).join();
  }

  test('follows every kind of write', async () => {
    const long = 'x'.repeat(9000);
    for (const [writes, last] of [
      [[putAt('log', '2')], '2'],
      [[putAt('log', '1'), putAt('logs', '9')], '2'],
      [[putAt('log', '4'), putAt('log', '3')], '4'],
      [[putAt('log', '4', 'again')], '4again'],
      [[deleteAt('log', '4'), putAt('log', '0')], '3'],
      [[deleteAt('log', '2')], '3'],
      [[putAt('log', '5', long)], `5${long}`],
      [[deleteAt('log', '5')], '3'],
    ]) {
      await table.transact(writes);
      expect([await lastOf('log'), await lastOf('log')]).toEqual([last, last]);
    }
    await expect(table.transact([putAt('log', '6'), put('absent', IF_PRESENT)])).rejects.toThrow(
      'cancelled',
    );
    expect(await lastOf('log')).toBe('3');
    expect(await lastOf('log', { ExclusiveStartKey: keyAt('log', '3') })).toBe('1');
    expect(await lastOf('log', { Limit: 2 })).toBe('3,1');
  });

  test('finds a write that raced with earlier queries', async () => {
    for (let round = 0; round < 50; round++) {
      const partition = `raced-${round}`;
      await table.transact([putAt(partition, '1')]);
      await atOnce(6, (index) =>
        index === round % 6 ? table.transact([putAt(partition, '2')]) : lastOf(partition),
      );
      expect(await lastOf(partition)).toBe('2');
    }
  });
});

test('a condition that is sent again means the same, and is checked against its own request', async () => {
  await table.transact([put('repeated')]);
  const count = async (bound, more) => {
    const command = new QueryCommand({
      TableName,
      KeyConditionExpression: 'pk = :partition AND :bound > sk',
      ExpressionAttributeValues: {
        ':partition': { S: 'repeated' },
        ':bound': { S: bound },
        ...more,
      },
    });
    return (await table.client.send(command)).Count;
  };
  expect([await count('a'), await count('a'), await count('!')]).toEqual([1, 1, 0]);
  await expect(count('a', { ':spare': { S: 'x' } })).rejects.toThrow('unused');
  await expect(count('a', { ':spare': { S: 'x' } })).rejects.toThrow('unused');
});

test("another application's table is refused", async () => {
  const theirs = tableDefinition('theirs');
  theirs.GlobalSecondaryIndexes[0].IndexName = 'other';
  await table.client.send(new CreateTableCommand(theirs));
  await expect(ensureTable(table.client, 'theirs')).rejects.toThrow(
    'needs the keys pk and sk, and the index lists',
  );
});

describe('when overlaps are rejected', () => {
  const strict = useTable({ rejectOverlaps: true });

  test('a transaction or a put that meets a transaction fails as on AWS', async () => {
    const writes = await atOnce(60, (index) =>
      (index % 2
        ? strict.client.send(new PutItemCommand(put('shared').Put))
        : strict.transact([add('count'), put('shared')])
      ).then(
        () => (index % 2 ? 'put' : 'counted'),
        (error) => error.CancellationReasons?.[0].Code ?? error.name,
      ),
    );
    expect(writes).toEqual(
      expect.arrayContaining(['TransactionConflict', 'TransactionConflictException']),
    );
    expect(Number((await strict.get('count')).n.N)).toBe(
      writes.filter((result) => result === 'counted').length,
    );
  });
});
