// What a deployment lacks of the one before it, although stored matches and records may need it.
import type { Release } from '../../core/engine/releases.ts';

export interface DeployedGame {
  name: string;
  /** Empty for a built-in game, whose earlier rules come with the package. */
  rules: DeployedRules[];
  /** The names of its metagame's collections. */
  records: string[];
}

export interface DeployedRules extends Pick<Release, 'number' | 'digest' | 'earlierRules'> {
  /** Of a game that CI deploys without releases. */
  isUnreleased?: true;
}

export interface Loss {
  what: string;
  remedy: string;
}

const REMEDIES = {
  game: 'If this is another project, give its stack another name.',
  records: 'The stored records of a kind that is renamed are not read any more.',
  release:
    'Restore the releases folder from the commit that is deployed, and run `turnkeep release`.',
  unreleased:
    'Run `turnkeep release` on the commit that is deployed, and again after your change, and commit the releases folder.',
};

export function lossesBetween(
  deployed: readonly DeployedGame[],
  next: readonly DeployedGame[],
): Loss[] {
  return deployed.flatMap(({ name, rules, records }): Loss[] => {
    const game = next.find((candidate) => candidate.name === name);
    if (!game) return [{ what: `the game ${name}`, remedy: REMEDIES.game }];
    const lostRules = rules.filter((earlier) => !game.rules.some((own) => keeps(own, earlier)));
    const lostRecords = records.filter((kind) => !game.records.includes(kind));
    return [
      ...lostRules.map(({ number, isUnreleased }) =>
        isUnreleased
          ? { what: `the unreleased code of ${name}`, remedy: REMEDIES.unreleased }
          : { what: `release ${number} of ${name}`, remedy: REMEDIES.release },
      ),
      ...lostRecords.map((kind) => ({
        what: `the records \`${kind}\` of ${name}`,
        remedy: REMEDIES.records,
      })),
    ];
  });
}

/** A release's matches need that release. Those of unreleased code take any rules of their number. */
function keeps(rules: DeployedRules, earlier: DeployedRules): boolean {
  const isSameCode = rules.number === earlier.number && rules.digest === earlier.digest;
  return earlier.isUnreleased
    ? isSameCode || rules.earlierRules.includes(earlier.number)
    : isSameCode && !rules.isUnreleased;
}
