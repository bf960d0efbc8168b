import { waitTicks } from '../fight.ts';
import { setClockSpeed } from '../stored-runs.ts';
import {
  back,
  FAST_CLOCK_SPEED,
  lookAtEachTab,
  pause,
  PICK,
  standStillUntil,
  startRun,
  takeEachPick,
} from './steps.ts';

const LAST_LESSON = 6;
const TICKS_PER_STRIDE = 8;

export async function walkRun(walk) {
  const { game, player, look } = walk;
  await startRun(walk, 'seed=walk');
  await standStillUntil(walk, PICK);
  await look('pick', PICK);
  await player.takeCard();
  await game.waitForScreen(null);
  await pause(walk);
  await look('pause', 'Paused');
  await player.choose('build');
  await lookAtEachTab(walk, 'build', 'Your build');
  await player.choose('quit');
  await game.waitForScreen('Title');

  await startRun(walk, 'seed=another');
  await look('fight', null);
  await pause(walk);
  await player.choose('quit');
  await look('title-continue', 'Title');
  await player.choose('continue');
  await look('saved-runs', 'Saved runs');
  await player.chooseRow(/^Wave 2/);
  await look('saved-run', 'Saved run');
  await player.choose('continue');
  await game.expect(({ arena }) => arena?.wave).toBe(2);
  await pause(walk);
  await player.choose('title');
  await player.choose('title');
  await look('game-over', 'Game over');
  await player.waitForGuard();
  await walkExport(walk);
  await player.act('action:watch', 'ArrowUp');
  await look('replay', null);
  await back(player);
  await game.waitForScreen('Game over');
  await back(player);
  await player.choose('records');
  await lookAtEachTab(walk, 'records', 'Records');
}

async function walkExport({ game, player, look }) {
  await player.act('action:export', 'x');
  await look('export', 'Export');
  // A page's export waits for its player, which never arrives here.
  await game.page.route(/replay-player/, () => {});
  await player.choose('html');
  await look('export-name', 'Your name');
  await player.act('action:submit', 'Enter');
  await look('exporting', 'Exporting');
  await player.act('action:stop', 'Escape');
  await game.waitForScreen('Not exported');
  await back(player);
  await player.choose('vgr');
  await game.waitForScreen('Your name');
  await player.act('action:submit', 'Enter');
  await look('exported', 'Exported');
  await player.act('action:back', 'Escape');
  await game.waitForScreen('Export');
  await back(player);
  await game.waitForScreen('Game over');
}

/** A run that starts at a late wave is given a pick for each wave that it skips. */
export async function walkDefeat(walk) {
  await startRun(walk, 'seed=walk&wave=7&difficulty=legend');
  await takeEachPick(walk);
  await standStillUntil(walk, 'Game over');
  await walk.look('defeat', 'Game over');
}

/** Walking, stopping and dashing to and fro pass every lesson but the last, which is the special. */
export async function walkTraining(walk) {
  const { game, player, look } = walk;
  const stride = () => waitTicks(game, TICKS_PER_STRIDE);
  await startRun(walk, 'mode=training&seed=walk');
  await look('lesson', null);
  await setClockSpeed(game, FAST_CLOCK_SPEED);
  const { x: middle } = (await game.read()).arena.player;
  for (let { arena } = await game.read(); arena.wave < LAST_LESSON; { arena } = await game.read()) {
    await player.runWhile(arena.player.x < middle ? 'right' : 'left', stride);
    await player.useControl('dash');
    await stride();
  }
  await game.expect(({ arena }) => arena.player.special).toBeGreaterThanOrEqual(1);
  await player.useControl('special');
  await standStillUntil(walk, 'Training complete');
  await look('training-complete', 'Training complete');
}
