// Runs a metagame's code. Whatever runs through one `MetagameCall` is one transaction, and whatever
// the code does wrong becomes a GameError that names the part at fault.
import { commitmentOf, makeSideDice, type Dice } from '../engine/dice.ts';
import { GameError } from '../engine/game-error.ts';
import { noteRule } from '../engine/guard.ts';
import { RuleError } from '../engine/rule-error.ts';
import type { Rules } from '../engine/rules.ts';
import { WAIT_MINUTES, type CallSeed } from './call-seed.ts';
import type { Db } from './db.ts';
import { ID_LENGTH, MAX_READS } from './limits.ts';
import type { MetagameRules } from './metagame.ts';
import { ReadQueue } from './read-queue.ts';
import { readsWithin } from './reads.ts';
import type { Changes, Store } from './store.ts';
import { Transaction, type Reach } from './transaction.ts';
import { writesWithin } from './writes.ts';

export interface CallOptions {
  metagame: MetagameRules;
  game: Rules;
  store: Store;
  caller?: string | undefined;
  seed: CallSeed;
  /** The id of the first record that is added, if the request's key fixes it. */
  firstId?: string | undefined;
}

export interface Part {
  /** As an error names it, such as `settle`. */
  name: string;
  /** By default, the caller's records. */
  reach?: Reach;
  mayWrite?: boolean;
  mayRefuse?: boolean;
  /** Ends the call at its first write or roll. It comes before the roll, and so tells nothing of it. */
  refusalOfEffects?: () => RuleError;
}

type Method = (...args: never[]) => unknown;

/** A part whose code has been called. */
interface Running extends Part {
  hasReturned: boolean;
  reads: ReadQueue;
}

export class MetagameCall {
  readonly metagame: MetagameRules;
  readonly game: Rules;
  readonly transaction: Transaction;
  readonly seed: CallSeed;
  private readonly options: CallOptions;
  private readonly store: Store;
  private readonly dice: Dice;
  private idCount = 0;
  /** The store's first error, or a refusal of effects. The code may have caught it, and gone on. */
  private interruption: { error: unknown } | undefined;

  constructor(options: CallOptions) {
    const { metagame, game, store, caller, seed } = options;
    this.metagame = metagame;
    this.game = game;
    this.seed = seed;
    this.options = options;
    this.store = this.notingOutages(store);
    this.transaction = new Transaction(game.name, this.store, caller);
    this.dice = makeSideDice(seed.text, 'metagame');
  }

  run<Result>(
    part: Part,
    code: (tools: { db: Db; dice: Dice }) => Result | Promise<Result>,
  ): Promise<Result> {
    const { caller } = this.options;
    const { name, reach = caller === undefined ? [] : [caller] } = part;
    const reads = new ReadQueue(MAX_READS);
    const running = { ...part, reads, hasReturned: false };
    const db = { ...this.dbFor(running, reach), asServer: this.dbFor(running, 'anyone') } as Db;
    return this.blaming(part, async () => {
      noteRule(name);
      try {
        const work = this.game.timed(() => code({ db, dice: this.diceFor(part) }));
        const result = await Promise.race([work, reads.overflow]);
        // With `return` for `throw`, a refusal would be the reply, and the writes would be stored.
        if (result instanceof Error) throw result;
        if (reads.hasOverflowed)
          throw this.failure(name, `exceeded the limit of ${MAX_READS} reads.`);
        if (!reads.hasUnawaitedRead) return result as Result;
        throw this.failure(name, 'returned before a read had finished; `await` each one.');
      } finally {
        running.hasReturned = true;
        reads.close();
      }
    });
  }

  /** Checks the call's writes. A wrong one is reported as a mistake of `part`. */
  changes(part: Part): Promise<Changes> {
    return this.blaming(part, () => this.transaction.changes());
  }

