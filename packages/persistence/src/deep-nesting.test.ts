import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openProofStore } from './proofs/index.ts';
import { copyV1Fixtures, openTempStore } from './testing/temp-store.ts';

const DEEP = '['.repeat(10_000) + ']'.repeat(10_000);
const FILES = readdirSync(new URL('../fixtures/v1', import.meta.url), { recursive: true }).filter(
  (name) => name.endsWith('.json'),
);

function readEverything(store) {
  const proofs = openProofStore(store);
  return [
    store.records(),
    store.coopRecords.load(),
    store.savedRuns.list(),
    store.bestiary.met(),
    store.career.load(),
    store.daily.load(),
    store.chosenTrim.load(),
    store.coopProfile.load(),
    store.repeatTiming.load(),
    store.soundFailure.load(),
    store.settings.load(),
    store.rejoinTokens.claim('', []),
    proofs.wins.bestMoves('locksmith', 'prize'),
    proofs.listPacks(),
    proofs.loadDraft(),
  ];
}

test.each(FILES)('%s nested 10,000 deep gives one notice, and reaches no other code', (name) => {
  const folder = copyV1Fixtures();
  const file = join(folder, name);
  // The value goes in the last object that the file opens, which for a pack is inside the pack.
  writeFileSync(file, readFileSync(file, 'utf8').replace(/\{(?=[^{]*$)/, `{ "deep": ${DEEP},`));
  const { store, notices } = openTempStore(folder);
  expect(() => JSON.stringify(readEverything(store))).not.toThrow();
  expect(notices).toEqual([expect.stringContaining(name)]);
});
