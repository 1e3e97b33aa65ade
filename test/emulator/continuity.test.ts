// What a stack remembers between runs of the real `cdk deploy`. MiniStack cannot update a nested
// stack, so a topic stands in for the games' functions.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { App, CfnResource, Stack } from 'aws-cdk-lib';
import { AttributeType, Table } from 'aws-cdk-lib/aws-dynamodb';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { Construct } from 'constructs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bundleFunctions } from '../../infra/bundle-functions.ts';
import { requireContinuity } from '../../infra/continuity.ts';
import { addDeploymentCheck, CHECK_PLAN } from '../../infra/deployment-check.ts';
import { claimPlace } from '../../infra/place.ts';
import { releaseForSynthesis } from '../../infra/release.ts';
import { raceProject } from '../support/releases.ts';
import { scratchFolder } from '../support/servers.ts';
import { useAccount } from './ministack.ts';

const account = useAccount();

let attempts = 0;

/** Gives the CDK's complaint, or 'deployed'. */
function deploy(name, build, { flags = '', context } = {}) {
  const app = new App({ outdir: scratchFolder(), context });
  const stack = new Stack(app, name);
  // CloudFormation passes over a deployment that changes no resource.
  build(stack, new Topic(stack, 'Topic', { displayName: `Attempt ${++attempts}` }));
  const command = `npx cdk deploy --app '${app.synth().directory}' --require-approval never`;
  return account.run('.', `${command} ${flags}`).then(
    () => 'deployed',
    ({ message }) => message,
  );
}

test('a deployment leaves its table or its queues behind only when told to', async () => {
  const deployAs = ({ id = 'Default', tableName, stage }, flags) =>
    deploy(
      'Host',
      (stack) => requireContinuity(claimPlace(new Construct(stack, id), stage), tableName),
      { flags },
    );
  expect(await deployAs({})).toBe('deployed');
  expect(await deployAs({ id: 'Renamed' })).toContain('would leave its table');
  expect(await deployAs({ stage: 'live' })).toMatch(
    /would replace its queues.*--parameters StageInUse=live/,
  );
  const restored = { tableName: 'restored' };
  expect(await deployAs(restored, '--parameters TableInUse=restored')).toBe('deployed');
  expect(await deployAs({})).toContain('would leave its table');
});

test('a deployment drops a release only when told to, and one that fails is forgotten', async () => {
  const project = raceProject();
  const functionsFolder = scratchFolder();
  bundleFunctions(functionsFolder, [CHECK_PLAN]);
  const deployProject = ({ isDoomed, ...context } = {}) =>
    deploy(
      'Racing',
      (stack, topic) => {
        const [partitionKey, sortKey] = ['pk', 'sk'].map((name) => ({
          name,
          type: AttributeType.STRING,
        }));
        const platform = {
          table: new Table(stack, 'Table', { partitionKey, sortKey }),
          logGroup: new LogGroup(stack, 'Log'),
          metricsNamespace: 'Racing',
          settings: { memorySize: 512 },
          functionsFolder,
          services: [],
        };
        const { games } = releaseForSynthesis(project.config).project;
        const check = addDeploymentCheck(stack, 'racing', platform, games);
        topic.node.addDependency(check);
        if (!isDoomed) return;
        const properties = { ServiceToken: 'no-such-function' };
        const doom = new CfnResource(stack, 'Doom', { type: 'Custom::Doom', properties });
        doom.addResourceDependency(check);
      },
      { context },
    );
  const releases = join(project.folder, 'releases');
  const first = scratchFolder();
  const revert = () => {
    project.setGoal(30);
    rmSync(releases, { recursive: true });
    cpSync(first, releases, { recursive: true });
  };

  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('CI', 'true');
  expect(await deployProject()).toBe('deployed');
  project.setGoal(35);
  expect(await deployProject()).toContain('lacks the unreleased code of race');
  vi.unstubAllEnvs();
  project.setGoal(30);
  project.release();
  cpSync(releases, first, { recursive: true });

  project.setGoal(40);
  expect(await deployProject({ isDoomed: true })).toContain('no-such-function');
  revert();
  project.setGoal(50);
  expect(await deployProject()).toBe('deployed');

  revert();
  const refusal = await deployProject();
  expect(refusal).toContain('lacks release 2 of race, which players may still need');
  const [, code] = /-c turnkeep:drop=(\w+)/.exec(refusal);
  expect(await deployProject({ 'turnkeep:drop': code })).toBe('deployed');
}, 300_000);
