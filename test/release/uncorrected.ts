import { CORRECTIONS } from './corrections.ts';

/**
 * The faults in one list of a record: each difference that no correction allows, and each
 * correction that allowed none. `results` has `{request, status, found}` for each place in the list.
 */
export function uncorrected(release, list, results, all = CORRECTIONS) {
  const corrections = all.filter(
    (correction) => correction.release === release && correction[list],
  );
  const unused = new Set(corrections);
  const faults = [];
  for (const [place, { request, status, found }] of results.entries()) {
    for (const difference of found) {
      const correction = corrections.find(
        ({ [list]: places, at, status: required = status }) =>
          (places === true || places.includes(place)) && required === status && at.test(difference),
      );
      if (correction) unused.delete(correction);
      else faults.push(`${place} ${request.method} ${request.path} ${difference}`);
    }
  }
  return [...faults, ...[...unused].map(({ reason }) => `Unused correction: ${reason}`)];
}
