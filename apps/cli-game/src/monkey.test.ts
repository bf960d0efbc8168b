// A seeded monkey sends keys, pastes, mouse reports and resizes to every screen. A new screen belongs
// in the list of a test here, with a starting point from which the monkey can find it.
import { createServices } from '@void-gladiator/client';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { expect, test } from 'vitest';
import { runMonkey } from './testing/monkey/monkey.ts';
import { GUARD_TICKS } from './testing/monkey/perform-moves.ts';
import { KEYS, paste } from './testing/monkey/random-moves.ts';
import * as start from './testing/monkey/starting-points.ts';
import * as data from './testing/monkey/stored-data.ts';

const { up, down, enter, escape } = KEYS;
const keys = (...presses) => presses.map((bytes) => ({ bytes, waitTicks: GUARD_TICKS }));
const alone = (firstScene) => (files) => start.startAlone(files, firstScene);
const atTitle = alone({ type: 'title' });

const SURVEYS = [
  {
    name: 'the title and its menus',
    files: data.withRecords,
    begin: atTitle,
    screens: [
      'Title',
      'Records',
      'Replay',
      'No replay',
      'Race a ghost',
      'No race',
      'Codex',
      'Help',
    ],
    shortcuts: [
      keys(up + enter, 'd', down + enter),
      keys(up + 'aa' + enter),
      keys(up + enter, 'd', 'g', ''),
      keys(up + enter, 'd', down + 'g', ''),
    ],
  },
  {
    name: 'sharing and exports',
    files: data.withRecords,
    begin: atTitle,
    screens: ['Share your result', 'Export', 'Your name', 'Exporting', 'Exported', 'Not exported'],
    shortcuts: [
      keys(up + enter, 't', ''),
      keys(up + enter, 'd', 'x', up + enter),
      keys(up + enter, 'd', 'x', down + enter, enter, 'k'),
      keys(up + enter, 'd', 'x', up + up + up + enter, enter, ''),
    ],
  },
  {
    name: 'a run and its settings',
    begin: alone({ type: 'run', options: data.CAMPAIGN }),
    screens: [
      'Fight',
      'Paused',
      'Your build',
      'Game over',
      'Settings',
      'Reset all',
      'Keys',
      'Sound',
      'Reset keys',
      'New key',
      'Key in use',
    ],
    shortcuts: [
      keys(escape, down + enter),
      keys(escape, down.repeat(3) + enter, enter, enter, 'k'),
      keys(escape, down.repeat(3) + enter, up + up + enter),
    ],
  },
  {
    name: 'saved runs',
    files: () => data.withSavedRuns('upgrade', 'edict', 'encore'),
    begin: atTitle,
    screens: [
      'Saved runs',
      'Saved run',
      'Choose an upgrade',
      'The Emperor offers an edict',
      'You have won, and the crowd calls for more',
    ],
    shortcuts: [0, 1, 2].map((row) => keys(enter, down.repeat(row) + enter, enter)),
  },
  {
    name: 'a run that another game is playing',
    begin: (files) => start.startBesideRunningGame(files, data.CAMPAIGN),
    screens: ['Take over'],
    shortcuts: [keys(enter, enter, enter)],
  },
  {
    name: 'Proofs',
    begin: alone({ type: 'proofs', pack: data.EASY_PACK }),
    screens: [
      'Proof',
      'PAUSED',
      'Q.E.D.',
      'WORLD COMPLETE',
      'INDEX',
      'HOW TO PLAY',
      'Gift',
      'Gift preview',
    ],
    shortcuts: [keys('w', escape, escape, 'h', escape, 'g', paste(data.SHARE_CODE) + enter)],
  },
  {
    name: 'the Workshop',
    files: data.withDraft,
    begin: alone({ type: 'proofs', pack: null }),
    screens: [
      'Workshop',
      'Workshop menu',
      'Title, hint and size',
      'Thing details',
      'Solver',
      'Share',
      'Same title',
      'Unsaved draft',
      'My Workshop',
    ],
    shortcuts: [keys('o', 'v'), keys('o', escape)],
  },
  {
    name: 'the co-op menu',
    begin: alone({ type: 'coop', start: { type: 'menu', options: {} } }),
    screens: ['Co-op', 'No nearby games', 'Join a game', 'Watch a game', 'Your name'],
    shortcuts: [keys(down + enter, 't'), keys(down + down + enter, 't')],
  },
  {
    name: 'the nearby games',
    begin: start.startBesideHost,
    screens: ['Nearby games', 'Code of a nearby game'],
  },
  { name: 'a call with no answer', begin: start.startJoiningSilentHost, screens: ['Joining'] },
  {
    name: 'a lobby',
    begin: start.startLobby,
    screens: ['Host lobby', 'Guest lobby', 'Disconnected'],
  },
  {
    name: 'a co-op match',
    begin: start.startMatch,
    screens: [
      'Watching a fight',
      'Between waves',
      'Paused for everyone',
      'Paused by the host',
      'Menu · only the host can pause',
      'Game over',
    ],
    shortcuts: [
      keys(escape),
      keys(escape, up + up + enter + enter),
      // Guests see the offer a few ticks after the host.
      [{ waitTicks: 5000, until: 'Choose an upgrade' }, { waitTicks: 15 }],
    ],
  },
];

const ALL_SCREENS = SURVEYS.flatMap(({ screens }) => screens);

/** Whatever the monkey stored must open at the next launch, with no notice. */
function expectCleanRelaunch({ platform }) {
  if (platform.exit === null) platform.quit();
  const { store, notices } = createServices(createMemoryPlatform({ disk: platform.storage.disk }));
  store.records();
  store.savedRuns.list();
  expect(notices()).toEqual([]);
}

test.each(SURVEYS)(
  'a monkey cannot crash or get stuck in $name',
  { timeout: 600_000 },
  async (survey) => {
    const files = (survey.files ?? data.withNoRuns)();
    const seen = await runMonkey({
      seed: `${survey.name} ${process.env.MONKEY_SEED ?? ''}`,
      start: () => survey.begin(files),
      screens: survey.screens,
      shortcuts: survey.shortcuts ?? [],
      answers: [data.SHARE_CODE, start.HOST.address, start.HOST.code],
      check: (games) => games.forEach(expectCleanRelaunch),
    });
    expect(
      survey.screens.filter((screen) => !seen.includes(screen)),
      'never reached',
    ).toEqual([]);
    expect(
      seen.filter((screen) => !ALL_SCREENS.includes(screen)),
      'not listed',
    ).toEqual([]);
  },
);
