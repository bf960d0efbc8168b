// A game with no screen, in a process of its own. It sends `ready`, and acts on the next message.
import { DEFAULT_RUN } from '@void-gladiator/content';
import { openHeadlessGame, standUntil } from './headless-game.ts';

const [folder, scenario, name] = process.argv.slice(2);
const { runs } = openHeadlessGame(folder);
const start = () => runs.start({ ...DEFAULT_RUN, seed: name });

const SCENARIOS = {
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

const act = SCENARIOS[scenario]();
process.on('message', () => process.send(act()));
process.send('ready');
