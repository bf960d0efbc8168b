// Stands in for a game. Told to go, it stores runs as fast as it can and prints each one's score.
import { writeSync } from 'node:fs';
import { openStore } from '../index.ts';
import { aRun } from './runs.ts';

const [folder, name, count] = process.argv.slice(2);
const store = openStore(folder, (notice) => {
  throw new Error(notice);
});

process.once('message', () => {
  for (let score = 1; score <= Number(count); score++) {
    // The first run holds the best wave for good, so it has to outlast every pruning.
    store.addRun(aRun(`${name}-${score}`, { gladiator: name, score, wave: score === 1 ? 9 : 1 }));
    writeSync(1, `${score}\n`);
  }
  process.disconnect();
});
process.send('ready');
