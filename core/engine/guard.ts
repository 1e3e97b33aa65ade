// Stands between the engine and a game's rules. A rule can reach nothing that the engine keeps, and
// whatever it does wrong becomes a GameError that names it.
import { copyOf, frozenCopyOf } from './copy.ts';
import { GameError } from './game-error.ts';
import { RuleError } from './rule-error.ts';
import {
  checkEvents,
  checkLeaveStep,
  checkList,
  checkSendable,
  checkStep,
  type Check,
} from './rule-results.ts';
import type { Rules } from './rules.ts';
import { isPlainSchema } from './validation/plain-schema.ts';

/** Stops work that goes on for too long. The core has no clock, so whoever runs it brings this. */
export type TimeLimit = <Result>(work: () => Result) => Result;

type Rule = (...args: unknown[]) => unknown;

interface Conduct {
  /** Makes what it gets of each argument. With `copyOf`, it may change that. */
  protect?: (argument: unknown) => unknown;
  /** A RuleError from it is a refusal, and no failure. */
  mayRefuse?: true;
  check?: Check;
}

const CONDUCT = {
  // A schema's default may be a constant of the game's that is frozen only at its top.
  toInput: { protect: frozenCopyOf, mayRefuse: true },
  fromInput: {},
  start: { protect: frozenCopyOf, mayRefuse: true, check: checkStep },
  apply: { protect: copyOf, mayRefuse: true, check: checkStep },
  onLeave: { protect: copyOf, check: checkLeaveStep },
  phase: {},
  toAct: {},
  outOfTurn: {},
  window: {},
  teamOf: {},
  needs: { check: checkList },
  outcome: {},
  isOut: {},
  view: { check: checkSendable },
  legalMoves: { check: checkList },
  show: { check: checkEvents },
  showMove: { check: checkSendable },
  title: {},
  listing: { check: checkSendable },
  bot: { check: checkSendable },
  imagine: { protect: copyOf },
  evaluate: {},
  onTimeout: { check: checkSendable },
} satisfies Partial<Record<keyof Rules, Conduct>>;

/** How V8 words a change to a frozen value. */
const FROZEN_CHANGED = /read.only|not extensible|Cannot (delete|redefine) property/;

let latestRule = '';

/** The rule that began last, and so the one to blame when time runs out. */
export function latestRuleName(): string {
  return latestRule;
}

export function noteRule(name: string): void {
  latestRule = name;
}

export function mayChangeArguments(rule: string): boolean {
  return (CONDUCT as Record<string, Conduct>)[rule]?.protect === copyOf;
}

export function guarded(rules: Rules, timed: TimeLimit = rules.timed): Rules {
  const guard = (name: string, rule: Rule, conduct: Conduct): Rule =>
    guardedRule({ name: rules.name, timed }, name, rule, conduct);
  const members = Object.entries<Conduct>(CONDUCT).flatMap(([name, conduct]) => {
    const rule: unknown = rules[name as keyof typeof CONDUCT];
    return typeof rule === 'function' ? [[name, guard(name, rule as Rule, conduct)]] : [];
  });
  const narrators = Object.entries(rules.narrators).map(([language, narrate]) => [
    language,
    guard(`narrators.${language}`, narrate as Rule, {}),
  ]);
  return {
    ...rules,
    ...(Object.fromEntries(members) as Partial<Rules>),
    narrators: Object.fromEntries(narrators) as Rules['narrators'],
    earlierRules: rules.earlierRules.map((earlier) =>
      guarded({ ...earlier, search: rules.search }, timed),
    ),
    timed,
    unguarded: rules,
  };
}

export function guardedRule(
  { name: game, timed }: Pick<Rules, 'name' | 'timed'>,
  name: string,
  rule: Rule,
  conduct: Conduct = {},
): Rule {
  return (...given) =>
    timed(() => {
      latestRule = name;
      const args = given.map(conduct.protect ?? unlessFrozen);
      const result = blaming(game, name, conduct, () => unlessRefusal(rule(...args)));
      if (result instanceof Promise) throw isAsync(game, name, result);
      return conduct.check ? conduct.check(result, game, name) : result;
    });
}

/** `return illegalMove(…)` is a slip for `throw`. */
function unlessRefusal(result: unknown): unknown {
  if (result instanceof RuleError) throw result;
  return result;
}

/** What the engine keeps of a rule's result is frozen throughout. */
function unlessFrozen(argument: unknown): unknown {
  return Object.isFrozen(argument) ? argument : frozenCopyOf(argument);
}

/** A schema may hold the author's code too, in a refinement or a transform. */
export function parsingMove<Move>({ name, schemas, timed }: Rules, parse: () => Move): Move {
  const run = (): Move => {
    latestRule = 'schemas.move';
    return blaming(name, latestRule, { mayRefuse: true }, parse);
  };
  return isPlainSchema(schemas.move) ? run() : timed(run);
}

function blaming<Result>(game: string, rule: string, conduct: Conduct, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    if (cause instanceof RuleError && conduct.mayRefuse) throw cause;
    throw new GameError(game, `its \`${rule}\` ${faultIn(cause, conduct)}.`, { cause });
  }
}

function faultIn(thrown: unknown, { protect }: Conduct): string {
  if (thrown instanceof RuleError) return 'threw a refusal, which is for `apply` to do';
  const changesArgument =
    protect !== copyOf && thrown instanceof TypeError && FROZEN_CHANGED.test(thrown.message);
  return changesArgument
    ? 'changed an argument, which only `apply`, `onLeave` and `imagine` may do'
    : 'threw an error';
}

function isAsync(game: string, rule: string, result: Promise<unknown>): GameError {
  // Node ends the process over a rejection that nothing awaits.
  result.catch(() => {});
  return new GameError(game, `its \`${rule}\` gave a promise, but a rule cannot be async.`);
}
