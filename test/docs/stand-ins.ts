// The commands that cannot run here as they are written: why not, and what is run in their place.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const NEEDS_AWS = 'It needs an AWS account.';

const pascalCase = (name) => name.replace(/(?:^|-+)(\w)/g, (_, letter) => letter.toUpperCase());

/** Has the page's type check compare the operation and its options with the SDK's model of them. */
function checkAgainstSdk(command, reader) {
  const [, service, operation] = command.split(' ');
  const options = command.match(/--[\w-]+/g).filter((option) => option !== '--query');
  const input = `${pascalCase(operation)}CommandInput`;
  reader.write(
    `aws/${operation}.ts`,
    `import type { ${input} } from '@aws-sdk/client-${service}';
    declare const value: never;
    export const input: ${input} = { ${options.map((option) => `${pascalCase(option)}: value`)} };`,
  );
}

function expectRunByClientsTest(command) {
  const source = readFileSync('test/clients/clients.test.ts', 'utf8');
  const [program, ...words] = command.replace(/^npx (--package \S+\s+)+\\\s+/, '').split(' ');
  const options = words.filter((word) => word.startsWith('--'));
  for (const word of [program, ...options]) expect(source).toContain(`'${word}'`);
}

async function expectCheckoutToStart(_command, { project, onFinished }) {
  const options = ['--port', '0', '--data', join(project, 'checkout-data')];
  const npm = spawn('npm', ['start', '--', ...options], { detached: true });
  const exit = once(npm, 'close');
  onFinished(async () => {
    if (npm.exitCode === null) process.kill(-Number(npm.pid), 'SIGKILL');
    await exit;
  });
  let output = '';
  npm.stdout.on('data', (text) => (output += text));
  await vi.waitFor(() => expect(output).toMatch(/listening on \S+ /), 120_000);
  const games = await fetch(`${/listening on (\S+)/.exec(output)[1]}/v1/games`);
  expect((await games.json()).items).toHaveLength(5);
}

/** `instead` is a command to run in the page's shell, and `check` is run before that. */
export const STAND_INS = [
  {
    command: /^npm ci && npm start$/gm,
    reason: 'Installing again would remove the packages that this test is running from.',
    check: expectCheckoutToStart,
  },
  {
    command: /^npm ci && npm test$/gm,
    reason: 'It is a whole suite, which CI runs on a fresh clone.',
    check: () =>
      expect(readFileSync('.ci/run', 'utf8')).toMatch(/^[^#\n]*\bnpm ci\b.*^[^#\n]*\bnpm test$/ms),
  },
  {
    command: /^npm install$/gm,
    reason: 'It needs a registry. test/package installs a new project.',
    instead: 'ln -s "$PROJECT/node_modules" node_modules',
  },
  {
    command: /^npm install (?!$).*/gm,
    reason:
      'It needs a registry. The checkout has the packages, and the project is linked to them.',
    check: (command) => {
      const packages = command.split(' ').filter((word, index) => index > 1 && word !== '-D');
      expect(Object.keys(manifest.devDependencies)).toEqual(expect.arrayContaining(packages));
    },
  },
  {
    command: /^npx cdk bootstrap(?= *(#|$))/gm,
    reason: `${NEEDS_AWS} test/emulator runs it.`,
    instead: 'npx cdk bootstrap --show-template | grep -c AWS::S3::Bucket',
  },
  {
    command: /^npx cdk deploy(?= *(#|$))/gm,
    reason: `${NEEDS_AWS} test/emulator runs it.`,
    instead: 'npx cdk synth --quiet && grep -q WebUrl cdk.out/my-games.template.json',
  },
  {
    command: /aws (dynamodb|sqs) (\\\n|[^\n|])*/g,
    reason: NEEDS_AWS,
    check: checkAgainstSdk,
    // What the one command whose output is read would print in the end.
    instead: 'echo ACTIVE ',
  },
  {
    command: /^aws logs tail \/turnkeep\/dev\/battles --follow --filter-pattern '.*'$/gm,
    reason: `${NEEDS_AWS} The SDK has no such operation, so only the filter's field is checked.`,
    async check(command, reader) {
      const log = await reader.run(
        `echo '{"bots": 1}' | npx --no turnkeep invoke nim.start --body - 2>&1 >/dev/null`,
      );
      expect(log).toContain(`"${/\$\.(\w+) = /.exec(command)[1]}":"`);
    },
  },
  {
    command: /^pip install openapi-python-client$/gm,
    reason: 'It needs a registry. CI installs it for test/clients.',
    check: () =>
      expect(readFileSync('test/clients/requirements.txt', 'utf8')).toMatch(
        /^openapi-python-client==/m,
      ),
  },
  {
    command: /^(npx --package typescript@5 .*\\\n.*|openapi-python-client generate .*)$/gm,
    reason: 'The generators are not installed here. test/clients runs them with these options.',
    check: expectRunByClientsTest,
  },
];

/** Checks the commands that have a stand-in, and gives the script that is left to run. */
export async function withStandIns(script, reader) {
  let runnable = script;
  for (const { command, check, instead = ':' } of STAND_INS) {
    for (const [written] of script.matchAll(command)) await check?.(written, reader);
    runnable = runnable.replace(command, () => instead);
  }
  return runnable;
}
