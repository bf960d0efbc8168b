import { expect, test } from 'vitest';
import { createGhostFollower } from './ghost-follower.ts';
import { into, recordSitting, toRun } from './testing/record-run.ts';

const follow = (run, views) => views.map(createGhostFollower(run));
const fightOf = (views, wave) =>
  views.filter(({ phase, hud }) => phase === 'fight' && hud.wave === wave);
const statusesOf = (moments) =>
  moments.map(({ status }) => status).filter((status, index, all) => status !== all[index - 1]);

/** Follows the racer, and returns the ghost's moments during one of the racer's waves. */
const duringWave = (run, { views }, wave) =>
  follow(run, views).filter((_, index) => fightOf([views[index]], wave).length > 0);

/** Checks the figure against the ghost's own Views of that wave, tick by tick. */
function expectInStep(moments, ghostViews, ticks = 150) {
  for (let tick = 1; tick < ticks; tick++) {
    const { x, y } = ghostViews[tick].players[0];
    const { figure } = moments[tick];
    expect(Math.hypot(figure.x - x, figure.y - y)).toBeLessThan(0.05);
  }
}

const expert = recordSitting(into(3, 200), { picksAfter: 400 });
const idler = recordSitting(() => false, { bot: null });
const novice = recordSitting(into(4, 100), { bot: 'novice', picksAfter: 7 });

test('a run is level with its own ghost on every tick, however long the picks took', () => {
  const withQuickPicks = expert.views
    .filter(({ phase, tick }) => phase === 'fight' || tick % 100 === 0)
    .map((view, tick) => ({ ...view, tick }));
  const moments = follow(toRun(expert), withQuickPicks);
  expect(withQuickPicks.at(-1).hud.score).toBeGreaterThan(1000);
  expect(new Set(moments.map(({ scoreGap }) => scoreGap))).toEqual(new Set([0]));
});

test('each of the racer’s waves starts the ghost’s same wave', () => {
  for (const wave of [1, 2, 3]) {
    const moments = duringWave(toRun(expert), novice, wave);
    const [ghostViews, ownViews] = [fightOf(expert.views, wave), fightOf(novice.views, wave)];
    expectInStep(moments, ghostViews);
    expect(moments[190].scoreGap).toBe(ownViews[190].hud.score - ghostViews[190].hud.score);
  }
});

test('the ghost stands still while the racer’s tick does', () => {
  const follower = createGhostFollower(toRun(expert));
  const moving = novice.views.slice(0, 100).map(follower);
  for (let tick = 0; tick < 50; tick++) expect(follower(novice.views[99])).toEqual(moving[99]);
});

test('a ghost that clears its wave first fades out, and fades in at the next', () => {
  const moments = duringWave(toRun(expert), idler, 1);
  expect(statusesOf(moments)).toEqual(['fighting', 'cleared']);
  const cleared = moments.findIndex(({ status }) => status === 'cleared');
  expect(moments[cleared + 14].figure.opacity).toBeCloseTo(0.5);
  expect(moments[cleared + 30].figure).toBe(null);

  const next = duringWave(toRun(expert), novice, 2);
  expect(next[0].figure.opacity).toBeLessThan(0.1);
  expect(next[20]).toMatchObject({ status: 'fighting', figure: { opacity: 1 } });
});

test('a ghost that falls lies down and fades, and its score then stands', () => {
  const { wave, score } = idler.match.summary();
  const last = idler.views.at(-1);
  const later = (ticks, changes) => ({
    ...last,
    phase: 'fight',
    tick: last.tick + ticks,
    ...changes,
  });
  const views = [
    ...idler.views.slice(0, -1),
    ...Array.from({ length: 100 }, (_, ticks) => later(ticks)),
    later(100, { hud: { ...last.hud, wave: wave + 1, score: score + 50 } }),
  ];
  const moments = follow(toRun(idler), views);
  const fall = moments.findIndex(({ status }) => status === 'fell');
  expect(moments[fall + 30].figure).toMatchObject({ pose: 'fallen', opacity: 1 });
  expect(moments.at(-2)).toEqual({ status: 'fell', figure: null, scoreGap: 0 });
  expect(moments.at(-1)).toEqual({ status: 'fell', figure: null, scoreGap: 50 });
});

const leftInWave2 = recordSitting(into(2, 100));
const continued = recordSitting(into(3, 200), {
  checkpoint: leftInWave2.match.checkpoint(),
  bot: 'novice',
});

test('sittings are one ghost, and a wave that was played again uses its later attempt', () => {
  const run = toRun(leftInWave2, continued);
  expectInStep(duringWave(run, novice, 1), fightOf(leftInWave2.views, 1));
  expectInStep(duringWave(run, novice, 2), fightOf(continued.views, 2));
  expectInStep(duringWave(run, novice, 3), fightOf(continued.views, 3));
});

test('a sitting that was continued at a pick leaves the wave before it to the earlier one', () => {
  const first = recordSitting(({ phase }) => phase === 'choice');
  const second = recordSitting(into(2, 200), {
    checkpoint: first.match.checkpoint(),
    picksAfter: 50,
  });
  expectInStep(duringWave(toRun(first, second), novice, 1), fightOf(first.views, 1));
  expectInStep(duringWave(toRun(first, second), novice, 2), fightOf(second.views, 2));
});

test('a racer who continues a saved run is in step too', () => {
  expectInStep(duringWave(toRun(expert), continued, 2), fightOf(expert.views, 2));
});

test('a file with only a later sitting has no ghost and no gap before it', () => {
  const [moment] = duringWave(toRun(continued), novice, 1);
  expect(moment).toEqual({ status: 'absent', figure: null, scoreGap: null });
  expectInStep(duringWave(toRun(continued), novice, 2), fightOf(continued.views, 2));
});

test.for([
  ['cut off', (lines, at) => lines.slice(0, at)],
  ['damaged', (lines, at) => lines.with(at, '["d","damaged"]')],
])('a ghost that is %s goes as far as its frames do', ([, spoil]) => {
  const lines = expert.text.split('\n');
  const at = lines.indexOf('["m","wave",2]') + 101;
  const run = toRun({ text: spoil(lines, at).join('\n') });
  const moments = follow(run, novice.views);
  expect(statusesOf(moments).slice(-2)).toEqual(['fighting', 'cut off']);
  const ghostScore = fightOf(expert.views, 2)[100].hud.score;
  expect(moments.at(-1).scoreGap).toBe(novice.views.at(-1).hud.score - ghostScore);
  expectInStep(duringWave(run, novice, 2), fightOf(expert.views, 2), 99);
});

test('a tick decodes only the frame that it shows', () => {
  const run = toRun(expert);
  const [sitting] = run.sittings;
  const { viewAt } = sitting;
  const asked = [];
  const follower = createGhostFollower(run);
  sitting.viewAt = (index) => (asked.push(index), viewAt(index));
  const views = novice.views.filter(({ hud }) => hud.wave < 3);
  views.forEach(follower);
  expect(asked).toHaveLength(views.length);
  const seeks = asked.filter(
    (index, tick) => tick > 0 && ![0, 1].includes(index - asked[tick - 1]),
  );
  expect(seeks).toHaveLength(2);
});
