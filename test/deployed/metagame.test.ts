// A game's folder with a metagame, through its bundles and under their own policies.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Turnkeep } from '../../infra/index.ts';
import { loadProject } from '../../infra/project/project.ts';
import { ARENA_FOLDER, expectArenaWorks } from '../support/arena.ts';
import { eventually } from '../support/live.ts';
import { configOf, writeFiles } from '../support/project.ts';
import { signUpMany } from '../support/seating.ts';
import { makeFolder, removeFolder } from '../support/servers.ts';
import { dumpTable, restoreTable } from '../support/table-dump.ts';
import { readAssembly } from './assembly.ts';
import { bundleOf, functionsOf } from './bundles.ts';
import { deploy } from './deployment.ts';

const folder = writeFiles(makeFolder(), { 'turnkeep.config.ts': configOf('./arena') });
const config = join(folder, 'turnkeep.config.ts');
let assembly;
let deployment;

beforeAll(async () => {
  cpSync(ARENA_FOLDER, join(folder, 'arena'), { recursive: true });
  const app = new App({ outdir: join(folder, 'cdk.out') });
  new Turnkeep(new Stack(app, 'Host'), 'Default', { config, web: false, monitoring: false });
  assembly = readAssembly(app.synth().directory);
  deployment = await deploy(assembly);
});
afterAll(async () => {
  await deployment.close();
  removeFolder(folder);
});

test('the arena works as it does locally', () => expectArenaWorks(deployment));

test("the sweeper ranks the records that another deployment's code ranked", async () => {
  const [ada] = await signUpMany(deployment, 1);
  const { directUrl, table } = deployment;
  await ada.create('/arena/packs');
  const items = await dumpTable(directUrl, table);
  const { listKey: _listKey, ...unranked } = items.find(
    ({ pk }) => pk.S === `arena-profile#${ada.id}`,
  );
  const note = items.find(({ pk }) => pk.S === 'ranking#arena');
  expect(note.sourceDigest.S).toBe(loadProject(config).games[0].metagame.sourceDigest);
  await restoreTable(directUrl, [unranked, { ...note, dueAt: { N: '0' } }], table);
  const ranked = async () => (await ada.readAll('/arena/ladder')).map(({ id }) => id);
  expect(await ranked()).not.toContain(ada.id);

  const [{ Arn, Input }] = assembly.ofType('Events::Rule')[0].Properties.Targets;
  await deployment.messages.deliver({ queue: Arn.split(':').at(-1), message: JSON.parse(Input) });
  await eventually(async () => expect(await ranked()).toContain(ada.id));
});

test("a GET's role can only read", () => {
  const writes = (name) =>
    deployment.functions
      .find((lambda) => lambda.name === `arena.${name}`)
      .grants.some((grant) => !/^(logs:|dynamodb:(GetItem|BatchGetItem|Query) )/.test(grant));
  const actions = ['get-profile', 'get-ladder', 'list-decks', 'save-deck', 'open-pack'];
  expect(actions.filter(writes)).toEqual(['save-deck', 'open-pack']);
});

test('a function that only shows matches holds none of the metagame', () => {
  const holding = functionsOf(assembly)
    .filter((lambda) => bundleOf(assembly, lambda).replaceAll('\\\n', '').includes('too-poor'))
    .map(({ Properties }) => Properties.Description);
  expect(holding).toEqual(
    expect.arrayContaining(['arena.open-pack', 'arena.move', 'players.sweeper']),
  );
  expect(holding.filter((name) => /get-(match|log|replay|lobby)|list-matches/.test(name))).toEqual(
    [],
  );
});
