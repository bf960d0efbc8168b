import { REVIVAL } from '@void-gladiator/content';
import { describe, expect, test } from 'vitest';
import { createMatch } from './match.ts';
import { createTallyCounter } from './player-tallies.ts';
import { step } from './step.ts';
import { applyEffect, originAtEnemy } from './systems/combat/effects.ts';
import { takeUpgrade } from './systems/player/upgrades.ts';
import { runOptions } from './testing/arena.ts';
import { coopRunOptions, createCoopArena, killPlayer } from './testing/coop-arena.ts';

const NOTHING = { kills: 0, parries: 0, damage: 0, revivals: 0 };

function createCountedArena(playerCount = 2) {
  const arena = createCoopArena(playerCount);
  const counter = createTallyCounter(arena.state);
  const play = (ticks, ...commands) => {
    for (let tick = 0; tick < ticks; tick++)
      counter.count(step(arena.state, tick === 0 ? commands : []));
  };
  return { arena, guest: arena.players[1], play, tallies: counter.tallies };
}

describe('a kill goes to the player who caused it, with no more damage than the enemy had health', () => {
  const GUEST_KILLS_ONE = [NOTHING, { ...NOTHING, kills: 1, damage: 3 }];

  test('by the gun', () => {
    const { arena, guest, play, tallies } = createCountedArena();
    arena.dummy(guest.x + 6, guest.y, 3);
    play(30, { type: 'fire_press', player: 1 });
    expect(tallies()).toEqual(GUEST_KILLS_ONE);
  });

  test.each([
    ['a burn', { type: 'ignite', ticks: 60, damagePerSecond: 50 }],
    ['an explosion', { type: 'area', look: 'flare', radius: 4, ticks: 3, damage: 50 }],
    ['lightning', { type: 'damage', damage: 50 }],
  ])('by %s, even beside another player', (_, effect) => {
    const { arena, guest, play, tallies } = createCountedArena();
    const enemy = arena.dummy(arena.player.x, arena.player.y + 6, 3);
    applyEffect(arena.state, { player: guest, source: 'special' }, effect, originAtEnemy(enemy));
    play(30);
    expect(tallies()).toEqual(GUEST_KILLS_ONE);
  });

  test('by an orbiting blade', () => {
    const { arena, guest, play, tallies } = createCountedArena();
    takeUpgrade(guest, 'circling-blades');
    guest.invulnerableTicks = 1000;
    arena.post(guest.x + 5.5, guest.y, 3);
    play(120);
    expect(tallies()).toEqual(GUEST_KILLS_ONE);
  });

  test('by a shot that was parried back', () => {
    const { arena, guest, play, tallies } = createCountedArena();
    takeUpgrade(guest, 'riposte');
    arena.dummy(guest.x + 25, guest.y, 3);
    arena.enemyShot(guest.x + 3, guest.y, 0.5);
    play(
      40,
      { type: 'move_start', direction: 'right', player: 1 },
      { type: 'dash', player: 1 },
      { type: 'move_stop', direction: 'right', player: 1 },
    );
    expect(tallies()).toEqual([NOTHING, { ...GUEST_KILLS_ONE[1], parries: 1 }]);
  });
});

test('two players who wound one enemy share its damage, and the last blow has the kill', () => {
  const { arena, play, tallies } = createCountedArena();
  const enemy = arena.dummy(50, 30, 10).id;
  const blow = (player) => ({ enemy, player, source: 'gun', damage: 7 });
  arena.state.world.queuedDamage.push(blow(1), blow(0), blow(1));
  play(1);
  expect(tallies()).toMatchObject([
    { kills: 1, damage: 3 },
    { kills: 0, damage: 7 },
  ]);
});

test('a revival counts for each partner in reach, and not for the player who gets up', () => {
  const { arena, guest, play, tallies } = createCountedArena(4);
  killPlayer(arena, guest);
  arena.players[0].x = arena.players[2].x = guest.x;
  play(REVIVAL.ticks * 2);
  expect(tallies().map(({ revivals }) => revivals)).toEqual([1, 0, 1, 0]);
});

test("getting up at the wave's end is nobody's revival", () => {
  const { arena, guest, play, tallies } = createCountedArena();
  killPlayer(arena, guest);
  arena.player.x = guest.x;
  arena.state.wave.spawnQueue = [];
  play(2);
  expect(guest.health).toBe(REVIVAL.health);
  expect(tallies()).toEqual([NOTHING, NOTHING]);
});

test('a kill after the party has fallen counts for nobody, as it does not score', () => {
  const { arena, play, tallies } = createCountedArena();
  const enemy = arena.dummy(50, 30, 10);
  for (const player of arena.players) killPlayer(arena, player);
  arena.state.world.queuedDamage.push({ enemy: enemy.id, player: 0, source: 'gun', damage: 10 });
  play(20);
  expect(enemy.health).toBe(0);
  expect(tallies()).toEqual([NOTHING, NOTHING]);
});

test("the players' kills and parries add up to the match's", () => {
  const match = createMatch(runOptions({ ...coopRunOptions(3), firstWave: 8 }));
  for (let tick = 0; tick < 900; tick++)
    match.advance(tick % 10 === 0 ? [{ type: 'dash', player: tick % 3 }] : []);
  const sum = (name) => match.tallies().reduce((total, tally) => total + tally[name], 0);
  expect(match.tallies().filter(({ kills }) => kills > 0)).toHaveLength(3);
  expect(match.summary()).toMatchObject({ kills: sum('kills'), parries: sum('parries') });
});
