// On AWS a schedule wakes the sweeper every minute. Here it is woken only when there may be cause.
import { VOID_ORDERS } from '../functions/matches/void-orders.ts';
import { noteCode } from '../functions/metagame/ranking-note.ts';
import { resumeReranking } from '../functions/metagame/rerank.ts';
import { UNSETTLED } from '../functions/metagame/settlement.ts';
import { targetOf } from '../functions/metagame/target.ts';
import { SWEEP_QUEUE } from '../functions/platform/queue-names.ts';
import type { Services } from '../functions/platform/runtime.ts';
import type { Table } from '../functions/platform/table.ts';
import type { SweepMessage } from '../functions/players/sweep-requests.ts';
import type { Project } from '../infra/project/project.ts';

const SCHEDULE_MS = 60_000;

export class LocalSweeps {
  private readonly table: Table;
  private readonly services: Services;
  private readonly schedule: NodeJS.Timeout | undefined;
  private readonly running = new Set<Promise<unknown>>();
  private games: Project['games'] | undefined;

  constructor(table: Table, services: Services, keepDays: number | undefined) {
    this.table = table;
    this.services = services;
    this.schedule = keepDays ? setInterval(() => this.wakeSoon(), SCHEDULE_MS) : undefined;
  }

  /** For a start or a reload, which may have changed a ranking or fixed a `settle`. */
  async wakeNow({ games }: Project): Promise<void> {
    this.games = games;
    const noting = games.flatMap(({ game, metagame }) =>
      metagame ? [noteCode(targetOf(this.table, game.name, metagame))] : [],
    );
    // If this fails, the notes stay in the table for the next start.
    if ((await Promise.all(noting)).some((note) => note?.dueAt)) this.rerank(games).catch(() => {});
    await this.wake({ isUrgent: true }, 0);
  }

  /** Call it with each invocation of a function. */
  watch(invocation: Promise<unknown>): void {
    const forget = (): void => void this.running.delete(invocation);
    this.running.add(invocation);
    invocation.then(forget, forget);
  }

  wakeSoon(): void {
    // A wake-up that is lost leaves its work in the table, for the next.
    this.wake({}, 1).catch(() => {});
  }

  close(): void {
    clearInterval(this.schedule);
    this.games = undefined;
  }

  private async rerank(games: Project['games']): Promise<void> {
    // What is running has the earlier code, and may still rank a record by it.
    await Promise.allSettled(this.running);
    if (this.games === games) await resumeReranking(this.table, this.services, games, true);
  }

  private async wake(message: SweepMessage, delaySeconds: number): Promise<void> {
    const hasCause =
      this.schedule !== undefined ||
      !(await this.table.isEmpty(UNSETTLED)) ||
      !(await this.table.isEmpty(VOID_ORDERS));
    if (hasCause) await this.services.queues.send(SWEEP_QUEUE, message, delaySeconds);
  }
}
