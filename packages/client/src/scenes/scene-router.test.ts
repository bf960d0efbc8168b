import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { expect, test, vi } from 'vitest';
import { openGame } from '../testing/router-driver.ts';

const startRun = (options = {}) => ({
  type: 'start_run',
  options: { ...DEFAULT_RUN, seed: 'sand', ...options },
});

const hasScored = ({ arena }) => arena.view.hud.score > 0;
const isGameOver = ({ screen }) => screen?.title === 'Game over';

test('a death is stored once, and its score is then the best on the title', () => {
  const { router, runs, frame, playUntil, stored } = openGame(startRun());
  playUntil(isGameOver);
  const { score } = frame().arena.view.hud;
  router.handle({ type: 'show_title' });
  runs.end();
  expect(stored()).toMatchObject([{ outcome: 'fell', seed: 'sand', score }]);
  expect(JSON.stringify(frame().screen)).toContain(score.toLocaleString('en-US'));
});

test.each([
  ['the title', ({ router }) => router.handle({ type: 'show_title' })],
  ['a new run', ({ router }) => router.handle(startRun({ seed: 'other' }))],
  ['the shell', ({ runs }) => runs.leave()],
])('a run that is left for %s is stored as quit', (_, leave) => {
  const played = openGame(startRun());
  played.playUntil(hasScored);
  leave(played);
  expect(played.stored()).toMatchObject([{ outcome: 'quit', seed: 'sand' }]);
});

test('a run that is left with no score in its first wave is not stored', () => {
  const { runs, stored } = openGame(startRun());
  runs.end();
  expect(stored()).toEqual([]);
});

test('practice is not stored', () => {
  const { playUntil, stored } = openGame(startRun({ firstWave: 3 }));
  playUntil(isGameOver);
  expect(stored()).toEqual([]);
});

test('runs with no seed get fresh ones', () => {
  const { runs } = openGame({ type: 'show_title' });
  const seeds = [1, 2, 3].map(() => runs.start({ ...DEFAULT_RUN, seed: null }).options.seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
});

test('a run is slowed if any of it was fought below full speed, and only then', () => {
  const { router, runs, send, setSpeed, playUntil, stored } = openGame(startRun());
  setSpeed(70);
  send();
  setSpeed(100);
  playUntil(hasScored);
  router.handle(startRun());
  playUntil(hasScored);
  send({ type: 'back' });
  setSpeed(70);
  send();
  runs.end();
  expect(stored().map(({ slowed }) => slowed)).toEqual([false, true]);
});

test('the Codex opens over a paused run, knows its enemies, and leaves it as it was', () => {
  const { router, send, click, frame, text, playUntil } = openGame(startRun());
  playUntil(hasScored);
  send({ type: 'back' });
  const paused = frame();
  router.handle({ type: 'open', screen: 'codex' });
  click('tab:Enemies');
  expect(text()).toContain('Mite');
  expect(text()).not.toContain('Colossus');
  send({ type: 'cancel' });
  expect(frame()).toEqual(paused);
});

test.each([{ mode: 'training' }, { firstWave: 3 }])(
  'after %j the title no longer suggests Training, and the Codex remembers who was met',
  (options) => {
    const disk = createMemoryDisk();
    expect(openGame({ type: 'show_title' }, disk).text()).toContain('Training takes a minute');
    const first = openGame({ type: 'show_title' }, disk);
    const match = first.runs.start(startRun(options).options);
    for (let tick = 0; tick < 3000 && match.summary().met.length === 0; tick++) {
      const type = tick % 40 < 20 ? 'move_start' : 'move_stop';
      match.advance([{ type, direction: tick % 80 < 40 ? 'left' : 'right', player: 0 }]);
    }
    first.runs.end();

    const next = openGame({ type: 'show_title' }, disk);
    expect(next.text()).not.toContain('Training takes a minute');
    expect(next.runs.enemiesMet()).toEqual(match.summary().met);
  },
);

test('the title offers the last choice again, but not a Daily’s gladiator', () => {
  const disk = createMemoryDisk();
  const first = openGame(startRun({ gladiators: ['thraex'], difficulty: 'legend' }), disk);
  first.playUntil(hasScored);
  first.router.handle(startRun({ mode: 'daily' }));
  first.playUntil(hasScored);
  first.router.handle({ type: 'show_title' });
  expect(first.text()).toMatch(/Thraex.*Legend/);
  expect(openGame({ type: 'show_title' }, disk).text()).toMatch(/Thraex.*Legend/);
});

/** Opens the title, and waits for the fight behind it to start. */
function openTitleWithDemo() {
  const game = openGame({ type: 'show_title' });
  game.send();
  game.send();
  return game;
}

test('the bot behind the title scores, and sets no record', () => {
  const { runs, playUntil, stored } = openTitleWithDemo();
  playUntil(hasScored);
  runs.end();
  expect([stored(), runs.enemiesMet()]).toEqual([[], []]);
});

test.each([{ motion: 'reduced' }, { effects: 'light' }])('with %j the title is still', (choice) => {
  const { settings, send, frame } = openTitleWithDemo();
  settings.change({ ...settings.current(), ...choice });
  const before = frame();
  send();
  expect(frame()).toEqual(before);
});

test('keys that follow the opening of a screen in the same tick go to that screen', () => {
  const { send, click, text } = openGame({ type: 'show_title' });
  click('settings');
  send({ type: 'confirm' }, { type: 'step', direction: 'down' }, { type: 'confirm' });
  expect(text()).toContain('Press the key for Move left');
});

test('every page of Settings keeps the arena behind it', () => {
  const { click, frame } = openTitleWithDemo();
  click('settings');
  const { arena } = frame();
  click('keys');
  expect(arena.showing).toBe('backdrop');
  expect([frame().screen.title, frame().arena]).toEqual(['Keys', arena]);
});

test('Settings lists only the settings that apply to the platform', () => {
  const { click, text } = openGame({ type: 'show_title' }, undefined, { settingNames: ['motion'] });
  click('settings');
  expect(text()).toContain('Motion');
  expect(text()).not.toContain('Glyphs');
});

test('closing a scene that is the whole program quits', async () => {
  const { router, platform, send } = openGame({ type: 'show_title' });
  await router.start({ type: 'single', scene: { update: () => [{ type: 'close' }] } });
  expect(platform.exit).toBeNull();
  send();
  expect(platform.exit).toMatchObject({ error: undefined });
});

test('keys that follow the closing of a screen in the same tick do not reach the one below', async () => {
  const { send, click, platform, text } = openGame({ type: 'show_title' });
  click('records');
  await vi.dynamicImportSettled();
  send({ type: 'cancel' }, { type: 'quit' });
  send();
  expect(text()).toContain('Fight');
  expect(platform.exit).toBeNull();
});
