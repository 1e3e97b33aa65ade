// Refuses a deployment that lacks rules which the one before it had, and which matches may need.
// CloudFormation creates a new resource whenever the rules change. It deletes the old one once the
// deployment has succeeded, or else the new one, so the latest item always says what is deployed.
import type { CloudFormationCustomResourceEvent } from 'aws-lambda';
import type { Release } from '../../core/engine/releases.ts';
import type { Lambda } from '../platform/handler.ts';
import { sha256, type Key } from '../platform/keys.ts';
import type { Table } from '../platform/table.ts';
import { put, remove } from '../platform/writes.ts';

export const CHECK_RELEASES = 'service.check-releases';
/** In the CDK's context. */
export const CONFIRMATION_KEY = 'turnkeep:drop';

export interface DeployedRules extends Pick<Release, 'number' | 'digest' | 'earlierRules'> {
  game: string;
  /** Of a game that CI deploys without releases. */
  isUnreleased?: true;
}

export interface ReleaseCheckProperties {
  Stage: string;
  /** `DeployedRules[]`, as JSON, since CloudFormation turns numbers into text. */
  Rules: string;
  /** The codes of the losses that are meant, joined by commas. */
  Confirmations: string;
}

type Request = CloudFormationCustomResourceEvent<ReleaseCheckProperties>;

/** Its sort key is the resource's physical id. */
interface Deployment extends Key {
  at: number;
  rules: DeployedRules[];
}

const MAX_NAMED = 10;

const checkReleases: Lambda<Request, void> =
  ({ table }) =>
  async (request) => {
    const { StackId, RequestId, LogicalResourceId, ResourceProperties: properties } = request;
    const id = request.RequestType === 'Create' ? RequestId : request.PhysicalResourceId;
    const key = { pk: `deployments#${properties.Stage}`, sk: id };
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
      PhysicalResourceId: id,
      StackId,
      RequestId,
      LogicalResourceId,
    };
    // As bytes, since text would get a content type, for which the address is not signed.
    const body = Buffer.from(JSON.stringify(answer));
    const { ok, status } = await fetch(request.ResponseURL, { method: 'PUT', body });
    if (!ok) throw new Error(`CloudFormation answered ${status}.`);
  };

export default checkReleases;

/** Records the deployment, or gives the reason for refusing it. */
async function admit(
  table: Table,
  key: Key,
  { Rules, Confirmations }: ReleaseCheckProperties,
): Promise<string | undefined> {
  const rules = JSON.parse(Rules) as DeployedRules[];
  const [latest] = (await table.all<Deployment>({ partition: key.pk })).sort(
    (first, second) => second.at - first.at,
  );
  const lost = latest?.rules.filter((deployed) => isLost(deployed, rules)) ?? [];
  // A code that is left in a script must not confirm another loss later.
  const code = sha256(JSON.stringify([latest?.sk, lost])).toString('hex', 0, 4);
  if (lost.length > 0 && !Confirmations.split(',').includes(code)) {
    return `${describeLoss(lost)} To go ahead all the same, deploy once with -c ${CONFIRMATION_KEY}=${code}`;
  }
  await table.write(put<Deployment>({ ...key, at: Date.now(), rules }));
  return undefined;
}

/** A game that is taken out of the config has lost nothing that anyone could ask for. */
function isLost(
  { game, number, digest, isUnreleased }: DeployedRules,
  all: DeployedRules[],
): boolean {
  const own = all.filter((rules) => rules.game === game);
  const keeps = (rules: DeployedRules): boolean =>
    rules.number === number
      ? rules.digest === digest && (isUnreleased ?? !rules.isUnreleased)
      : isUnreleased === true && rules.earlierRules.includes(number);
  return own.length > 0 && !own.some(keeps);
}

function describeLoss(lost: readonly DeployedRules[]): string {
  const names = lost.map(({ game, number, isUnreleased }) =>
    isUnreleased ? `the unreleased code of ${game}` : `release ${number} of ${game}`,
  );
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
  const remedy = lost.some(({ isUnreleased }) => isUnreleased)
    ? 'Run `turnkeep release` on the commit that is deployed, and commit the releases folder.'
    : 'Restore the releases folder from the commit that is deployed, and run `turnkeep release`.';
  return `This deployment lacks ${names.slice(0, MAX_NAMED).join(', ')}${more}, which matches may need. ${remedy}`;
}
