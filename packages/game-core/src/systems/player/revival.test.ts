import { REVIVAL } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { killPlayer, leaveCommand, createCoopArena } from '../../testing/coop-arena.ts';

function partyWithOneFallen(gap) {
  const arena = createCoopArena();
  const [partner, fallen] = arena.players;
  killPlayer(arena, fallen);
  partner.x = fallen.x - gap;
  return { arena, partner, fallen, revival: () => arena.view().players[1].revival };
}

test('a partner standing close revives a fallen player, who is safe for a while', () => {
  const { arena, fallen, revival } = partyWithOneFallen(REVIVAL.reach);
  arena.wait(REVIVAL.ticks / 2);
  expect(revival()).toBe(0.5);
  expect(arena.until(() => fallen.health > 0)).toBe(REVIVAL.ticks / 2);
  expect(arena.view().players[1]).toMatchObject({ health: REVIVAL.health, stance: 'safe' });
  expect(revival()).toBeUndefined();
  expect(arena.eventsOf('revive')).toMatchObject([{ player: 1 }]);
});

test('a partner out of reach revives no one, and the fight goes on', () => {
  const { arena, fallen } = partyWithOneFallen(REVIVAL.reach + 0.1);
  arena.wait(REVIVAL.ticks * 2);
  expect(fallen.health).toBe(0);
  expect(arena.state.wave.stage).toBe('fighting');
});

test('revival progress drains while the partner is away', () => {
  const { arena, partner, revival } = partyWithOneFallen(1);
  arena.wait(20);
  partner.x = 5;
  arena.wait(5);
  expect(revival()).toBe(15 / REVIVAL.ticks);
});

test('fallen and disconnected players revive no one', () => {
  const arena = createCoopArena(4);
  const [, first, second, absent] = arena.players;
  killPlayer(arena, first);
  killPlayer(arena, second);
  arena.tick(leaveCommand(3));
  second.x = absent.x = first.x;
  arena.wait(REVIVAL.ticks * 2);
  expect(arena.eventsOf('revive')).toEqual([]);
});

test("the wave's end revives fallen players, connected or not", () => {
  const arena = createCoopArena(3);
  killPlayer(arena, arena.players[1]);
  killPlayer(arena, arena.players[2]);
  arena.state.wave.spawnQueue = [];
  arena.tick(leaveCommand(2));
  expect(arena.players.map(({ health }) => health)).toEqual([5, REVIVAL.health, REVIVAL.health]);
});

test('the run is lost when the last gladiator falls', () => {
  const { arena, partner } = partyWithOneFallen(20);
  killPlayer(arena, partner);
  arena.until(() => arena.view().phase === 'over');
  expect(arena.state.tally.outcome).toBe('fell');
});
