// The first file of a function's bundle. It imports what that function needs, and nothing else.
import { hasEver } from '../core/engine/features.ts';
import type { Release } from '../core/engine/releases.ts';
import { rulesOf } from '../core/engine/rules.ts';
import { OPENING_READS } from '../functions/platform/warm-up.ts';
import type { FunctionPlan } from './project/function-plan.ts';
import { packageFile } from './project/package-files.ts';
import type { ProjectGame } from './project/project.ts';

/** Some imports, and an expression that uses them. */
interface Code {
  imports: string[];
  value: string;
}

/** A game's own bundle. The package's games import nothing else, and so need none. */
type Bundles = (game: ProjectGame) => string | undefined;

export function entryFor(plan: FunctionPlan, bundles: Bundles): string {
  const { module, subject } = plan;
  const runtime = runtimeCode(plan);
  const given = subject && subjectCode(subject, bundles, plan.commits);
  const read = Object.keys(OPENING_READS).find((name) => plan.table.some((own) => own === name));
  return [
    `import lambda from ${from('functions', module.folder, `${module.name}.ts`)};`,
    `import { openConnection } from ${from('functions/platform/warm-up.ts')};`,
    ...new Set([...runtime.imports, ...(given?.imports ?? [])]),
    `const runtime = ${runtime.value};`,
    `export const handler = ${given ? `lambda(${given.value})` : 'lambda'}(runtime);`,
    ...(read ? [`await openConnection(runtime.table, '${read}');`] : []),
  ].join('\n');
}

function runtimeCode({ sockets, usesScheduler, queues }: FunctionPlan): Code {
  const uses = { sockets: sockets.length > 0, queues: queues.length > 0, schedules: usesScheduler };
  const services = Object.entries(uses).flatMap(([name, isUsed]) => (isUsed ? [name] : []));
  return {
    imports: [
      `import { lambdaRuntime } from ${from('functions/platform/runtime.ts')};`,
      ...services.map(
        (name) => `import { onLambda as ${name} } from ${from(`functions/platform/${name}.ts`)};`,
      ),
    ],
    value: `lambdaRuntime({ ${services.map((name) => `${name}: ${name}(process.env)`).join()} })`,
  };
}

function subjectCode(
  subject: NonNullable<FunctionPlan['subject']>,
  bundles: Bundles,
  commits = false,
): Code {
  if ('game' in subject) {
    const { imports, value } = gameCode(subject.game, 0, bundles, commits);
    return { imports, value: subject.action ? `${value}, '${subject.action}'` : value };
  }
  if ('hook' in subject) {
    const { hook, hooks } = subject;
    return {
      imports: [`import { ${hook} } from ${JSON.stringify(hooks.file)};`],
      value: `'${hook}', { ${hook} }`,
    };
  }
  const games = subject.games.map((game, index) =>
    subject.onDemand ? onDemandCode(game, bundles) : gameCode(game, index, bundles, commits),
  );
  return {
    imports: games.flatMap(({ imports }) => imports),
    value: `[${games.map(({ value }) => value).join()}]`,
  };
}

function gameCode(listed: ProjectGame, index: number, bundles: Bundles, commits: boolean): Code {
  const { files, metagame } = listed;
  const bundle = bundles(listed);
  const importing = (name: 'game' | 'metagame', file: string | undefined): Code => ({
    imports: [
      `import { ${file === bundle ? name : 'default'} as ${name}${index} } from ${JSON.stringify(file)};`,
    ],
    value: name + index,
  });
  const released = withReleases(listed, importing('game', rulesFileOf(listed, bundle)));
  const game =
    commits && hasEver(rulesOf(listed.game), 'search')
      ? calling('withTimedSearch', 'functions/matches/timed-search.ts', released)
      : released;
  if (!metagame) return calling('serveGame', 'functions/matches/served-game.ts', game);
  const { imports, value } = importing('metagame', bundle ?? files?.metagame);
  const digest = JSON.stringify(metagame.sourceDigest);
  return calling('serveMetagame', 'functions/metagame/serve-metagame.ts', {
    imports: [...imports, ...game.imports],
    value: `{ ...${value}, game: ${game.value}, sourceDigest: ${digest} }`,
  });
}

/** A `GameOnDemand`. Its `import()` makes the game a file of its own. */
function onDemandCode(listed: ProjectGame, bundles: Bundles): Code {
  const bundle = bundles(listed);
  const file = rulesFileOf(listed, bundle);
  const rules = {
    imports: [],
    value: `(await import(${JSON.stringify(file)})).${file === bundle ? 'game' : 'default'}`,
  };
  const released = withReleases(listed, rules);
  const { imports, value } = calling('serveGame', 'functions/matches/served-game.ts', released);
  return { imports, value: `{ name: '${listed.game.name}', load: async () => ${value} }` };
}

function rulesFileOf(
  { files, releases }: ProjectGame,
  bundle: string | undefined,
): string | undefined {
  return releases?.standIn?.file ?? bundle ?? files?.game;
}

function withReleases({ releases }: ProjectGame, rules: Code): Code {
  if (!releases) return rules;
  const described = releases.all.map(
    ({ number, digest, fixes, earlierRules, features, languages }): Release => ({
      number,
      digest,
      fixes,
      earlierRules,
      features,
      languages,
    }),
  );
  return calling('withFrozenReleases', 'functions/matches/frozen-releases.ts', {
    imports: rules.imports,
    value: [rules.value, JSON.stringify(releases.stamp), JSON.stringify(described)].join(),
  });
}

function calling(name: string, module: string, { imports, value }: Code): Code {
  return {
    imports: [`import { ${name} } from ${from(module)};`, ...imports],
    value: `${name}(${value})`,
  };
}

function from(...path: string[]): string {
  return JSON.stringify(packageFile(...path));
}
