// With SCREENSHOT_DIR set, this also saves a picture of every screen at each size in that folder.
import { describe } from 'vitest';
import { DESKTOP, PHONE, PHONE_ON_SIDE, test } from './testing/browser-test.ts';
import { inspectScreen } from './testing/inspect-screen.ts';
import { openProfileWith } from './testing/stored-runs.ts';
import { SCREEN_WALKS } from './testing/walks/index.ts';

const WALK_TIMEOUT_MS = 600_000;

const DEVICES = [
  ['desktop', 'by the keyboard alone, keeps the focus', DESKTOP],
  ['phone', 'by touch alone, has targets for a finger', PHONE],
  ['phone-on-side', 'by touch alone, has targets for a finger', PHONE_ON_SIDE],
];

describe.each(DEVICES)(
  'on a %s every screen is reached %s, fits, and is accessible',
  (deviceName, _, device) => {
    async function look(game, name, title) {
      await game.waitForScreen(title);
      await inspectScreen(game.page, { deviceName, device, name, needsFocus: title !== null });
    }

    for (const [walkName, walk, files] of SCREEN_WALKS)
      test(walkName, { timeout: WALK_TIMEOUT_MS }, async ({ web }) => {
        // Without motion, no screen is caught halfway through appearing.
        const profile = await openProfileWith(web, files, { ...device, reducedMotion: 'reduce' });
        async function openTab() {
          const game = await profile.openTab();
          const { database } = profile;
          return { game, player: game.player, database, openTab, look: look.bind(null, game) };
        }
        await walk(await openTab());
      });
  },
);
