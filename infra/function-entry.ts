// The first file of a function's bundle. It imports what that function needs, and nothing else.
import type { FunctionPlan, ServedGame } from './project/function-plan.ts';
import type { GameBundles } from './project/game-bundles.ts';
import { packageFile } from './project/package-files.ts';

/** Some imports, and an expression that uses them. */
interface Code {
  imports: string[];
  value: string;
}

type Bundles = GameBundles['bundles'];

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
  if ('game' in subject) return gameCode(subject.game, 0, bundles);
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

function gameCode(
  { game: { name }, file, hosting }: ServedGame,
  index: number,
  bundles: Bundles,
): Code {
  return {
    imports: [
      `import { host } from ${from('functions/matches/hosted-game.ts')};`,
      file
        ? `import game${index} from ${JSON.stringify(bundles.get(file))};`
        : `import { ${name} as game${index} } from ${from('core', name, 'game.ts')};`,
      ...(hosting ? [`import hosting${index} from ${from('functions', name, 'hosting.ts')};`] : []),
    ],
    value: `host(game${index}, ${hosting ? `hosting${index}` : '{}'})`,
  };
}

function from(...path: string[]): string {
  return JSON.stringify(packageFile(...path));
}
