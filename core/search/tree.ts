// A search's tree. A node stands for a run of moves, in whichever imagined states they were legal.
import type { Seat } from '../engine/game.ts';
import type { FastRandom } from './fast-random.ts';

/** Rewards are from 0 to 1. The higher this is, the more a search tries moves that have done badly. */
const EXPLORATION = 0.6;

export class Edge {
  readonly move: unknown;
  visits = 0;
  /** The sum of its seat's rewards. */
  reward = 0;
  /** It stands in for the node's visits in the bound, so that a seldom legal move does not look neglected. */
  timesLegal = 0;
  /** How often it won the match on the spot. */
  instantWins = 0;
  next: Node | undefined = undefined;

  constructor(move: unknown) {
    this.move = move;
  }

  get hasAlwaysWon(): boolean {
    return this.instantWins > 0 && this.instantWins === this.visits;
  }
}

/** One seat's moves at one node. */
export class Choice {
  readonly edges: Edge[];
  private byJson: Map<string, Edge> | undefined = undefined;

  constructor(moves: readonly unknown[]) {
    this.edges = moves.map((move) => new Edge(move));
  }

  /** Gives the place in `moves` of the one to try, by the upper confidence bound. */
  select(moves: readonly unknown[], random: FastRandom): number {
    let [best, bestScore, ties] = [0, -Infinity, 0];
    let [timesLegal, logOfTimesLegal] = [0, 0];
    for (let index = 0; index < moves.length; index++) {
      const edge = this.edgeFor(moves[index], index);
      const { visits, reward } = edge;
      if (++edge.timesLegal !== timesLegal)
        logOfTimesLegal = Math.log((timesLegal = edge.timesLegal));
      const score =
        visits === 0
          ? Number.MAX_VALUE
          : edge.hasAlwaysWon
            ? Infinity
            : reward / visits + EXPLORATION * Math.sqrt(logOfTimesLegal / visits);
      if (score < bestScore) continue;
      ties = score > bestScore ? 1 : ties + 1;
      if (ties === 1 || random.below(ties) === 0) [best, bestScore] = [index, score];
    }
    return best;
  }

  /** Mostly the same moves are listed in the same order, which spares making a key. */
  edgeFor(move: unknown, index: number): Edge {
    const likely = this.edges[index];
    if (likely && isSame(likely.move, move)) return likely;
    this.byJson ??= new Map(this.edges.map((edge) => [JSON.stringify(edge.move), edge]));
    const json = JSON.stringify(move);
    let edge = this.byJson.get(json);
    if (!edge) {
      this.edges.push((edge = new Edge(move)));
      this.byJson.set(json, edge);
    }
    return edge;
  }
}

export class Node {
  readonly choices: (Choice | undefined)[] = [];
  private afterBlindMoves: Map<Edge, Node> | undefined = undefined;

  choiceOf(seat: Seat, moves: readonly unknown[]): Choice {
    return (this.choices[seat] ??= new Choice(moves));
  }

  /** For a move that was chosen at an earlier node, by a seat that could not see the moves since. */
  after(edge: Edge): Node {
    this.afterBlindMoves ??= new Map();
    let node = this.afterBlindMoves.get(edge);
    if (!node) this.afterBlindMoves.set(edge, (node = new Node()));
    return node;
  }
}

/** For plain JSON. It is several times faster than comparing text. */
function isSame(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return false;
  let surplus = 0;
  for (const key in first) {
    const [one, other] = [first[key as never], second[key as never]];
    if (one !== other && !isSame(one, other)) return false;
    surplus++;
  }
  for (const _ in second) surplus--;
  return surplus === 0;
}
