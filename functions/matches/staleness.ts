// A command names the version on which it was chosen. Interruptions since then leave it standing.
import { Problem } from '../../api/problem.ts';
import type { Revision } from '../../core/engine/match.ts';
import type { MatchStore } from './store.ts';

/** Whether nothing that bears on a move has happened since that version. */
export function isCurrent({ change }: Revision, version: number): boolean {
  return version <= change.version && version >= (change.sameAs ?? change.version);
}

export function assertCurrent(latest: Revision, version: number): void {
  if (!isCurrent(latest, version)) throw stale(latest, version);
}

export function stale({ change }: Revision, version: number, what = 'move'): Problem {
  const currentVersion = change.version;
  const detail = `This ${what} was chosen on version ${version}, and the match is at version ${currentVersion}. Read the match and choose again.`;
  return new Problem('stale-version', detail, { currentVersion });
}

/** Looks among the interruptions that followed a version, and the first other version after them. */
export async function findRepeat(
  store: MatchStore,
  latest: Revision,
  chosenOn: number,
  isRepeat: (revision: Revision) => boolean,
): Promise<Revision | undefined> {
  for (let version = chosenOn + 1; version <= latest.change.version; version++) {
    const revision = version === latest.change.version ? latest : await store.at(version);
    if (isRepeat(revision)) return revision;
    if (revision.change.sameAs === undefined) break;
  }
  return undefined;
}
