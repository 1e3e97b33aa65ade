// A metagame's calls in memory. Each is one transaction, as on a server.
import { commitmentOf } from '../engine/dice.ts';
import { rulesOf, type Rules } from '../engine/rules.ts';
import { parseInput } from '../engine/validation/parse-input.ts';
import type { MetagameAction } from '../metagame/action.ts';
import { MetagameCall } from '../metagame/call.ts';
import type { Player } from '../metagame/db.ts';
import type { MetagameRules } from '../metagame/metagame.ts';
import { runAction } from '../metagame/parts.ts';
import { querySchemaOf, splitQuery } from '../metagame/query.ts';
import type { Changes } from '../metagame/store.ts';
import { withUntimedSearch } from '../search/search-bots.ts';
import { savedAndLoaded } from './memory-match.ts';
import { MemoryStore } from './memory-store.ts';

const ID_LENGTH = 32;

export interface TestRequest {
  id?: string;
  body?: unknown;
  query?: Record<string, string | number | boolean | undefined>;
}

export class MemoryMetagame {
  readonly metagame: MetagameRules;
  readonly game: Rules;
  readonly store = new MemoryStore();
  now: number;
  private readonly seed: string;
  private idCount = 0;

  constructor(metagame: MetagameRules, seed: string, now: number) {
    this.metagame = metagame;
    this.game = rulesOf(withUntimedSearch(metagame.game));
    this.seed = seed;
    this.now = now;
  }

  /** It serves as a seed too. */
  newId(): string {
    return commitmentOf(`${this.seed}/${this.idCount++}`).slice(0, ID_LENGTH);
  }

  beginCall(caller?: string): MetagameCall {
    const { metagame, game, store } = this;
    return new MetagameCall({ metagame, game, store: store.reads, caller, seed: this.newId() });
  }

  /** Runs `work` again for as long as another call changes what it has read. */
  async transact<Result>(
    caller: string | undefined,
    work: (call: MetagameCall) => Promise<{ reply: Result; changes: Changes | undefined }>,
  ): Promise<Result> {
    for (;;) {
      const { reply, changes } = await work(this.beginCall(caller));
      if (!changes || this.store.commit(changes)) return reply;
    }
  }

  /** The request and the reply go through text, as they would over HTTP. */
  async act(
    caller: Player,
    [name, action]: [string, MetagameAction],
    request: TestRequest = {},
  ): Promise<unknown> {
    const { options } = action;
    const player = options.public ? null : { ...caller };
    const reply = await this.transact(player?.id, (call) => {
      const { id = '', body: sent } = savedAndLoaded(request);
      const body = options.body && parseInput(options.body, sent);
      const given = { player, id, body, now: this.now, ...queryOf(action, request) };
      return runAction(call, name, action, given);
    });
    return options.status === 204 ? undefined : savedAndLoaded(reply);
  }
}

function queryOf(
  action: MetagameAction,
  { query = {} }: TestRequest,
): ReturnType<typeof splitQuery> {
  const schema = querySchemaOf(action);
  const sent = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)] as const],
  );
  const parsed = schema ? parseInput(schema, Object.fromEntries(sent)) : {};
  return splitQuery({ query: schema }, action, { query: parsed });
}
