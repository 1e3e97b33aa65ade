import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Packing builds the checkout afresh, so it is done once, before any test runs from that build. */
export default function packOnce({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-packed-'));
  execFileSync('npm', ['pack', '--pack-destination', folder], { stdio: 'pipe' });
  provide('packed', join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true });
}
