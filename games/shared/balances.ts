import type { AnyGame } from 'turnkeep';

/**
 * A game with a rules version for each balance, oldest first. Rules take every number from their
 * balance, so a new one changes no match that began under another.
 */
export function withBalances<Balance, Game extends AnyGame>(
  rulesWith: (balance: Balance) => Game,
  [first, ...later]: readonly [Balance, ...Balance[]],
): Game {
  return later.reduce<Game>(
    (earlier, balance, index) => ({
      ...rulesWith(balance),
      rulesVersion: index + 2,
      earlierRules: [earlier],
    }),
    { ...rulesWith(first), rulesVersion: 1 },
  );
}
