import { execFileSync } from 'node:child_process';

/** Brings the build up to date before tests in parallel could each start doing so. */
export default function buildOnce() {
  execFileSync(process.execPath, ['bin/turnkeep.js', '--version']);
}
