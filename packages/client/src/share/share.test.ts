import { createDailyRunOptions, DEFAULT_RUN, listUnlockableCards } from '@void-gladiator/content';
import { createMemoryDisk, createRunRecord } from '@void-gladiator/persistence/testing';
import { expect, test, vi } from 'vitest';
import { openGame } from '../testing/router-driver.ts';
import { openRecordShare, openShare } from './open-share.ts';

const SHARE_KEY = { type: 'key', key: 't' };
const start = (options) => ({ type: 'start_run', options: { ...DEFAULT_RUN, ...options } });
const isGameOver = ({ screen }) => screen?.title === 'Game over';

async function press(game, command) {
  for (let tick = 0; tick < 20; tick++) game.send();
  game.send(command);
  await vi.dynamicImportSettled();
  return game.platform.copiedText;
}

function endAndShare(game) {
  game.router.handle({ type: 'finish_run' });
  return press(game, SHARE_KEY);
}

/** Shares a result that has no replay. */
async function shareResult(options, summary, overrides) {
  const { services, platform } = openGame({ type: 'show_title' }, undefined, overrides);
  const scene = openShare(services, {
    runId: 'run',
    options: { ...DEFAULT_RUN, seed: 'ember', ...options },
    summary: { outcome: 'fell', score: 1200, wave: 1, ticks: 9, killedBy: 'a Mite', ...summary },
  });
  await vi.dynamicImportSettled();
  return { scene, text: platform.copiedText, shown: () => JSON.stringify(scene.project().screen) };
}

test('Share copies a run’s result, with the waves in which it was hurt, and Records gives the same', async () => {
  const game = openGame(start({ seed: 'ember', lockedCards: listUnlockableCards() }));
  const marks = [];
  game.playUntil((frame) => {
    const { hud, events } = frame.arena.view;
    marks[hud.wave - 1] ??= '🟩';
    if (events.some(({ type }) => type === 'hurt')) marks[hud.wave - 1] = '🟨';
    return isGameOver(frame);
  });
  const { score, wave } = game.frame().arena.view.hud;
  const text = await press(game, SHARE_KEY);
  expect(text.split('\n')).toEqual([
    'Void Gladiator · Campaign · Seed ember',
    'Secutor · Gladiator difficulty',
    `${score.toLocaleString('en-US')} points · fell in wave ${wave}`,
    `${marks.slice(0, -1).join('')}🟥`,
    'void-gladiator play --seed ember --gladiator secutor --difficulty gladiator --pool starter',
  ]);
  expect(text).toMatch(/🟨/);
  expect(game.text()).toContain('Copied.');

  game.platform.copiedText = null;
  game.router.handle({ type: 'show_title' });
  game.click('records');
  await vi.dynamicImportSettled();
  expect(await press(game, { type: 'key', key: 't' })).toBe(text);
});

test('a run that was slowed and continued says so, and keeps the hit before it was left', async () => {
  const disk = createMemoryDisk();
  const first = openGame(start({ seed: 'ember' }), disk);
  first.setSpeed(50);
  first.playUntil(({ arena }) => arena.view.events.some(({ type }) => type === 'hurt'));
  const { wave } = first.frame().arena.view.hud;
  first.runs.leave();
  const game = openGame({ type: 'continue_run', id: first.saved()[0].id }, disk);
  game.playUntil(({ arena }) => arena.view.hud.wave > wave);
  const [, , figures, marks] = (await endAndShare(game)).split('\n');
  expect(figures).toContain(`left in wave ${wave + 1} · slowed · continued`);
  expect(marks).toBe(`${'🟩'.repeat(wave - 1)}🟨⬜`);
});

test('a Daily gives its day, its try and the streak, and in a browser a link', async () => {
  const links = { toUrl: (fragment) => `https://example.org/#${fragment}` };
  const game = openGame(start(createDailyRunOptions('2026-03-01')), undefined, { links });
  expect(await endAndShare(game)).toMatch(
    /^Void Gladiator · Daily 2026-03-01\n\w+ · First try · 1-day streak\n[^]*\nhttps:\/\/example.org\/#day=2026-03-01$/,
  );
  game.router.handle(start(createDailyRunOptions('2026-02-01')));
  expect(await endAndShare(game)).toMatch(/\n\w+ · First try · played late\n/);
});

test.each([
  ['http://127.0.0.1:47880/', true],
  ['https://example.org/', false],
])('a link from %s is said to open only on this computer: %s', async (address, isLocal) => {
  const links = { toUrl: (fragment) => `${address}#${fragment}` };
  const game = openGame(start(createDailyRunOptions('2026-03-01')), undefined, { links });
  await endAndShare(game);
  expect(game.text().includes('only on this computer')).toBe(isLocal);
});

test.each([
  [{ rank: 3, practice: true }, {}, 'Rank III\n1,200 points · fell in wave 1 · practice\n'],
  [{ firstWave: 9 }, { wave: 9 }, 'fell in wave 9 · practice from wave 9\n'],
  [{}, { outcome: 'won', wave: 30, killedBy: null }, 'won all 30 waves'],
  [{}, { outcome: 'won', wave: 33 }, 'won, then fell in wave 33'],
  [{ mode: 'blitz' }, { outcome: 'won', wave: 7, killedBy: null }, 'still standing in wave 7'],
  [{}, { masteries: ['storm', 'flame'] }, '\nMasteries: Storm and Flame\n'],
])('a run with %j and %j says so', async (options, summary, words) => {
  expect((await shareResult(options, summary)).text).toContain(words);
});

test.each([
  'a\x1b]52;c;x\x07',
  'a\nrm -r b',
  'a\x9b2J',
  'a\u202eb',
  ' a',
  'x'.repeat(65),
  '\ud83d',
])('the seed %j of an old run stays text, and gets no command', async (seed) => {
  const { text, shown } = await shareResult({ seed });
  expect(text.split('\n')).toHaveLength(4);
  expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]|void-gladiator play/u);
  expect(shown()).toContain('cannot be typed');
});

test.each([{ mode: 'constructor' }, { gladiator: 'lancer' }, { pool: 'fffffffffff' }])(
  'a record with %j, which this release lacks, gets no command',
  async (fields) => {
    const { services, platform } = openGame({ type: 'show_title' });
    const known = { gladiator: 'secutor', difficulty: 'legend' };
    openRecordShare(services, createRunRecord('run', { ...known, ...fields }));
    expect(platform.copiedText).toMatch(/fell in wave 2\n🟦🟥$/);
  },
);

test('the screen says when the copy fails, and what became of the share sheet', async () => {
  const answers = ['cancelled', 'failed', 'shared'];
  const share = vi.fn(async () => answers.shift());
  const clipboard = { copy: async () => 'failed', share };
  const { scene, shown } = await shareResult({}, {}, { clipboard });
  for (const status of ['Not copied', 'Not shared', 'Shared.']) {
    scene.update({ ui: [{ type: 'step', direction: 'up' }] });
    await vi.dynamicImportSettled();
    expect(shown()).toContain(status);
  }
  expect(share).toHaveBeenCalledWith(expect.stringContaining('--seed ember'));
});

test('Training has no Share', () => {
  const game = openGame(start({ mode: 'training', seed: 'ember' }));
  game.router.handle({ type: 'finish_run' });
  expect(game.text()).toContain('Watch');
  expect(game.text()).not.toContain('Share');
});
