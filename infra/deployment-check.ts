// Has each deployment that changes the games checked against the last. Synthesis cannot tell: after
// `git revert`, a project looks just as it did before its newest release was made.
import { dirname } from 'node:path';
import { CustomResource, Duration, Token, type CfnResource } from 'aws-cdk-lib';
import { Construct } from 'constructs';
import { rulesOf } from '../core/engine/rules.ts';
import { sha256 } from '../functions/platform/keys.ts';
import { ACTION_SIZING } from '../functions/platform/sizing.ts';
import {
  CHECK_DEPLOYMENT,
  CONFIRMATION_KEY,
  type CheckProperties,
} from '../functions/service/check-deployment.ts';
import type { DeployedGame, DeployedRules } from '../functions/service/deployment-losses.ts';
import { makeFunction, type Platform } from './make-function.ts';
import { planFunction } from './project/function-plan.ts';
import type { ProjectGame } from './project/project.ts';
import { freeze } from './project/releases/freeze.ts';

export const CHECK_PLAN = planFunction(CHECK_DEPLOYMENT, ACTION_SIZING, [
  'Query',
  'PutItem',
  'DeleteItem',
]);

/** Gives the resource for which the games' functions must wait. */
export function addDeploymentCheck(
  parent: Construct,
  stage: string,
  platform: Platform,
  games: readonly ProjectGame[],
): CfnResource {
  const scope = new Construct(parent, 'Check');
  const properties: CheckProperties = {
    Stage: stage,
    Games: JSON.stringify(games.map(deployedGameOf)),
    Confirmations: String(scope.node.tryGetContext(CONFIRMATION_KEY) ?? 'none'),
  };
  // Another table has no record of this deployment yet.
  const { tableName = '' } = platform.settings;
  const subject = [properties.Games, stage, Token.isUnresolved(tableName) ? '' : tableName];
  // A new resource, and not an update, since a refused rollback would leave the stack stuck.
  const check = new CustomResource(scope, sha256(subject.join()).toString('hex', 0, 6), {
    resourceType: 'Custom::TurnkeepCheck',
    serviceToken: makeFunction(scope, platform, CHECK_PLAN).functionArn,
    serviceTimeout: Duration.minutes(5),
    properties,
  });
  return check.node.defaultChild as CfnResource;
}

export function deployedGameOf(listed: ProjectGame): DeployedGame {
  const records = listed.metagame?.records?.map(({ name }) => name) ?? [];
  return { name: listed.game.name, rules: deployedRulesOf(listed), records };
}

function deployedRulesOf({ game, files, releases, isBuiltIn }: ProjectGame): DeployedRules[] {
  if (isBuiltIn || !files) return [];
  if (releases) {
    return releases.all.map(({ number, digest, earlierRules }) => ({
      number,
      digest,
      earlierRules,
    }));
  }
  const { rulesVersion: number, earlierRules } = rulesOf(game);
  const { digest } = freeze(dirname(files.game), files.game);
  const versions = earlierRules.map(({ rulesVersion }) => rulesVersion);
  return [{ number, digest, earlierRules: versions, isUnreleased: true }];
}
