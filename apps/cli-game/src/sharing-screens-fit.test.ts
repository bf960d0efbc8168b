// Share, the calendar and the screens that lead to them, painted at 80×24: nothing is cut off.
import { createServices } from '@void-gladiator/client';
import { openShare } from '@void-gladiator/client/internals';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { createDailyRunOptions, DEFAULT_RUN, EDICTS } from '@void-gladiator/content';
import { createGameOverScene, createMatch } from '@void-gladiator/game-core';
import { createRecordsScene } from '@void-gladiator/menus';
import { createDailyTab } from '@void-gladiator/menus/daily';
import { driveScene } from '@void-gladiator/ui/testing';
import { describe, expect, test } from 'vitest';
import { cardsOfEachSchool, paintRows, regionAt, viewWith } from './testing/staged-screens.ts';

describe.each(['unicode', 'ascii'])('in %s', (glyphs) => {
  const paint = (frame) => paintRows(frame, 80, 24, { glyphs });

  test('Share shows the longest result, its legend and every note', () => {
    const clipboard = { copy: async () => 'failed', requirement: 'A need.', printOnExit() {} };
    const scene = openShare(createServices(createMemoryPlatform({ clipboard })), {
      runId: 'run',
      options: { ...DEFAULT_RUN, seed: '剣'.repeat(64), rank: 10, practice: true },
      summary: { outcome: 'won', score: 12345678, wave: 99, killedBy: 'x', masteries: ['storm'] },
      slowed: true,
      continued: true,
    });
    const shown = paint(scene.project()).join('\n');
    expect(shown).toMatch(/Void Gladiator[^]*Endless[^]*pool[^]*all[^]*a boss[^]*A need/);
    expect(shown).toMatch(/printed[^]*not known[^]*Back/);
  });

  test('the calendar shows a month of six weeks, and a click finds each day', () => {
    const tries = [
      { day: '2026-08-31', score: 1234567, wave: 29, marks: ['late', 'slowed'] },
      { day: '2026-08-30', score: 9, wave: 30, marks: ['won'] },
      { day: '2026-08-29', score: 9, wave: 3, marks: [] },
    ];
    const tab = createDailyTab({ today: '2026-08-31', tries, streaks: { current: 2, longest: 9 } });
    const tabs = [{ label: 'Daily', ...tab }];
    const records = driveScene(
      createRecordsScene({ bests: [], results: [] }, new Set(), undefined, tabs),
    );
    records.click('tab:Daily');
    const rows = paint(records.frame());
    const shown = rows.join('\n');
    expect(shown).toMatch(glyphs === 'ascii' ? /29\+ +30\*[^]*\[31o]/ : /29● +30★[^]*\[31○]/);
    expect(shown).toMatch(/August 2026[^]*1,234,567[^]*slowed[^]*Late[^]*Retry.*Back/);
    const row = rows.findIndex((each) => / 17 +18 /.test(each));
    expect(regionAt(rows[row].indexOf(' 18 ') + 1, row)).toBe('day:2026-08-18');
  });

  test('the Daily’s game over has its try, a race and the career’s news after a long run', () => {
    const options = createDailyRunOptions('2026-08-31');
    const build = cardsOfEachSchool(5);
    const view = viewWith({ build });
    view.hud.edicts = Object.values(EDICTS)
      .slice(0, 3)
      .map(({ words }) => words);
    const damage = [Object.fromEntries(build.map((id, index) => [id, 100 - index]))];
    const actions = Object.entries({ Share: 'key:t', Export: 'key:x', Race: 'key:g' }).map(
      ([label, key]) => ({ name: label, keys: [key], label, run: () => [] }),
    );
    const scene = createGameOverScene(
      {
        runId: 'run',
        options,
        summary: { ...createMatch(options).summary(), damage, favourChart: [1, 8, 3] },
        view,
        records: {},
        notices: [],
        dailyTry: 'Retry 12 · played late · 100-day streak',
        isRetryLate: () => true,
        race: { text: 'You beat the ghost', isWon: true },
        career: {
          earned: [1, 2, 3].map((number) => ({ name: `Feat ${number}`, reward: 'New trim' })),
          nextGoal: { name: 'Goal', text: 'Do it again.', reward: 'New trim', progress: '' },
        },
      },
      actions,
    );
    expect(paint(scene.project()).join('\n')).toMatch(
      /the ghost[^]*Retry 12.*100-day streak[^]*Feat 3[^]*Do it again[^]*Retry \(late\).*Watch.*Share.*Export.*Race.*Title/,
    );
  });
});
