// Monte Carlo tree search over information sets. Each iteration imagines a state that fits the view,
// follows the tree while it knows the way, plays on at random, and credits each seat with its result.
import { GameError } from '../engine/game-error.ts';
import type { MoveContext, Seat } from '../engine/game.ts';
import { movesInTurn } from '../engine/listed-moves.ts';
import type { Rules } from '../engine/rules.ts';
import type { Position } from '../engine/strategies.ts';
import type { Budget } from './budget.ts';
import { FastRandom } from './fast-random.ts';
import { quickCopyOf } from './quick-copy.ts';
import { EVEN, prospectsOf, rewardsOf } from './rewards.ts';
import { Round } from './round.ts';
import { Node, type Edge } from './tree.ts';

/** Random play that goes on for longer counts as even. */
const MAX_PLAYOUT_STEPS = 1000;
/** It bounds a search's memory. */
const MAX_EDGES = 150_000;
/** If this many iterations fail before one succeeds, the rules are to blame, and not a rare state. */
const MAX_FIRST_FAILURES = 20;
const ITERATIONS_BETWEEN_CHECKS = 128;

type SearchableRules = Rules & Required<Pick<Rules, 'imagine' | 'legalMoves'>>;

export class TreeSearch {
  iterations = 0;
  private readonly rules: SearchableRules;
  private readonly position: Position;
  private readonly budget: Budget;
  private readonly random: FastRandom;
  private readonly context: MoveContext;
  private readonly seats: Seat[];
  private readonly root = new Node();
  private readonly path: { edge: Edge; seat: Seat }[] = [];
  private edgeCount = 0;

  /** Takes the rules unguarded. */
  constructor(rules: Rules, position: Position, budget: Budget) {
    this.rules = rules as SearchableRules;
    // Frozen lists are slower to read and to copy.
    const { view, legalMoves } = position;
    this.position = { ...position, view: quickCopyOf(view), legalMoves: quickCopyOf(legalMoves) };
    this.budget = budget;
    this.random = new FastRandom(position.dice);
    this.context = { dice: this.random.dice, now: position.now, fixed: [] };
    this.seats = Array.from({ length: position.seatCount }, (_, seat) => seat);
  }

  /** Searches until the budget is spent, and gives what it has learnt of each of `legalMoves`. */
  run(): readonly Edge[] {
    if (!this.rules.evaluate) this.lookForWins();
    for (let failures = 0; !this.budget.isSpent && !this.isDecided();) {
      try {
        this.iterate();
      } catch (cause) {
        this.avoidFailedMove();
        if (this.iterations > 0 || ++failures < MAX_FIRST_FAILURES) continue;
        if (cause instanceof GameError) throw cause;
        const mistake = 'its `imagine` fails, or gives states on which the other rules fail.';
        throw new GameError(this.rules.name, mistake, { cause });
      }
    }
    return this.rootEdges;
  }

  /** Tries each move without a playout, since the budget may not allow a playout for each. */
  private lookForWins(): void {
    const { rules, position, budget } = this;
    for (const edge of this.rootEdges) {
      if (!budget.step() || budget.isPastHalfTime) return;
      try {
        const state = this.apply(this.imagine(), position.seat, edge.move);
        const outcome = rules.outcome(state);
        if (outcome && rewardsOf(rules, state, outcome, this.seats)[position.seat] === 1) {
          edge.visits = edge.reward = edge.instantWins = 1;
        }
      } catch {
        // The iterations tell a rare failure from a fault of the rules.
      }
    }
  }

  /** Counts it as lost. A move without a visit would be picked again in every iteration. */
  private avoidFailedMove(): void {
    const failed = this.path.pop();
    if (failed) failed.edge.visits++;
    this.credit([]);
  }

  private credit(rewards: readonly number[]): void {
    for (const { edge, seat } of this.path) {
      edge.visits++;
      edge.reward += rewards[seat] ?? EVEN;
    }
  }

