import { EDICTS, LIMITS, COOP_SCALING, PICK_LIMIT_TICKS } from '@void-gladiator/content';
import { MAX_PLAYERS } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { planWave } from './systems/waves/wave-plan.ts';
import { createTestRun, runOptions } from './testing/arena.ts';
import {
  leaveCommand,
  createCoopArena,
  createCoopRunAtOffer,
  rejoinCommand,
  coopRunOptions,
} from './testing/coop-arena.ts';

const confirm = (player) => ({ type: 'confirm', player });
const offersOf = ({ players }) => players.map(({ offer }) => offer?.kind ?? null);
const selectedBy = ({ offer }) => offer.cards[offer.selected];

describe('a larger party', () => {
  const groupsOf = (options, wave, edicts = []) =>
    planWave(runOptions(options), edicts, wave).spawnQueue.map(({ points }) => points.length);

  test.for([2, 3, MAX_PLAYERS])('of %i meets more enemies, and tougher ones', (count) => {
    const { enemyCount: scale, health } = COOP_SCALING[count - 1];
    const enemyCount = (size) =>
      groupsOf(coopRunOptions(size), 1).reduce((sum, group) => sum + group);
    const healthOf = (kind, size) => createCoopArena(size).enemy(kind, 60, 5).maxHealth;
    expect(enemyCount(count)).toBeGreaterThan(enemyCount(count - 1));
    expect(Math.abs(enemyCount(count) - enemyCount(1) * scale)).toBeLessThanOrEqual(scale);
    expect(healthOf('hound', count)).toBe(Math.round(healthOf('hound', 1) * health.common));
    expect(healthOf('emperor', count)).toBe(
      Math.round(healthOf('emperor', 1) * health.eliteOrBoss),
    );
  });

  test('is never sent a group that the arena cannot hold', () => {
    const options = { ...coopRunOptions(4), difficulty: 'legend' };
    const edicts = Object.keys(EDICTS);
    const groups = Array.from({ length: 100 }, (_, i) => groupsOf(options, i + 1, edicts)).flat();
    expect(Math.max(...groups)).toBe(LIMITS.enemies);
  });
});

test('a shot passes through a partner, and scores for the party', () => {
  const arena = createCoopArena();
  const enemy = arena.dummy(42, 20, 1);
  arena.shoot();
  arena.until(() => enemy.health <= 0, 60);
  expect(arena.eventsOf('hurt')).toEqual([]);
  expect(arena.view().hud.score).toBeGreaterThan(0);
});

test('the View names co-op players, by gladiator if they have no name, but not a solo player', () => {
  const namesIn = (options) =>
    createTestRun(options)
      .view()
      .players.map(({ name }) => name);
  expect(namesIn({ ...coopRunOptions(2), names: ['Livia'] })).toEqual(['Livia', 'Secutor']);
  expect(namesIn(coopRunOptions(1))).toEqual([undefined]);
});

describe('between waves', () => {
  test('each takes an upgrade of their own, and the next wave waits for the last', () => {
    const arena = createCoopRunAtOffer(2, 1);
    const cards = arena.players.map(selectedBy);
    arena.tick(confirm(1));
    expect(offersOf(arena)).toEqual(['upgrade', null]);
    arena.tick(confirm(0));
    expect(arena.players.map(({ build }) => build)).toEqual(cards.map((card) => [card]));
    expect(arena.view().hud.wave).toBe(2);
  });

  test('when time is up, the selected upgrade is taken', () => {
    const arena = createCoopRunAtOffer(2, 1);
    expect(arena.view().hud.pickSecondsLeft).toBe(20);
    const [card] = arena.players[1].offer.cards;
    arena.tick({ type: 'select', card: 0, player: 1 });
    expect(arena.until(() => arena.view().phase === 'fight')).toBe(PICK_LIMIT_TICKS - 1);
    expect(arena.players[1].build).toEqual([card]);
    expect(arena.view().hud.pickSecondsLeft).toBeUndefined();
  });

  test('a solo player has no time limit', () => {
    const arena = createCoopRunAtOffer(1, 2);
    arena.wait(PICK_LIMIT_TICKS * 2);
    expect(offersOf(arena)).toEqual(['upgrade']);
    expect(arena.view().hud.pickSecondsLeft).toBeUndefined();
  });

  test('a disconnected player delays no one, and still gets an upgrade', () => {
    const arena = createCoopRunAtOffer(2, 1);
    const card = selectedBy(arena.players[1]);
    arena.tick(leaveCommand(1), confirm(0));
    expect(arena.view().phase).toBe('fight');
    expect(arena.players[1].build).toEqual([card]);
  });

  test('a player who rejoins in time can still pick', () => {
    const arena = createCoopRunAtOffer(2, 1);
    arena.tick(leaveCommand(1));
    arena.tick(rejoinCommand(1), confirm(0));
    expect(offersOf(arena)).toEqual([null, 'upgrade']);
  });

  test('the first connected player answers an edict offer, and a timeout refuses it', () => {
    const arena = createCoopRunAtOffer(3, 10);
    arena.tick(leaveCommand(0), confirm(1), confirm(2));
    expect(offersOf(arena)).toEqual([null, 'edict', null]);
    expect(arena.until(() => arena.view().phase === 'fight')).toBe(PICK_LIMIT_TICKS);
    expect(arena.state.edicts).toEqual([]);
  });

  test('after a victory, a timeout retires the party', () => {
    const arena = createCoopRunAtOffer(2, 30);
    expect(offersOf(arena)).toEqual(['encore', null]);
    arena.wait(PICK_LIMIT_TICKS);
    expect(arena.view().phase).toBe('over');
    expect(arena.state.tally.outcome).toBe('won');
  });
});
