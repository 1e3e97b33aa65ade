// Allows a local function only what its plan declares, as its role does on AWS.
import { DynamoDBServiceException } from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  BatchWriteCommand,
  DeleteCommand,
  GetCommand,
  PutCommand,
  QueryCommand,
  ScanCommand,
  TransactWriteCommand,
  UpdateCommand,
} from '@aws-sdk/lib-dynamodb';
import type { TableOperation } from '../api/action.ts';
import type { DocumentClient, SendOptions } from '../functions/platform/dynamodb-client.ts';
import { NO_SERVICES, type Services } from '../functions/platform/runtime.ts';
import type { FunctionPlan } from '../infra/project/function-plan.ts';

type Command = Parameters<DocumentClient['send']>[0];

const OPERATIONS = new Map<unknown, TableOperation>([
  [GetCommand, 'GetItem'],
  [BatchGetCommand, 'BatchGetItem'],
  [ScanCommand, 'Scan'],
  [PutCommand, 'PutItem'],
  [BatchWriteCommand, 'BatchWriteItem'],
  [UpdateCommand, 'UpdateItem'],
  [DeleteCommand, 'DeleteItem'],
]);

export function allowingOnly(client: DocumentClient, declared: readonly string[]): DocumentClient {
  const send = async (command: Command, options?: SendOptions): Promise<unknown> => {
    const denied = operationsOf(command).find((operation) => !declared.includes(operation));
    if (denied === undefined) return client.send(command, options);
    throw new DynamoDBServiceException({
      name: 'AccessDeniedException',
      message: `This function may not perform ${denied}: its action does not declare it.`,
      $fault: 'client',
      $metadata: { httpStatusCode: 400 },
    });
  };
  return { send } as DocumentClient;
}

export function servicesFor(plan: FunctionPlan, services: Services): Services {
  const allowing = (isAllowed: boolean): Services => (isAllowed ? services : NO_SERVICES);
  return {
    sockets: {
      post: (...args) => allowing(plan.sockets.includes('post')).sockets.post(...args),
      close: (id) => allowing(plan.sockets.includes('close')).sockets.close(id),
    },
    schedules: allowing(plan.usesScheduler).schedules,
    queues: {
      send: (queue, ...rest) => allowing(plan.queues.includes(queue)).queues.send(queue, ...rest),
    },
  };
}

/** IAM judges a transaction by the operations of its items. */
function operationsOf(command: object): string[] {
  if (command instanceof QueryCommand) return [command.input.IndexName ? 'QueryIndex' : 'Query'];
  if (!(command instanceof TransactWriteCommand)) {
    return [OPERATIONS.get(command.constructor) ?? command.constructor.name];
  }
  return (command.input.TransactItems ?? []).flatMap(Object.keys).map((kind) => `${kind}Item`);
}
