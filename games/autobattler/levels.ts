export const MAX_EXP = Number.MAX_SAFE_INTEGER;

interface Levels {
  levelThresholds: readonly number[];
}

/**
 * Each threshold is the one before times a factor that starts at `firstTenths` / 10 and grows by a
 * tenth. The product stays exact; only the result is rounded.
 */
export function makeLevelThresholds(startingExp: number, firstTenths: number): number[] {
  const thresholds: number[] = [];
  let numerator = BigInt(startingExp);
  let denominator = 1n;
  for (let tenths = BigInt(firstTenths); ; tenths++) {
    numerator *= tenths;
    denominator *= 10n;
    const roundedUp = (numerator + denominator - 1n) / denominator;
    if (roundedUp > BigInt(MAX_EXP)) return thresholds;
    thresholds.push(Number(roundedUp));
  }
}

export function levelAt({ levelThresholds }: Levels, exp: number): number {
  return 1 + levelThresholds.filter((threshold) => threshold <= exp).length;
}

/** Null at the last level that exp can reach. */
export function nextLevelExp({ levelThresholds }: Levels, exp: number): number | null {
  return levelThresholds.find((threshold) => threshold > exp) ?? null;
}
