import { expect, test } from 'vitest';
import { moveStartAction } from '../../testing/arena.ts';
import {
  killPlayer,
  leaveCommand,
  createCoopArena,
  rejoinCommand,
} from '../../testing/coop-arena.ts';
import { findNearestPlayer } from '../enemies/ai.ts';

test('a player who rejoins keeps their position and build, with no key held', () => {
  const arena = createCoopArena(2, { firstWave: 7 });
  arena.tick({ ...moveStartAction('down'), player: 1 });
  const { x, y, health, build } = arena.view().players[1];
  expect(build).not.toEqual([]);
  arena.tick(leaveCommand(1));
  expect(arena.view().players[1].absent).toBe(true);
  arena.tick(rejoinCommand(1));
  arena.wait(5);
  expect(arena.view().players[1]).toMatchObject({ x, y, health, build, stance: 'safe' });
  expect(arena.view().players[1].absent).toBeUndefined();
});

test('a disconnected player is not targeted or hurt, and does not fire', () => {
  const arena = createCoopArena();
  const [host, guest] = arena.players;
  guest.intent.autoFire = true;
  arena.tick(leaveCommand(1));
  const enemy = arena.dummy(guest.x + 1, guest.y);
  arena.enemyShot(guest.x, guest.y - 1, 0.25);
  arena.wait(30);
  expect(findNearestPlayer(arena.state, enemy)).toBe(host);
  expect([...arena.eventsOf('hurt'), ...arena.eventsOf('fire')]).toEqual([]);
});

test('marking a connected player present gives no invulnerability', () => {
  const arena = createCoopArena();
  arena.tick(rejoinCommand(1));
  expect(arena.view().players[1].stance).toBe('standing');
});

test('a disconnected player does not keep a lost run alive', () => {
  const arena = createCoopArena();
  arena.tick(leaveCommand(1));
  killPlayer(arena, arena.players[0]);
  expect(arena.state.wave.stage).toBe('ending');
});

test('a run that everyone has left ends, and blames no enemy', () => {
  const arena = createCoopArena();
  arena.tick(leaveCommand(0), leaveCommand(1));
  expect(arena.view().hud.banner).toMatchObject({ kind: 'defeat', detail: '' });
});
