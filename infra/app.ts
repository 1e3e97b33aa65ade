import { join, resolve } from 'node:path';
import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { ACTIONS } from '../api/actions.ts';
import { RuleError } from '../core/engine/rule-error.ts';
import { bundleFunctions } from './bundle-functions.ts';
import { bundleWeb } from './bundle-web.ts';
import { parseSettings, type Settings } from './settings.ts';
import { TurnkeepStack } from './turnkeep-stack.ts';

const app = new App();
const settings = readSettings();
const functionsFolder = resolve(join(app.outdir, 'bundles', 'functions'));
const webFolder = resolve(join(app.outdir, 'bundles', 'web'));
await Promise.all([bundleFunctions(functionsFolder), bundleWeb(webFolder)]);

// One top-level stack, since plain `cdk deploy` refuses to choose among several.
new TurnkeepStack(app, { settings, actions: ACTIONS, functionsFolder, webFolder });
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));

function readSettings(): Settings {
  try {
    return parseSettings(app.node.getAllContext() as Record<string, unknown>);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    console.error(`The CDK context is wrong. ${error.message}`);
    return process.exit(1);
  }
}
