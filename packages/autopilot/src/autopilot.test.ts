import { describe, expect, test } from 'vitest';
import { createAutopilot } from './autopilot.ts';
import { EXPERT_SKILL, NOVICE_SKILL } from './skill-levels.ts';

const ME = { x: 39, y: 20, radius: 0.7, speed: 0.67, range: 28, health: 5, maxHealth: 5 };
const EMPTY_ARENA = { sight: null, fixtures: [], enemies: [], shots: [], zones: [], pickups: [] };

function poll(bot, tick, { me = {}, partners = [], ...rest } = {}) {
  const players = [{ ...ME, stance: 'standing', dashes: 0, special: 0, offer: null, ...me }];
  const view = { ...EMPTY_ARENA, tick, players: [...players, ...partners], ...rest };
  return bot.poll('fight', { arena: { view, localPlayer: 0, showing: 'live' }, screen: null })
    .actions;
}

/** Starts a fire under the bot at tick 30, and returns the first tick on which the bot acts. */
function firstMove(name) {
  const bot = createAutopilot(name, 'seed');
  const fire = { id: 9, x: 39.5, y: 20, facing: 0, length: 0, radius: 3, spin: 0 };
  const zones = [{ ...fire, stage: 'active', hostile: true, slows: false }];
  for (let tick = 0; tick < 90; tick++)
    if (poll(bot, tick, tick >= 30 ? { zones } : {}).length > 0) return tick;
  return null;
}

test.each([
  ['novice', NOVICE_SKILL],
  ['expert', EXPERT_SKILL],
])('the %s leaves a fire after its reaction time', (name, skill) => {
  const delay = firstMove(name) - 30;
  expect(delay).toBeGreaterThanOrEqual(skill.reactionTicks);
  expect(delay).toBeLessThan(skill.reactionTicks + skill.decisionIntervalTicks);
});

test.each(['novice', 'expert'])(
  'the %s moves toward a fallen partner, unless the partner has dropped out',
  (name) => {
    const fallen = { ...ME, id: 1, x: 60, stance: 'fallen' };
    const moveTo = (partner) => poll(createAutopilot(name, 'seed'), 0, { partners: [partner] });
    expect(moveTo(fallen)).toEqual([{ type: 'move_start', direction: 'right' }]);
    expect(moveTo({ ...fallen, absent: true })).toEqual([]);
  },
);

test('the idle bot stays in the fire', () => {
  expect(firstMove('idle')).toBeNull();
});

test('the circler turns at a corner', () => {
  const bot = createAutopilot('circler', 'seed');
  expect(poll(bot, 0, { me: { x: 40, y: 5 } })).toEqual([
    { type: 'move_start', direction: 'right' },
  ]);
  expect(poll(bot, 1, { me: { x: 73, y: 5 } })).toEqual([
    { type: 'move_start', direction: 'down' },
    { type: 'move_stop', direction: 'right' },
  ]);
});

describe('the expert', () => {
  const ZONE = { id: 9, facing: 0, length: 0, spin: 0, stage: 'active', hostile: true };

  /** Returns all that the bot does while it is shown the zones of each tick. */
  function watch(ticks, zonesAt) {
    const bot = createAutopilot('expert', 'seed');
    return Array.from({ length: ticks }, (_, tick) =>
      poll(bot, tick, { zones: zonesAt(tick) }),
    ).flat();
  }

  test('steps back from a wall that comes toward it, and not from one that stands still', () => {
    const wallAt = (x) => [{ ...ZONE, x, y: 0, facing: 0.25, length: 40, radius: 1 }];
    expect(watch(13, () => wallAt(32))).toEqual([]);
    expect(watch(13, (tick) => wallAt(26 + tick / 2))).toContainEqual({
      type: 'move_start',
      direction: 'right',
    });
  });

  test('walks against a pull only if it would be dragged into danger', () => {
    const pull = { ...ZONE, x: 55, y: 20, radius: 44, slows: true, pull: 0.4 };
    const fire = { ...ZONE, id: 10, x: 55, y: 20, radius: 13 };
    expect(watch(9, () => [pull])).toEqual([]);
    expect(watch(9, () => [fire])).toEqual([]);
    expect(watch(9, () => [pull, fire])).not.toEqual([]);
  });
});

const firstSteps = (scene) =>
  poll(createAutopilot('expert', 'seed'), 0, scene)
    .filter(({ type }) => type === 'move_start')
    .map(({ direction }) => direction);

test('a bot fetches a near coin but not a far one, and a gift before either', () => {
  const coinAt = (x) => ({ look: 'coin', x, y: 20 });
  expect(firstSteps({ pickups: [coinAt(75), coinAt(30)] })).toEqual(['left']);
  expect(firstSteps({ pickups: [coinAt(75)] })).toEqual([]);
  expect(firstSteps({ pickups: [coinAt(30), { look: 'heart', x: 70, y: 20 }] })).toEqual(['right']);
});

test('a bot leaves a coin that lies in a fire', () => {
  const fire = { x: 33, y: 20, facing: 0, length: 0, radius: 4, spin: 0 };
  const zones = [{ ...fire, stage: 'active', hostile: true, slows: false }];
  expect(firstSteps({ pickups: [{ look: 'coin', x: 33, y: 20 }], zones })).not.toContain('left');
});

test('a bot with a short range closes in where one with a long range backs away', () => {
  const enemy = { id: 5, x: 51, y: 20, radius: 1, rank: 'common', partOf: null, wardedBy: null };
  expect(firstSteps({ enemies: [enemy], me: { range: 9 } })).toContain('right');
  expect(firstSteps({ enemies: [enemy] })).toContain('left');
});
