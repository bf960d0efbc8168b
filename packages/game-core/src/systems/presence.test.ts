import { expect, test } from 'vitest';
import { hold } from '../testing/arena.ts';
import { fell, leave, party, rejoin } from '../testing/party.ts';
import { preyOf } from './enemy-routine.ts';

test('someone who drops out comes back to their place and build, with no key held', () => {
  const arena = party(2, { firstWave: 7 });
  arena.tick({ ...hold('down'), player: 1 });
  const { x, y, health, build } = arena.view().players[1];
  expect(build).not.toEqual([]);
  arena.tick(leave(1));
  expect(arena.view().players[1].absent).toBe(true);
  arena.tick(rejoin(1));
  arena.wait(5);
  expect(arena.view().players[1]).toMatchObject({ x, y, health, build, stance: 'safe' });
  expect(arena.view().players[1].absent).toBeUndefined();
});

test('the absent are not hunted or hurt, and do not fire', () => {
  const arena = party();
  const [host, guest] = arena.players;
  guest.intent.autoFire = true;
  arena.tick(leave(1));
  const enemy = arena.dummy(guest.x + 1, guest.y);
  arena.enemyShot(guest.x, guest.y - 1, 0.25);
  arena.wait(30);
  expect(preyOf(arena.state, enemy)).toBe(host);
  expect([...arena.seen('hurt'), ...arena.seen('fire')]).toEqual([]);
});

test('to be called present again earns no safety', () => {
  const arena = party();
  arena.tick(rejoin(1));
  expect(arena.view().players[1].stance).toBe('standing');
});

test('the absent do not keep a lost run alive', () => {
  const arena = party();
  arena.tick(leave(1));
  fell(arena, arena.players[0]);
  expect(arena.state.wave.stage).toBe('ending');
});

test('a run that everyone has left ends, and blames no enemy', () => {
  const arena = party();
  arena.tick(leave(0), leave(1));
  expect(arena.view().hud.banner).toMatchObject({ kind: 'defeat', detail: '' });
});
