// Has each deployment that changes a game's rules checked against the last. Only the deployment
// can tell: after `git revert`, the project looks just as it did before the release was made.
import { dirname } from 'node:path';
import { CustomResource, Duration, Token, type CfnResource } from 'aws-cdk-lib';
import { Construct } from 'constructs';
import { rulesOf } from '../core/engine/rules.ts';
import { sha256 } from '../functions/platform/keys.ts';
import { ACTION_SIZING } from '../functions/platform/sizing.ts';
import {
  CHECK_RELEASES,
  CONFIRMATION_KEY,
  type DeployedRules,
  type ReleaseCheckProperties,
} from '../functions/service/check-releases.ts';
import { makeFunction, type Platform } from './make-function.ts';
import { planFunction } from './project/function-plan.ts';
import type { ProjectGame } from './project/project.ts';
import { freeze } from './project/releases/freeze.ts';

export const RELEASE_CHECK_PLAN = planFunction(CHECK_RELEASES, ACTION_SIZING, [
  'Query',
  'PutItem',
  'DeleteItem',
]);

/** Empty for a built-in game, whose earlier rules come with the package. */
export function deployedRulesOf({
  game,
  files,
  releases,
  isBuiltIn,
}: ProjectGame): DeployedRules[] {
  if (isBuiltIn || !files) return [];
  if (releases) {
    return releases.all.map(({ number, digest, earlierRules }) => ({
      game: game.name,
      number,
      digest,
      earlierRules,
    }));
  }
  const { rulesVersion: number, earlierRules } = rulesOf(game);
  return [
    {
      game: game.name,
      number,
      digest: freeze(dirname(files.game), files.game).digest,
      earlierRules: earlierRules.map(({ rulesVersion }) => rulesVersion),
      isUnreleased: true,
    },
  ];
}

/** Gives the resource for which the functions that hold rules must wait. */
export function checkReleases(
  parent: Construct,
  stage: string,
  platform: Platform,
  rules: readonly DeployedRules[],
): CfnResource {
  const scope = new Construct(parent, 'Releases');
  const properties: ReleaseCheckProperties = {
    Stage: stage,
    Rules: JSON.stringify(rules),
    Confirmations: String(scope.node.tryGetContext(CONFIRMATION_KEY) ?? 'none'),
  };
  // Another table has no record of this deployment yet.
  const { tableName = '' } = platform.settings;
  const subject = [properties.Rules, stage, Token.isUnresolved(tableName) ? '' : tableName];
  // A new resource, and not an update, since a refused rollback would leave the stack stuck.
  const check = new CustomResource(scope, sha256(subject.join()).toString('hex', 0, 6), {
    resourceType: 'Custom::TurnkeepReleases',
    serviceToken: makeFunction(scope, platform, RELEASE_CHECK_PLAN).functionArn,
    serviceTimeout: Duration.minutes(5),
    properties,
  });
  return check.node.defaultChild as CfnResource;
}
