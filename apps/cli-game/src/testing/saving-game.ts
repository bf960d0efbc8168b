// A game with no screen, in a process of its own. It gets ready, says so, and acts when told to go.
import { DEFAULT_RUN } from '@void-gladiator/content';
import { openKeeper, standUntil } from './keeper.ts';

const [folder, part, name] = process.argv.slice(2);
const { runs } = openKeeper(folder);
const start = () => runs.start({ ...DEFAULT_RUN, seed: name });

const PARTS = {
  /** Does nothing but save: continues and leaves the run `name`, and starts and ends others. */
  save: () => () => {
    process.send('saving');
    for (;;) {
      runs.resume(name).advance([]);
      runs.leave();
      start();
      runs.end();
    }
  },
  end() {
    const match = standUntil(start(), ({ score }) => score > 0);
    return () => runs.end() && match.summary().score;
  },
  continue: () => () => runs.resume(name) !== null,
};

const act = PARTS[part]();
process.on('message', () => process.send(act()));
process.send('ready');
