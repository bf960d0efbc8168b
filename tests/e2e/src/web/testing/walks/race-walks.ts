import { gzipSync } from 'node:zlib';
import { generateRunFile, parseReplayText } from '@void-gladiator/replay';
import { expect } from 'vitest';
import { recordBotRun } from '../../../testing/record-bot-run.ts';
import { pickFile } from '../files.ts';
import { back, standStillUntil } from './steps.ts';

/** It is as long as a name can be, and must stay text. */
const NAME = '<b>WWWWW</b>';
const GHOST_TICKS = 2000;

const toFile = (buffer) => ({ name: 'friend.vgr', mimeType: 'application/gzip', buffer });

/** A bot's run against a boss, marked as from other rules, so that the HUD is at its fullest. */
function recordGhost() {
  const { text } = recordBotRun({ seed: 'walk', firstWave: 10, difficulty: 'legend' }, GHOST_TICKS);
  const sittings = [parseReplayText(text.replace(/"rulesId":"\w+"/, '"rulesId":"earlier"'))];
  const steps = generateRunFile({ player: NAME, sittings, isCutShort: false });
  return toFile(Buffer.concat([...steps].map(({ bytes }) => bytes)));
}

export async function walkRace(walk) {
  const { game, player, look } = walk;
  async function openAndRace(file) {
    await game.waitForScreen('Records');
    await pickFile(game, file, () => player.act('action:open', 'o'));
    await game.waitForScreen(null);
    await player.act('action:race', 'g');
  }

  await player.choose('records');
  await openAndRace(toFile(gzipSync(recordBotRun({ mode: 'training' }, GHOST_TICKS).text)));
  await look('race-refused', 'No race');
  await back(player);
  await game.waitForScreen(null);
  await back(player);

  await openAndRace(recordGhost());
  await look('race-offer', 'Race a ghost');
  await player.choose('fight');
  await game.page.locator('.hud-boss').waitFor();
  await game.page.locator('.banner').waitFor({ state: 'detached' });
  await look('race', null);
  expect(await game.page.locator('.hud-race').textContent()).toMatch(
    /^[+-][\d,]+vs <b>WWWWW<\/b>.*other rules$/,
  );
  await standStillUntil(walk, 'Game over');
  await look('race-result', 'Game over');
  await game.page.getByText(/^Race (lost|won|tied).* <b>WWWWW<\/b>: /).waitFor();
}
