import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createFileStorage, randomUuid } from '../node/index.ts';
import { openStore } from '../store.ts';

/** Creates an empty folder that is deleted when the test ends. */
export function createTempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Creates a temporary data folder with a version 1 sample of every stored file. */
export function copyV1Fixtures() {
  const folder = createTempFolder();
  cpSync(new URL('../../fixtures/v1', import.meta.url), folder, { recursive: true });
  return folder;
}

export function openTestStore(storage, now = () => new Date()) {
  const notices = [];
  const notify = (notice) => notices.push(notice);
  return { notices, store: openStore(storage, { notify, freshId: randomUuid, now }) };
}

export function openTempStore(folder = createTempFolder()) {
  return { folder, ...openTestStore(createFileStorage(folder)) };
}
