import { REVIVAL } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { fell, leave, party } from '../testing/party.ts';

function withOneDown(gap) {
  const arena = party();
  const [partner, fallen] = arena.players;
  fell(arena, fallen);
  partner.x = fallen.x - gap;
  return { arena, partner, fallen, revival: () => arena.view().players[1].revival };
}

test('a partner standing close revives the fallen, who is safe for a while', () => {
  const { arena, fallen, revival } = withOneDown(REVIVAL.reach);
  arena.wait(REVIVAL.ticks / 2);
  expect(revival()).toBe(0.5);
  expect(arena.until(() => fallen.health > 0)).toBe(REVIVAL.ticks / 2);
  expect(arena.view().players[1]).toMatchObject({ health: REVIVAL.health, stance: 'safe' });
  expect(revival()).toBeUndefined();
  expect(arena.seen('revive')).toMatchObject([{ player: 1 }]);
});

test('a partner out of reach revives no one, and the fight goes on', () => {
  const { arena, fallen } = withOneDown(REVIVAL.reach + 0.1);
  arena.wait(REVIVAL.ticks * 2);
  expect(fallen.health).toBe(0);
  expect(arena.state.wave.stage).toBe('fighting');
});

test('progress ebbs while the partner is away', () => {
  const { arena, partner, revival } = withOneDown(1);
  arena.wait(20);
  partner.x = 5;
  arena.wait(5);
  expect(revival()).toBe(15 / REVIVAL.ticks);
});

test('neither the fallen nor the absent revive anyone', () => {
  const arena = party(4);
  const [, first, second, absent] = arena.players;
  fell(arena, first);
  fell(arena, second);
  arena.tick(leave(3));
  second.x = absent.x = first.x;
  arena.wait(REVIVAL.ticks * 2);
  expect(arena.seen('revive')).toEqual([]);
});

test("the wave's end revives the fallen, present or not", () => {
  const arena = party(3);
  fell(arena, arena.players[1]);
  fell(arena, arena.players[2]);
  arena.state.wave.arrivals = [];
  arena.tick(leave(2));
  expect(arena.players.map(({ health }) => health)).toEqual([5, REVIVAL.health, REVIVAL.health]);
});

test('the run is lost when the last gladiator falls', () => {
  const { arena, partner } = withOneDown(20);
  fell(arena, partner);
  arena.until(() => arena.view().phase === 'over');
  expect(arena.state.tally.outcome).toBe('fell');
});
