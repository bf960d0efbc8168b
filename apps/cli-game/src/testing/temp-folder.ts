import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'void-gladiator-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
