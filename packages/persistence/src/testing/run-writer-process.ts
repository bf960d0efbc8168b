// A child process that acts as a game. After its first message, it stores runs as fast as it can
// and prints the score of each.
import { writeSync } from 'node:fs';
import { openStore } from '../index.ts';
import { createFileStorage, randomUuid } from '../node/index.ts';
import { createRunRecord } from './run-record.ts';

const [folder, name, count] = process.argv.slice(2);
const store = openStore(createFileStorage(folder), {
  notify(notice) {
    throw new Error(notice);
  },
  freshId: randomUuid,
  now: () => new Date(),
});

process.once('message', () => {
  for (let score = 1; score <= Number(count); score++) {
    // The first run always holds the best wave, so no pruning may delete it.
    store.addRun(
      createRunRecord(`${name}-${score}`, { gladiator: name, score, wave: score === 1 ? 9 : 1 }),
    );
    writeSync(1, `${score}\n`);
  }
  process.disconnect();
});
process.send('ready');
