import { MODES, WAVE } from '@void-gladiator/content';
import { distance, copyPoint } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { DASH_ACTION, createEmptyArena, moveStartAction, healthLost } from '../../testing/arena.ts';

/** Returns an arena with the player just left of a pillar, and that pillar. */
function arenaWithPillar() {
  const arena = createEmptyArena({ firstWave: WAVE.perAct + 1 });
  const [pillar] = arena.view().fixtures;
  Object.assign(arena.player, { x: pillar.x - 5, y: pillar.y });
  return [arena, pillar];
}

test('a pillar stops the shots of both sides', () => {
  const [arena, { x, y }] = arenaWithPillar();
  const dummy = arena.dummy(x + 10, y);
  arena.enemyShot(x + 6, y, 0.5);
  arena.shoot();
  arena.wait(20);
  expect([
    healthLost(dummy),
    arena.eventsOf('hurt').length,
    arena.eventsOf('spark').length,
  ]).toEqual([0, 0, 2]);
});

test('a gladiator slides round a pillar, and dashes over it', () => {
  const [arena, pillar] = arenaWithPillar();
  arena.tick(moveStartAction('right'));
  arena.until(() => {
    expect(distance(arena.player, pillar)).toBeGreaterThan(pillar.radius);
    return arena.player.x > pillar.x + 5;
  }, 60);

  const [again] = arenaWithPillar();
  again.tick(DASH_ACTION);
  again.wait(6);
  expect(again.player.x).toBeGreaterThan(pillar.x + pillar.radius);
  expect(again.player.y).toBeCloseTo(pillar.y);
});

test.each(['mite', 'scutum', 'hydra'])('a pillar does not keep a %s from the player', (kind) => {
  const [arena, { x, y }] = arenaWithPillar();
  arena.enemy(kind, x + 8, y, { sideBias: 0 });
  arena.until(() => arena.eventsOf('hurt').length > 0, 300);
});

test('the vents erupt in turn, and then repeat', () => {
  const firstWave = 2 * WAVE.perAct + 1;
  const arena = createEmptyArena({ firstWave });
  const { fixtures, eruption } = MODES.campaign.getWaveSpec(firstWave).map;
  for (const vent of [...fixtures, fixtures[0]]) {
    arena.player.invulnerableTicks = 999;
    arena.wait(eruption.everyTicks);
    expect(arena.view().zones.at(-1)).toMatchObject({ ...copyPoint(vent), stage: 'warning' });
  }
});