  private iterate(): void {
    this.path.length = 0;
    this.budget.step();
    const rewards = this.descend(this.imagine());
    if (!rewards) return;
    this.credit(rewards);
    this.iterations++;
  }

  /** Gives each seat's reward, or undefined if time is up. */
  private descend(imagined: unknown): readonly number[] | undefined {
    const { rules, position, random } = this;
    let state = imagined;
    let node = this.root;
    const round = new Round(rules);
    for (let isRoot = true; ; isRoot = false) {
      const toAct = rules.toAct(state);
      round.enter(state, toAct, node);
      const seat = isRoot ? position.seat : this.oneOf(toAct);
      const moves = isRoot ? position.legalMoves : this.movesOf(state, seat);
      if (moves.length === 0) return this.estimate(state);

      const sight = round.sightOf(seat) ?? node;
      if (!sight.choices[seat] && (this.edgeCount += moves.length) > MAX_EDGES && !isRoot) {
        return this.playOut(state);
      }
      const choice = sight.choiceOf(seat, moves);
      const known = choice.edges.length;
      const index = choice.select(moves, random);
      const edge = choice.edgeFor(moves[index], index);
      this.edgeCount += choice.edges.length - known;
      this.path.push({ edge, seat });

      if (!this.budget.step()) return undefined;
      state = this.apply(state, seat, moves[index]);
      const outcome = rules.outcome(state);
      if (outcome) {
        const rewards = rewardsOf(rules, state, outcome, this.seats);
        edge.instantWins += Number(rewards[seat] === 1);
        return rewards;
      }
      if (edge.visits === 0) return this.playOut(state);
      edge.next ??= new Node();
      round.see(seat, edge.next);
      node = sight === node ? edge.next : node.after(edge);
    }
  }

  /** For a state without an outcome. */
  private playOut(from: unknown): readonly number[] | undefined {
    const { rules, budget, random } = this;
    let state = from;
    for (let step = 0; step < MAX_PLAYOUT_STEPS && !rules.evaluate; step++) {
      const seat = this.oneOf(rules.toAct(state));
      const moves = this.movesOf(state, seat);
      if (moves.length === 0) break;
      if (!budget.step()) return undefined;
      state = this.apply(state, seat, moves[random.below(moves.length)]);
      const outcome = rules.outcome(state);
      if (outcome) return rewardsOf(rules, state, outcome, this.seats);
    }
    return this.estimate(state);
  }

  private estimate(state: unknown): readonly number[] {
    return this.rules.evaluate ? prospectsOf(this.rules, state, this.seats.length) : [];
  }

  private imagine(): unknown {
    const { view, seat } = this.position;
    return this.rules.imagine(quickCopyOf(view), { seat, dice: this.random.dice });
  }

  /** The rule may change its arguments, and any step may have put a module's constant into them. */
  private apply(state: unknown, seat: Seat, move: unknown): unknown {
    return this.rules.apply(quickCopyOf(state), seat, quickCopyOf(move), this.context).state;
  }

  private movesOf(state: unknown, seat: Seat): readonly unknown[] {
    const { rules } = this;
    return movesInTurn(rules, state, seat, rules.legalMoves(state, seat, this.position.now));
  }

  private oneOf(seats: readonly Seat[]): Seat {
    return seats[seats.length === 1 ? 0 : this.random.below(seats.length)] as Seat;
  }

  /** Whether the rest of the budget could no longer change the move. */
  private isDecided(): boolean {
    const { iterations, budget } = this;
    if (iterations === 0 || iterations % ITERATIONS_BETWEEN_CHECKS !== 0) return false;
    const [most = 0, second = 0] = this.rootEdges.map(({ visits }) => visits).sort((a, b) => b - a);
    return most - second > iterations * budget.shareLeft;
  }

  private get rootEdges(): readonly Edge[] {
    return this.root.choiceOf(this.position.seat, this.position.legalMoves).edges;
  }
}
