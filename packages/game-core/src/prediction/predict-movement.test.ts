import { GLADIATORS } from '@void-gladiator/content';
import { quantizeView } from '@void-gladiator/protocol';
import { PlayerMovementSchema } from '@void-gladiator/protocol/wire';
import { distance, offsetPoint } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createButtonMasher } from '../rules/testing/button-masher.ts';
import { addHazard } from '../systems/combat/hazards.ts';
import { startHitStop } from '../systems/combat/hit-stop.ts';
import { createEmptyArena, DASH_ACTION, moveStartAction } from '../testing/arena.ts';
import { createCoopArena, createCoopRunAtOffer, killPlayer } from '../testing/coop-arena.ts';
import { captureMovements } from './capture-movement.ts';
import { predictMovement } from './predict-movement.ts';

const AHEAD_TICKS = 10;
const hold = (direction, ticks) => [[moveStartAction(direction)], ...Array(ticks - 1).fill([])];
const HAZARD = { look: 'web', name: 'a test', radius: 30, warnTicks: 3, activeTicks: 4 };

/** Predicts the inputs, then plays them, and expects the same. Returns how far the player went. */
function expectPredicted(arena, inputs) {
  const [player] = arena.state.players;
  const sent = JSON.parse(JSON.stringify(captureMovements(arena.state)[0]));
  expect(PlayerMovementSchema['~standard'].validate(sent).issues).toBeUndefined();
  const dashesBefore = arena.eventsOf('dash').length;
  const { player: predicted, dashStarts } = predictMovement(
    sent,
    quantizeView(arena.view()),
    inputs,
  );
  for (const actions of inputs) arena.tick(...actions);
  expect(distance(predicted, player)).toBe(0);
  expect(predicted).toMatchObject({ facing: player.facing, dashTicks: player.dashTicks });
  expect(dashStarts).toHaveLength(arena.eventsOf('dash').length - dashesBefore);
  return distance(sent, player);
}

function expectRandomKeysPredicted(options) {
  const arena = createEmptyArena(options);
  const mash = createButtonMasher('prediction', 0);
  for (let round = 0; round < 60; round++)
    expectPredicted(arena, Array.from({ length: AHEAD_TICKS }, mash));
  expect(arena.eventsOf('dash').length).toBeGreaterThan(5);
}

test.each(Object.keys(GLADIATORS))("the %s's walking and dashing are predicted", (gladiator) => {
  expectRandomKeysPredicted({ gladiators: [gladiator] });
});

test('upgrades to speed and to the dash are predicted', () => {
  expectRandomKeysPredicted({ build: ['second-wind', 'featherweight', 'razor-wind'] });
});

test('a wall stops the prediction, and it slides around a pillar', () => {
  expect(expectPredicted(createEmptyArena(), hold('left', 60))).toBeLessThan(20);
  const arena = createEmptyArena({ firstWave: 11 });
  const pillar = arena.view().fixtures.find(({ kind }) => kind === 'pillar');
  Object.assign(arena.player, { x: pillar.x - 5, y: pillar.y + 1 });
  expectPredicted(arena, hold('right', 12));
  expect(arena.player.y).toBeGreaterThan(pillar.y + 2);
});

test('standing against a pillar is predicted, though the least overlap slides a player on', () => {
  const arena = createEmptyArena({ firstWave: 11 });
  const pillar = arena.view().fixtures.find(({ kind }) => kind === 'pillar');
  for (let turns = 0; turns < 1; turns += 0.05) {
    Object.assign(arena.player, offsetPoint(pillar, turns, pillar.radius));
    arena.tick();
    expectPredicted(arena, Array(AHEAD_TICKS).fill([]));
  }
});

test.each([
  ['a net', { slowsTo: 0.5 }],
  ['a pull', { pullsUnitsPerSecond: 12 }],
])('%s is predicted from its first tick to its last', (_, effect) => {
  const arena = createEmptyArena();
  addHazard(arena.state.world, { ...HAZARD, ...effect }, { x: 10, y: 20 });
  const free = expectPredicted(createEmptyArena(), hold('right', AHEAD_TICKS));
  expect(expectPredicted(arena, hold('right', AHEAD_TICKS))).toBeLessThan(free - 1);
});

test('the prediction waits out a hit-stop', () => {
  const arena = createEmptyArena();
  startHitStop(arena.state, 6);
  expect(expectPredicted(arena, hold('right', 9))).toBeCloseTo(2);
});

test('a player who is down, or at a pick, neither walks nor dashes', () => {
  const inputs = [...hold('right', 3), [DASH_ACTION], []];
  const arena = createCoopArena();
  killPlayer(arena, arena.players[0]);
  expect(expectPredicted(arena, inputs)).toBe(0);
  expect(expectPredicted(createCoopRunAtOffer(2, 1), inputs)).toBe(0);
});
