// Runs a metagame's code. Whatever runs through one `MetagameCall` is one transaction, and whatever
// the code does wrong becomes a GameError that names the part at fault.
import { commitmentOf, makeSideDice, type Dice } from '../engine/dice.ts';
import { GameError } from '../engine/game-error.ts';
import { noteRule } from '../engine/guard.ts';
import { RuleError } from '../engine/rule-error.ts';
import type { Rules } from '../engine/rules.ts';
import type { Db } from './db.ts';
import type { MetagameRules } from './metagame.ts';
import { readsWithin } from './reads.ts';
import type { Changes, Store } from './store.ts';
import { Transaction, type Reach } from './transaction.ts';
import { writesWithin } from './writes.ts';

export interface CallOptions {
  metagame: MetagameRules;
  game: Rules;
  store: Store;
  caller?: string | undefined;
  /** Secret. The dice and the ids of new records follow from it. */
  seed: string;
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
}

type Method = (...args: never[]) => unknown;

export class MetagameCall {
  readonly metagame: MetagameRules;
  readonly game: Rules;
  readonly transaction: Transaction;
  private readonly options: CallOptions;
  private readonly store: Store;
  private readonly dice: Dice;
  private idCount = 0;
  private readsUnderWay = 0;
  private roller: string | undefined;
  /** The code may have caught it, and gone on as if a record were missing. */
  private outage: { error: unknown } | undefined;

  constructor(options: CallOptions) {
    const { metagame, game, store, caller, seed } = options;
    this.metagame = metagame;
    this.game = game;
    this.options = options;
    this.store = this.notingOutages(store);
    this.transaction = new Transaction(game.name, this.store, caller);
    this.dice = makeSideDice(seed, 'metagame');
  }

  async run<Result>(
    part: Part,
    code: (tools: { db: Db; dice: Dice }) => Result | Promise<Result>,
  ): Promise<Result> {
    const { caller } = this.options;
    const { reach = caller === undefined ? [] : [caller] } = part;
    const running = { ...part, hasReturned: false };
    const db = { ...this.dbFor(running, reach), asServer: this.dbFor(running, 'anyone') } as Db;
    return this.blaming(part, async () => {
      noteRule(part.name);
      const result = await this.game.timed(() => code({ db, dice: this.diceFor(part) }));
      running.hasReturned = true;
      if (this.readsUnderWay === 0) return result;
      throw this.failure(part.name, 'returned before a read had finished; `await` each one.');
    });
  }

  /** `part` is blamed if a write turns out to be wrong. */
  changes(part: Part): Promise<Changes> {
    return this.blaming(part, () => this.transaction.changes());
  }

  /** A refusal stores nothing, so one that follows a roll would let the player roll again. */
  unlessRolled(error: unknown): unknown {
    if (this.roller === undefined || !(error instanceof RuleError)) return error;
    const mistake = 'rolled the dice, and the request was then refused. Refuse before rolling.';
    return this.failure(this.roller, mistake, error);
  }

  failure(part: string, mistake: string, cause?: unknown): GameError {
    return new GameError(this.game.name, `its metagame's \`${part}\` ${mistake}`, { cause });
  }

  private async blaming<Result>(
    { name, mayRefuse }: Part,
    work: () => Promise<Result>,
  ): Promise<Result> {
    try {
      const result = await work();
      if (!this.outage) return result;
    } catch (error) {
      if (this.outage) throw this.outage.error;
      if (error instanceof GameError) throw error;
      if (!(error instanceof RuleError)) throw this.failure(name, 'threw an error.', error);
      throw mayRefuse ? this.unlessRolled(error) : this.failure(name, 'met a refusal.', error);
    }
    throw this.outage.error;
  }

  private dbFor(part: Part & { hasReturned: boolean }, reach: Reach): object {
    const { name, mayWrite } = part;
    // Whoever ended a match is not known when `settle` is tried again.
    const isOfCaller = part.reach === undefined;
    const { metagame, game, store, transaction, options } = this;
    const scope = {
      game: game.name,
      collections: metagame.records ?? [],
      store,
      transaction,
      reach,
      caller: isOfCaller ? options.caller : undefined,
      newId: () => this.newId(),
    };
    const allowing =
      (write: Method): Method =>
      (...args) => {
        if (!mayWrite) throw this.failure(name, 'tried to write, but may only read.');
        if (part.hasReturned)
          throw this.failure(name, 'wrote after it had returned; an `await` is missing.');
        return write(...args);
      };
    return {
      ...mapMethods(
        readsWithin(scope),
        (read) =>
          (...args) =>
            this.tracked(async () => read(...args)),
      ),
      ...mapMethods(writesWithin(scope), allowing),
    };
  }

  private diceFor({ name, mayWrite }: Part): Dice {
    const rolling = (): Dice => {
      if (!mayWrite) throw this.failure(name, 'has no dice, since it stores nothing.');
      this.roller ??= name;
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
    const { seed, firstId } = this.options;
    const number = this.idCount++;
    return number === 0 && firstId ? firstId : commitmentOf(`${seed}/id/${number}`).slice(0, 32);
  }

  private tracked(read: () => Promise<unknown>): Promise<unknown> {
    this.readsUnderWay++;
    const reading = read().finally(() => this.readsUnderWay--);
    // Node ends the process over a rejection that nothing awaits.
    reading.catch(() => {});
    return reading;
  }

  private notingOutages(store: Store): Store {
    const noting =
      (read: Method): Method =>
      (...args) =>
        (read(...args) as Promise<unknown>).catch((error: unknown) => {
          if (!(error instanceof RuleError)) this.outage ??= { error };
          throw error;
        });
    return mapMethods(store, noting) as Store;
  }
}

function mapMethods(methods: object, wrap: (method: Method) => Method): object {
  const entries = Object.entries(methods as Record<string, Method>);
  return Object.fromEntries(entries.map(([name, method]) => [name, wrap(method)]));
}
