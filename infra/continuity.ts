// Keeps a deployment from leaving its table or its queues behind. Synthesis cannot know what is
// deployed, but `cdk deploy` keeps a parameter's value from one deployment to the next, whatever its
// default has become, and CloudFormation checks a template's rules before it changes anything.
import { CfnParameter, CfnRule, Fn, Token } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import type { Place } from './place.ts';

export function requireContinuity(
  { stack, path, ordinal, stage }: Place,
  tableName: string | undefined,
): void {
  // A name that held the construct's id would change with it, and so hide that change.
  const suffix = ordinal === 1 ? '' : ordinal;
  const table = tableName ?? ['own-table', ...path].join('/');
  pin(stack, `TableInUse${suffix}`, {
    value: Token.isUnresolved(table) ? 'table-of-another-construct' : table,
    refusal:
      'This deployment would leave its table, with every player and match, for another. Put tableName and the id of the construct back as they were.',
  });

  pin(stack, `StageInUse${suffix}`, {
    value: stage,
    refusal:
      'This deployment would replace its queues and log groups, and lose their timers, hook calls and logs. Put stage and the id of the construct back as they were.',
  });
}

/** The stack remembers the first value, and refuses a later template that has another. */
function pin(
  scope: Construct,
  id: string,
  { value, refusal }: { value: string; refusal: string },
): void {
  const { logicalId, valueAsString } = new CfnParameter(scope, id, { default: value });
  new CfnRule(scope, `${id}Kept`).addAssertion(
    Fn.conditionContains([value], valueAsString),
    `${refusal} To go ahead all the same, deploy once with --parameters ${logicalId}=${value}`,
  );
}
