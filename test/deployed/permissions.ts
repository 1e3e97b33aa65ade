// What IAM would check of a call, and what a function's role grants, each as `ACTION RESOURCE`.
import { arnOf } from './assembly.ts';

const ITEM_ACTIONS = {
  Put: 'PutItem',
  Update: 'UpdateItem',
  Delete: 'DeleteItem',
  ConditionCheck: 'ConditionCheckItem',
};

/** For a transaction, each item's own action. */
export function permissionsForTable({ operation, input }) {
  const on = (action, table, index) =>
    `dynamodb:${action} ${arnOf('dynamodb', `table/${table}${index ? `/index/${index}` : ''}`)}`;
  if (input.RequestItems)
    return Object.keys(input.RequestItems).map((table) => on(operation, table));
  if (!input.TransactItems) return [on(operation, input.TableName, input.IndexName)];
  return input.TransactItems.flatMap(Object.entries).map(([kind, item]) =>
    on(ITEM_ACTIONS[kind], item.TableName),
  );
}

export function grantsOf(assembly, lambda) {
  const role = assembly.named(lambda.Properties.Role);
  const attached = assembly
    .ofType('IAM::Policy')
    .filter(({ Properties }) => Properties.Roles.includes(role.id));
  return [...role.Properties.Policies, ...attached.map(({ Properties }) => Properties)]
    .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
    .flatMap(({ Action, Resource }) =>
      [Action]
        .flat()
        .flatMap((action) => [Resource].flat().map((resource) => `${action} ${resource}`)),
    )
    .concat(role.Properties.ManagedPolicyArns ?? []);
}

export function permissionsForMessage({ kind, url, queue, input }, socketApi) {
  if (kind === 'send') return [`sqs:SendMessage ${arnOf('sqs', queue)}`];
  if (kind === 'schedule') {
    const schedules = arnOf('scheduler', `schedule/${input.GroupName}/*`);
    return [`scheduler:CreateSchedule ${schedules}`, `iam:PassRole ${input.Target.RoleArn}`];
  }
  const [host, stage] = url.split('/').slice(3);
  // Here an id has capitals, which a host name loses.
  const api = host === socketApi.id.toLowerCase() ? socketApi.id : host;
  const path = `${api}/${stage}/${kind === 'post' ? 'POST' : 'DELETE'}/@connections/*`;
  return [`execute-api:ManageConnections ${arnOf('execute-api', path)}`];
}

/** Lambda does these to a worker's queue, under the worker's role. */
export const RECEIVING = ['sqs:ReceiveMessage', 'sqs:DeleteMessage', 'sqs:GetQueueAttributes'];
