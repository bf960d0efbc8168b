import { expect, test } from 'vitest';
import { DASH, emptyArena, hold, release } from '../testing/arena.ts';

test('a dash goes 11 units in five ticks, the way the player last moved', () => {
  const arena = emptyArena();
  arena.tick(hold('down'), release('down'));
  const { y } = arena.player;
  arena.tick(DASH);
  arena.wait(5);
  expect(arena.player.y - y).toBeCloseTo(11);
  arena.wait(5);
  expect(arena.player.y - y).toBeCloseTo(11);
});

test('a dash comes back after 1.1 seconds, however hard it is mashed', () => {
  const arena = emptyArena();
  for (let i = 0; i < 33; i++) arena.tick(DASH);
  expect(arena.seen('dash')).toHaveLength(1);
  arena.tick(DASH);
  expect(arena.seen('dash')).toHaveLength(2);
});

test.each([
  [29, 2],
  [20, 1],
])('a second press %i ticks on makes %i dashes: only a near miss is kept', (ticks, dashes) => {
  const arena = emptyArena();
  arena.tick(DASH);
  arena.wait(ticks);
  arena.tick(DASH);
  arena.wait(30);
  expect(arena.seen('dash')).toHaveLength(dashes);
});

test('a dash through a shot parries it, and feeds the special and Favour', () => {
  const [arena, quiet] = [emptyArena(), emptyArena()];
  arena.enemyShot(30, 20, 0.5);
  arena.tick(DASH);
  arena.wait(9);
  quiet.wait(10);
  expect(arena.shots('enemy')).toEqual([]);
  expect(arena.player.health).toBe(5);
  expect(arena.state.tally.parries).toBe(1);
  expect(arena.player.special - quiet.player.special).toBeCloseTo(0.08);
  expect(arena.state.favour.points).toBeGreaterThan(0);
});

test('a dash passes through an enemy unhurt', () => {
  const arena = emptyArena();
  arena.dummy(25, 20);
  arena.tick(DASH);
  arena.wait(10);
  expect(arena.player).toMatchObject({ health: 5, x: expect.closeTo(31) });
});

test('a second dash, pressed during the first, goes the way that is held by then', () => {
  const arena = emptyArena({ build: ['second-wind'] });
  arena.tick(DASH);
  arena.tick(hold('up'), DASH);
  arena.wait(9);
  expect(arena.player).toMatchObject({ x: expect.closeTo(31), y: expect.closeTo(9) });
});
