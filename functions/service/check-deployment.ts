// Refuses a deployment that would leave stored matches or records behind. CloudFormation creates a
// new resource whenever the games change. It deletes the old one once the deployment has succeeded,
// or else the new one, so the latest item always says what is deployed.
import type { CloudFormationCustomResourceEvent } from 'aws-lambda';
import type { Lambda } from '../platform/handler.ts';
import { sha256, type Key } from '../platform/keys.ts';
import type { Table } from '../platform/table.ts';
import { put, remove } from '../platform/writes.ts';
import { lossesBetween, type DeployedGame, type Loss } from './deployment-losses.ts';

export const CHECK_DEPLOYMENT = 'service.check-deployment';
/** In the CDK's context. */
export const CONFIRMATION_KEY = 'turnkeep:drop';

export interface CheckProperties {
  Stage: string;
  /** `DeployedGame[]`, as JSON, since CloudFormation turns numbers into text. */
  Games: string;
  /** The codes of the losses that are meant, joined by commas. */
  Confirmations: string;
}

/** Its sort key is the resource's logical id, which a deletion has even if the creation never answered. */
interface Deployment extends Key {
  at: number;
  games: DeployedGame[];
}

/** An answer to CloudFormation holds 4 KB. */
const MAX_NAMED = 10;

const checkDeployment: Lambda<CloudFormationCustomResourceEvent<CheckProperties>, void> =
  ({ table }) =>
  async (request) => {
    const { StackId, RequestId, LogicalResourceId, ResourceProperties: properties } = request;
    const key = { pk: `deployments#${properties.Stage}`, sk: LogicalResourceId };
    let refusal: string | undefined;
    if (request.RequestType === 'Create') {
      refusal = await admit(table, key, properties).catch(String);
    } else if (request.RequestType === 'Delete') {
      // A table that is gone must not keep its stack from being deleted.
      await table.write(remove(key)).catch(console.error);
    }
    const answer = {
      Status: refusal === undefined ? 'SUCCESS' : 'FAILED',
      Reason: refusal,
      PhysicalResourceId: request.RequestType === 'Create' ? RequestId : request.PhysicalResourceId,
      StackId,
      RequestId,
      LogicalResourceId,
    };
    // As bytes, since text would get a content type, for which the address is not signed.
    const body = Buffer.from(JSON.stringify(answer));
    const { ok, status } = await fetch(request.ResponseURL, { method: 'PUT', body });
    if (!ok) throw new Error(`CloudFormation answered ${status}.`);
  };

export default checkDeployment;

/** Records the deployment, or gives the reason for refusing it. */
async function admit(
  table: Table,
  key: Key,
  { Games, Confirmations }: CheckProperties,
): Promise<string | undefined> {
  const games = JSON.parse(Games) as DeployedGame[];
  const [latest] = (await table.all<Deployment>({ partition: key.pk })).sort(
    (first, second) => second.at - first.at,
  );
  const losses = lossesBetween(latest?.games ?? [], games);
  // A code that is left in a script must not confirm another loss later.
  const code = sha256(JSON.stringify([latest?.at, losses])).toString('hex', 0, 4);
  if (losses.length > 0 && !Confirmations.split(',').includes(code)) return refusalOf(losses, code);
  await table.write(put<Deployment>({ ...key, at: Date.now(), games }));
  return undefined;
}

function refusalOf(losses: readonly Loss[], code: string): string {
  const names = losses.slice(0, MAX_NAMED).map(({ what }) => what);
  const more = losses.length > MAX_NAMED ? ` and ${losses.length - MAX_NAMED} more` : '';
  return [
    `This deployment lacks ${names.join(', ')}${more}, which players may still need.`,
    ...new Set(losses.map(({ remedy }) => remedy)),
    `To go ahead all the same, deploy once with -c ${CONFIRMATION_KEY}=${code}`,
  ].join(' ');
}
