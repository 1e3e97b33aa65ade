import { writeFile } from 'node:fs/promises';
import * as z from 'zod/mini';
import { allItems, createClient } from '../../api/client.ts';
import { replayEntrySchema, replaySchema, type ReplayPage } from '../../api/match-shapes.ts';
import { parseInput } from '../../core/engine/parse-input.ts';
import { verifyReplay } from '../../core/engine/replay.ts';
import { counted, folded } from '../../core/engine/text.ts';
import { GAME_NAMES } from '../../core/game-names.ts';
import { GAMES } from '../../core/games.ts';
import { messageOf, UserError } from '../user-error.ts';
import { readJsonFile } from './files.ts';
import { print } from './terminal.ts';

const MATCH_URL = /^(.+)\/v1\/([\w-]+)\/matches\/([\w-]+)(?:\/replay)?\/?(?:\?.*)?$/;

const gameSchema = z.enum(GAME_NAMES);

// Strict, unlike a reply: a field that we did not check must not pass as verified.
const wholeReplaySchema = z.strictObject({
  ...replaySchema.shape,
  game: gameSchema,
  items: z.array(z.strictObject(replayEntrySchema.shape)),
});

type WholeReplay = z.infer<typeof wholeReplaySchema>;

export async function verify(
  source: string,
  options: { commitment?: string; save?: string },
): Promise<void> {
  const replay = /^https?:\/\//i.test(source) ? await download(source) : await read(source);
  if (options.save !== undefined) await save(replay, options.save);

  const match = `${replay.game} match ${replay.id}`;
  const commitment = folded(options.commitment ?? replay.commitment);
  const verdict = verifyReplay(GAMES[replay.game], { ...replay, commitment });
  if (!verdict.verified) {
    throw new UserError(`The ${match} fails at version ${verdict.version}. ${verdict.reason}`);
  }
  const events = replay.items.reduce((sum, entry) => sum + entry.events.length, 0);
  const checked = `${counted(replay.items.length, 'version')} and ${counted(events, 'event')}`;
  print(`Verified the ${match}: ${checked} follow from its seed and its moves.`);
  print(`Commitment: ${commitment}`);
}

async function read(file: string): Promise<WholeReplay> {
  const replay = await readJsonFile(file, (value) => parseInput(wholeReplaySchema, value));
  if (replay.next !== null) {
    throw new UserError(`${file} is one page of several. Save all with: verify URL --save FILE`);
  }
  return replay;
}

async function download(source: string): Promise<WholeReplay> {
  const [, url = '', name, id = ''] = MATCH_URL.exec(source) ?? [];
  const game = gameSchema.safeParse(name).data;
  if (!game)
    throw new UserError("Expected a match's URL, such as https://HOST/v1/duel/matches/ID.");
  const { getReplay } = createClient({ url, attempts: 3 })[game];
  const pages: ReplayPage[] = [];
  const items = await allItems(async (cursor) => {
    const page = parseInput(replaySchema, await getReplay({ id, query: { cursor, limit: 1000 } }));
    pages.push(page);
    return page;
  });
  return parseInput(wholeReplaySchema, { ...pages[0], items, next: null });
}

async function save(replay: WholeReplay, file: string): Promise<void> {
  await writeFile(file, `${JSON.stringify(replay)}\n`).catch((error: unknown) => {
    throw new UserError(`Cannot write ${file}: ${messageOf(error)}`);
  });
}
