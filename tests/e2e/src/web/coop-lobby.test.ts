// With SCREENSHOT_DIR set, this also saves a picture of a guest's lobby at each size in that folder.
import { openLobby } from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { DESKTOP, PHONE, PHONE_ON_SIDE, test } from './testing/browser-test.ts';
import { joinInBrowser } from './testing/coop-guest.ts';
import { inspectScreen } from './testing/inspect-screen.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
/** No name has more letters. */
const NAME = 'Maximilianus';

test.for([
  ['desktop', DESKTOP],
  ['small-phone', SMALL_PHONE],
  ['phone-on-side', PHONE_ON_SIDE],
])(
  'on a %s, a guest chooses a gladiator, gets ready and leaves, with no scrolling',
  async ([deviceName, device], { sandbox, web }) => {
    const lobby = await openLobby(sandbox);
    const { host } = lobby;
    lobby.join('Net');
    await host.waitForText('2 Net');
    const guest = await joinInBrowser(web, lobby, NAME, { ...device, reducedMotion: 'reduce' });
    const { page } = guest;

    for (const gladiator of ['Bestiarius', 'Dimachaerus']) {
      await guest.activate(page.getByRole('button', { name: 'Gladiator: previous value' }));
      await host.waitForText(new RegExp(`${NAME} ${gladiator} +Not ready`));
    }
    await page.locator('.seat[data-local]').getByText('Dimachaerus').waitFor();
    await inspectScreen(page, {
      deviceName,
      device,
      name: 'coop-lobby-of-three',
      needsFocus: true,
    });
    const body = page.locator('.screen-body');
    expect(await body.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);

    await guest.choose('action:confirm');
    await host.waitForText(`${NAME} Dimachaerus Ready`);
    await page.locator('.seat[data-local]').getByText('Ready', { exact: true }).waitFor();

    await guest.choose('action:back');
    await host.waitForText('3 free');
  },
);
