import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openStore } from '../store.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function open(folder = scratchFolder()) {
  const notices = [];
  return { folder, notices, store: openStore(folder, (notice) => notices.push(notice)) };
}
