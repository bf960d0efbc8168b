// With SCREENSHOT_DIR set, this also keeps its pictures in that folder.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IS_LINUX, PLAYER_ENV, runPiped, test } from '@void-gladiator/integration/testing';
import { PNG } from 'pngjs';
import { describe } from 'vitest';
import { openXterm } from './testing/xterm-window.ts';

/** No IPv4 address is longer. It exists only on the loopback of the host's own network namespace. */
const ADDRESS = '192.168.100.200';
const CODE = 'KM7XD';
const SET_UP_NETWORK = `ip link set lo up && ip address add ${ADDRESS}/32 dev lo && exec "$@"`;
const IN_OWN_NETWORK = ['unshare', '-rn', 'sh', '-c', SET_UP_NETWORK, 'sh'];

/** A theme also changes the black and the white of the first 16 colours. */
const THEMES = {
  dark: { background: '#1d1f21', foreground: '#c5c8c6', color0: '#282a2e', color15: '#eaeaea' },
  light: { background: '#fdf6e3', foreground: '#586e75', color0: '#073642', color15: '#fdf6e3' },
};

/** xterm has a margin in its background colour. */
const readMarginColor = (file) => {
  const { data, width } = PNG.sync.read(readFileSync(file));
  const start = 4 * (width + 1);
  return `#${data.subarray(start, start + 3).toString('hex')}`;
};

// The font's half blocks leave seams at their top in size 9, and at their bottom in size 10.
describe.runIf(IS_LINUX).concurrent.each([
  ['dark', '256', 10],
  ['light', '256', 9],
  ['dark', 'truecolor', 9],
  ['light', '16', 10],
])('in xterm with a %s theme and %s colours', (theme, colors, faceSize) => {
  test('a picture of the 80×24 lobby decodes to the URL', async ({ sandbox, expect }) => {
    const host = ['host', '--bind', ADDRESS, '--code', CODE, '--color', colors];
    const xterm = await openXterm([...IN_OWN_NETWORK, ...sandbox.gameCommand(host)], {
      resources: { ...THEMES[theme], faceSize },
      env: { ...PLAYER_ENV, VOID_GLADIATOR_HOME: sandbox.dataFolder },
    });
    const folder = process.env.SCREENSHOT_DIR ?? sandbox.tempFolder;
    mkdirSync(folder, { recursive: true });
    const picture = join(folder, `lobby-${theme}-${colors}.png`);

    async function scan() {
      await xterm.takePicture(picture);
      return (await runPiped(['zbarimg', '--quiet', '--nodbus', picture])).stdout;
    }
    try {
      await expect
        .poll(scan, { interval: 500, timeout: 90_000 })
        .toBe(`QR-Code:http://${ADDRESS}:47800/#join=${CODE}\n`);
    } finally {
      await xterm.close();
    }
    expect(readMarginColor(picture)).toBe(THEMES[theme].background);
  });
});
