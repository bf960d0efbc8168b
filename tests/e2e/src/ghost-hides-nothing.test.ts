import { setImmediate as nextTurn } from 'node:timers/promises';
import { createAutopilot, playBotTick } from '@void-gladiator/autopilot';
import { createGhostFollower } from '@void-gladiator/client/internals';
import { DEFAULT_RUN, LOOKS } from '@void-gladiator/content';
import { PIXEL_ART } from '@void-gladiator/content/pixel-art';
import { createMatch } from '@void-gladiator/game-core';
import { aDisplay, createGhostChecker } from '@void-gladiator/renderer-cells/testing';
import { parseReplayText } from '@void-gladiator/replay';
import { expect, test } from 'vitest';
import { recordBotRun } from './testing/record-bot-run.ts';

const TIMEOUT_MS = 900_000;
const TICKS = 1000;
const THINGS = ['enemies', 'shots', 'zones', 'pickups', 'markers', 'allies', 'players'];

const DISPLAYS = [
  aDisplay({ graphics: 'pixels', columns: 160, rows: 48 }),
  aDisplay({ graphics: 'glyphs', columns: 160, rows: 48 }),
  aDisplay({ graphics: 'glyphs', columns: 120, rows: 36, colors: '16' }),
  aDisplay({ graphics: 'glyphs' }),
  aDisplay({ graphics: 'glyphs', glyphs: 'ascii', colors: 'none' }),
];

/** A real ghost seldom meets anything, so on every second tick it is moved onto a thing of each kind in turn. */
function chooseThing(view) {
  const kind = THINGS[(view.tick / 2) % THINGS.length];
  const things = view[kind] ?? [];
  return { kind, thing: things[view.tick % things.length] };
}

test.for([
  ['retiarius', 9],
  ['murmillo', 19],
  ['bestiarius', 27],
])(
  'the ghost of a %s from wave %i changes only bare floor, and no light, in both looks',
  { timeout: TIMEOUT_MS },
  async ([gladiator, firstWave]) => {
    const options = { ...DEFAULT_RUN, seed: 'ghost', gladiators: [gladiator], firstWave };
    const sittings = [parseReplayText(recordBotRun(options, TICKS).text)];
    const follow = createGhostFollower({ player: null, sittings, isCutShort: false });
    const match = createMatch(options);
    const bot = createAutopilot('expert', 'racer');
    const checkers = DISPLAYS.map((display) => createGhostChecker(LOOKS, PIXEL_ART, display));
    const totals = DISPLAYS.map(() => ({ drawn: 0, hidden: 0, lit: 0 }));
    const covered = new Set();

    while (match.view().tick < TICKS && match.view().phase !== 'over') {
      playBotTick(match, bot);
      const view = match.view();
      const ghost = { name: 'Ada', ...follow(view) };
      const { kind, thing } = chooseThing(view);
      if (ghost.figure && thing) {
        ghost.figure = { ...ghost.figure, x: thing.x, y: thing.y };
        covered.add(kind);
      }
      checkers.forEach((check, index) => {
        for (const [name, count] of Object.entries(check(view, ghost)))
          totals[index][name] += count;
      });
      // Vitest's worker must answer its parent now and then.
      if (view.tick % 100 === 0) await nextTurn();
    }

    expect([...covered]).toEqual(
      expect.arrayContaining(THINGS.filter((kind) => kind !== 'allies')),
    );
    expect(totals).toMatchObject(DISPLAYS.map(() => ({ hidden: 0, lit: 0 })));
    for (const { drawn } of totals) expect(drawn).toBeGreaterThan(TICKS / 2);
  },
);
