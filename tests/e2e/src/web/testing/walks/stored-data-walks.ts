import { readFixtureFiles } from '../database.ts';
import { pickFile, receiveDownload } from '../files.ts';
import { SAVED_RUN } from '../stored-runs.ts';
import { back } from './steps.ts';

const NEWER_DATABASE_VERSION = 2;
const NOT_A_GAME_FILE = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Milk') };

/** Two records, of which the better has a damaged replay, and a co-op match. */
export const RECORDS = {
  ...Object.fromEntries(
    Object.entries(readFixtureFiles('v1')).filter(([path]) => /^(runs|coop-matches)\//.test(path)),
  ),
  'replays/20260301T120000000Z_second_99999999.vgr': 'damaged',
};

export const TWO_SAVED_RUNS = {
  ...SAVED_RUN,
  'saved/shopper.json': readFixtureFiles('v2')['saved/shopper.json'],
};

export async function walkFiles({ game, player, look }) {
  const restore = (file) => pickFile(game, file, () => player.choose('restore'));
  await player.choose('records');
  await game.waitForScreen('Records');
  await player.act('action:confirm', 'Enter');
  await look('no-replay', 'No replay');
  await back(player);
  for (let tab = 0; tab < 3; tab++) await player.showNextTab();
  await game.page.locator('.scoreboard').waitFor();
  await look('records-coop', 'Records');
  await back(player);

  await player.choose('settings');
  const backup = await receiveDownload(game, () => player.choose('backup'));
  await look('backup', 'Backup');
  await back(player);
  await restore(NOT_A_GAME_FILE);
  await look('file-refused', 'Cannot open the file');
  await back(player);
  await restore(backup.path);
  await look('restore', 'Restore a backup');
  await player.act('action:confirm', 'Enter');
  await look('restore-question', 'Replace everything?');
  // The page reloads, so there is no tick to wait for.
  await Promise.all([game.page.waitForEvent('load'), player.activate(game.region('yes'))]);
  await game.waitUntilStarted();
  await look('restored', 'Backup restored');
}

export async function walkTwoTabs(first) {
  await first.player.choose('continue');
  await first.database.expectJson('saved/').toMatchObject([{ version: 2 }]);
  const { player, look } = await first.openTab();
  await player.choose('continue');
  await look('saved-runs-in-use', 'Saved runs');
  await player.choose('third');
  await look('saved-run-in-use', 'Saved run');
  await player.choose('take_over');
  await look('take-over', 'Take over');
  await player.choose('yes');
  await first.game.page.getByText('has taken over the run').waitFor();
  await first.look('taken-over', 'Saved runs');
}

export async function walkNotice({ game, player, look, database }) {
  await player.choose('continue');
  await player.chooseRow(/^Wave 4/);
  await game.waitForScreen('Saved run');
  await player.choose('discard');
  await look('after-discard', 'Saved runs');
  await back(player);
  await player.choose('settings');
  await database.writeFiles(SAVED_RUN, NEWER_DATABASE_VERSION);
  await player.choose('reset');
  await player.choose('yes');
  await game.page.locator('.message').waitFor();
  await look('notice', 'Settings');
}
