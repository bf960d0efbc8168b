import { join } from 'node:path';
import { expect } from 'vitest';
import { listAccessibilityViolations } from './accessibility.ts';
import { withGameHeld } from './hold-game.ts';
import { listLayoutFaults } from './layout-faults.ts';

const MIN_TOUCH_TARGET_PIXELS = 44;

async function listFaults(page, { hasTouch }, needsFocus) {
  const isFocusLost = await page.evaluate(() => document.activeElement === document.body);
  return [
    ...(await page.evaluate(listLayoutFaults, hasTouch ? MIN_TOUCH_TARGET_PIXELS : 0)),
    ...(!hasTouch && needsFocus && isFocusLost ? ['Nothing has the focus'] : []),
    ...(await listAccessibilityViolations(page)),
  ];
}

/** Checks the layout, focus and accessibility of what is showing. With SCREENSHOT_DIR set, it saves a picture. */
export async function inspectScreen(page, { deviceName, device, name, needsFocus }) {
  const folder = process.env.SCREENSHOT_DIR;
  await withGameHeld(page, async () => {
    if (folder) await page.screenshot({ path: join(folder, deviceName, `${name}.png`) });
    const faults = await listFaults(page, device, needsFocus);
    expect.soft(faults, `${name}: ${faults.join('; ')}`).toEqual([]);
  });
}