  /** A refusal stores nothing, so one that follows a roll would let the player roll again. */
  unlessRolled(error: unknown): unknown {
    const { rolledBy } = this.seed;
    if (rolledBy === undefined || !(error instanceof RuleError)) return error;
    const mistake = 'rolled the dice, and the request was then refused. Refuse before rolling.';
    return this.failure(rolledBy, mistake, error);
  }

  /** From here on, what the call does depends on its seed. */
  noteRoll(part: string): void {
    if (this.seed.mustWait) {
      const mistake = `failed after an earlier roll. For ${WAIT_MINUTES} minutes, this player can only repeat that request.`;
      throw this.failure(part, mistake);
    }
    this.seed.rolledBy ??= part;
  }

  failure(part: string, mistake: string, cause?: unknown): GameError {
    return new GameError(this.game.name, `its metagame's \`${part}\` ${mistake}`, { cause });
  }

  /** Turns whatever the work throws into the part's refusal or mistake, unless it was interrupted. */
  private async blaming<Result>(
    { name, mayRefuse }: Part,
    work: () => Promise<Result>,
  ): Promise<Result> {
    try {
      const result = await work();
      if (!this.interruption) return result;
    } catch (error) {
      if (this.interruption) throw this.interruption.error;
      if (error instanceof GameError) throw error;
      if (!(error instanceof RuleError)) throw this.failure(name, 'threw an error.', error);
      throw mayRefuse ? this.unlessRolled(error) : this.failure(name, 'met a refusal.', error);
    }
    throw this.interruption.error;
  }

  private dbFor(part: Running, reach: Reach): object {
    const { name, mayWrite } = part;
    const { metagame, game, store, transaction, options } = this;
    const scope = {
      game: game.name,
      collections: metagame.records ?? [],
      store,
      transaction,
      reach,
      // `settle` has its own reach and no caller, since a later try would not know who ended the match.
      caller: part.reach ? undefined : options.caller,
      newId: () => this.newId(),
    };
    const allowing =
      (write: Method): Method =>
      (...args) => {
        if (!mayWrite) throw this.failure(name, 'tried to write, but may only read.');
        if (part.hasReturned)
          throw this.failure(name, 'wrote after it had returned; an `await` is missing.');
        this.refuseEffect(part);
        return write(...args);
      };
    return {
      ...mapMethods(
        readsWithin(scope),
        (read) =>
          (...args) =>
            part.reads.add(async () => read(...args)),
      ),
      ...mapMethods(writesWithin(scope), allowing),
    };
  }

  private refuseEffect({ refusalOfEffects }: Part): void {
    if (!refusalOfEffects) return;
    this.interruption ??= { error: refusalOfEffects() };
    throw this.interruption.error;
  }

  private diceFor(part: Part): Dice {
    const { name, mayWrite } = part;
    const rolling = (): Dice => {
      if (!mayWrite) throw this.failure(name, 'has no dice, since it stores nothing.');
      this.refuseEffect(part);
      this.noteRoll(name);
      return this.dice;
    };
    return {
      integer: (min, max) => rolling().integer(min, max),
      fraction: () => rolling().fraction(),
      pick: (items) => rolling().pick(items),
      shuffle: (items) => rolling().shuffle(items),
    };
  }

  private newId(): string {
    const { firstId } = this.options;
    const number = this.idCount++;
    if (number === 0 && firstId) return firstId;
    return commitmentOf(`${this.seed.text}/id/${number}`).slice(0, ID_LENGTH);
  }

  private notingOutages(store: Store): Store {
    const noting =
      (read: Method): Method =>
      (...args) =>
        (read(...args) as Promise<unknown>).catch((error: unknown) => {
          if (!(error instanceof RuleError)) this.interruption ??= { error };
          throw error;
        });
    return mapMethods(store, noting) as Store;
  }
}

function mapMethods(methods: object, wrap: (method: Method) => Method): object {
  const entries = Object.entries(methods as Record<string, Method>);
  return Object.fromEntries(entries.map(([name, method]) => [name, wrap(method)]));
}
