import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOCUMENT_FILE } from '../functions/platform/runtime.ts';
import { entryFor } from './function-entry.ts';
import { bundleLean, bundleWhole } from './lambda-bundling.ts';
import type { FunctionPlan } from './project/function-plan.ts';
import { bundleGames } from './project/game-bundles.ts';
import type { RoutePlan } from './project/route-plans.ts';
import { assertLoads } from './trial-load.ts';

/** Writes `OUTDIR/NAME/index.mjs` for each plan. Few calls of esbuild are quicker than many. */
export function bundleFunctions(
  outdir: string,
  plans: readonly (FunctionPlan & Pick<RoutePlan, 'document'>)[],
): void {
  const entryFolder = join(outdir, 'entries');
  mkdirSync(entryFolder, { recursive: true });
  const gameFiles = [...new Set(plans.flatMap(gameFilesOf))];
  const { bundles } = bundleGames(join(entryFolder, 'games'), gameFiles);
  const ours: Record<string, string> = {};
  const hooks: Record<string, string> = {};
  for (const plan of plans) {
    const file = join(entryFolder, `${plan.name}.js`);
    writeFileSync(file, entryFor(plan, bundles));
    const entryPoints = plan.subject && 'hook' in plan.subject ? hooks : ours;
    entryPoints[`${plan.name}/index`] = file;
  }
  bundleLean(outdir, ours);
  bundleWhole(outdir, hooks);
  rmSync(entryFolder, { recursive: true });
  for (const { name, document } of plans) {
    if (document) writeFileSync(join(outdir, name, DOCUMENT_FILE), JSON.stringify(document()));
  }
  for (const file of gameFiles) {
    // A game's functions all hold the same rules, so one of them stands for the rest.
    const plan = plans.find(
      ({ subject }) => subject && 'game' in subject && subject.game.file === file,
    );
    if (plan) assertLoads(join(outdir, plan.name, 'index.mjs'), file);
  }
}

function gameFilesOf({ subject }: FunctionPlan): string[] {
  if (!subject || 'hook' in subject) return [];
  return ('game' in subject ? [subject.game] : subject.games).flatMap(({ file }) => file ?? []);
}
