// Seats that choose at the same time must not see each other's choice. So each goes on choosing at the
// node where the round began, or where its own moves have led from there.
import type { Seat } from '../engine/game.ts';
import type { Rules } from '../engine/rules.ts';
import type { Node } from './tree.ts';

export class Round {
  private readonly rules: Rules;
  private phase: number | string | undefined = undefined;
  /** By seat, for those still to act in a round of several. */
  private sights: Map<Seat, Node> | undefined = undefined;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** Called before each step. `node` is where all the moves so far have led. */
  enter(state: unknown, toAct: readonly Seat[], node: Node): void {
    if (!this.sights && toAct.length < 2) return;
    const phase = this.rules.phase?.(state);
    const { sights } = this;
    // A round is also over once a seat that was not in it is to act.
    const isSame = phase === this.phase && toAct.every((seat) => sights?.has(seat));
    const earlier = isSame ? sights : undefined;
    this.phase = phase;
    this.sights =
      earlier || toAct.length > 1
        ? new Map(toAct.map((seat) => [seat, earlier?.get(seat) ?? node]))
        : undefined;
  }

  /** Undefined if the seat sees all the moves so far. */
  sightOf(seat: Seat): Node | undefined {
    return this.sights?.get(seat);
  }

  see(seat: Seat, node: Node): void {
    this.sights?.set(seat, node);
  }
}
