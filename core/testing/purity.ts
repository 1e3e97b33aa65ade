// A game whose every rule is watched for what a pure function must not do.
/* oxlint-disable no-restricted-globals, no-restricted-properties -- it stands in for these */
import { copyOf } from '../engine/copy.ts';
import { guarded, mayChangeArguments } from '../engine/guard.ts';
import type { Rules } from '../engine/rules.ts';
import { Violation, type Law } from './laws.ts';

type Rule = (...args: unknown[]) => unknown;
type Trap = [holder: object, property: string, law: Law, name: string];

const TRAPS: Trap[] = [
  [Math, 'random', 'no-outside-chance', 'Math.random()'],
  [crypto, 'getRandomValues', 'no-outside-chance', 'crypto.getRandomValues()'],
  [crypto, 'randomUUID', 'no-outside-chance', 'crypto.randomUUID()'],
  [Date, 'now', 'no-clock', 'Date.now()'],
  [performance, 'now', 'no-clock', 'performance.now()'],
];

const REMEDIES: Partial<Record<Law, string>> = {
  'no-clock': 'Use `now` from the context.',
  'no-outside-chance': 'Use `dice` from the context.',
};

/** The first forbidden call since the present rule began. */
let forbiddenCall: { law: Law; name: string } | undefined;

/** `work` must be synchronous, so that no other code meets the traps. They note a call and let it pass. */
export function trappingClockAndChance<Result>(work: () => Result): Result {
  const noteCall = (law: Law, name: string): void => void (forbiddenCall ??= { law, name });
  const restorers = TRAPS.map(([holder, property, law, name]) => {
    const original = Reflect.get(holder, property) as Rule;
    return replace(holder, property, (...args: unknown[]) => {
      noteCall(law, name);
      return original.apply(holder, args);
    });
  });
  const trappedDate = new Proxy(Date, {
    apply: (target) => (noteCall('no-clock', 'Date()'), target()),
    construct(target, args, newTarget) {
      if (args.length === 0) noteCall('no-clock', 'new Date()');
      return Reflect.construct(target, args, newTarget) as object;
    },
  });
  restorers.push(replace(globalThis, 'Date', trappedDate));
  try {
    return work();
  } finally {
    for (const restore of restorers) restore();
  }
}

/** Takes the rules unguarded, and gives them guarded. */
export function withPurityChecks(game: Rules): Rules {
  const watchEach = (members: object, prefix: string): object =>
    Object.fromEntries(
      Object.entries(members).map(([name, member]: [string, unknown]) => [
        name,
        typeof member === 'function' ? watch(prefix + name, member as Rule) : member,
      ]),
    );
  const narrators = watchEach(game.narrators, 'narrators.');
  return guarded({ ...watchEach(game, ''), narrators, timed: game.timed } as Rules);
}

/** Arguments are compared and not frozen, since code that is not strict ignores a frozen object. */
function watch(member: string, rule: Rule): Rule {
  return (...given) => {
    const args = given.map(copyOf);
    const before = snapshotOf(args);
    forbiddenCall = undefined;
    try {
      return rule(...args);
    } finally {
      assertWasPure(member, mayChangeArguments(member) || before === snapshotOf(args));
    }
  };
}

function assertWasPure(member: string, areArgumentsIntact: boolean): void {
  if (forbiddenCall)
    throw new Violation(
      forbiddenCall.law,
      `\`${member}\` calls ${forbiddenCall.name}. ${REMEDIES[forbiddenCall.law]}`,
    );
  if (!areArgumentsIntact) {
    throw new Violation(
      'unchanged-arguments',
      `\`${member}\` changes an argument. Make a changed copy instead.`,
    );
  }
}

function snapshotOf(args: readonly unknown[]): string {
  const withoutDice = args.map((argument) =>
    typeof argument === 'object' && argument !== null && 'dice' in argument && isDice(argument.dice)
      ? { ...argument, dice: null }
      : argument,
  );
  try {
    return JSON.stringify(withoutDice);
  } catch {
    // Another law reports what is not JSON, and can say where it is.
    return '';
  }
}

function isDice(value: unknown): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    'integer' in value &&
    typeof value.integer === 'function'
  );
}

function replace(holder: object, property: string, value: unknown): () => void {
  const original = Object.getOwnPropertyDescriptor(holder, property);
  Object.defineProperty(holder, property, { value, configurable: true, writable: true });
  return () => {
    if (original) Object.defineProperty(holder, property, original);
    else Reflect.deleteProperty(holder, property);
  };
}
