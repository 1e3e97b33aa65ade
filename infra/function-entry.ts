// The first file of a function's bundle. It imports what that function needs, and nothing else.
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
  const given = subject && subjectCode(subject, bundles);
  return [
    `import lambda from ${from('functions', module.folder, `${module.name}.ts`)};`,
    ...new Set([...runtime.imports, ...(given?.imports ?? [])]),
    `export const handler = ${given ? `lambda(${given.value})` : 'lambda'}(${runtime.value});`,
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

function subjectCode(subject: NonNullable<FunctionPlan['subject']>, bundles: Bundles): Code {
  if ('game' in subject) {
    const { imports, value } = gameCode(subject.game, 0, bundles);
    return { imports, value: subject.action ? `${value}, '${subject.action}'` : value };
  }
  if ('hook' in subject) {
    const { hook, hooks } = subject;
    return {
      imports: [`import { ${hook} } from ${JSON.stringify(hooks.file)};`],
      value: `'${hook}', { ${hook} }`,
    };
  }
  const games = subject.games.map((game, index) => gameCode(game, index, bundles));
  return {
    imports: games.flatMap(({ imports }) => imports),
    value: `[${games.map(({ value }) => value).join()}]`,
  };
}

function gameCode(listed: ProjectGame, index: number, bundles: Bundles): Code {
  const [name, serve, module] = listed.metagame
    ? (['metagame', 'serveMetagame', 'functions/metagame/serve-metagame.ts'] as const)
    : (['game', 'serveGame', 'functions/matches/served-game.ts'] as const);
  const bundle = bundles(listed);
  const source = JSON.stringify(bundle ?? listed.files?.[name]);
  return {
    imports: [
      `import { ${serve} } from ${from(module)};`,
      `import { ${bundle ? name : 'default'} as game${index} } from ${source};`,
    ],
    value: `${serve}(game${index})`,
  };
}

function from(...path: string[]): string {
  return JSON.stringify(packageFile(...path));
}
