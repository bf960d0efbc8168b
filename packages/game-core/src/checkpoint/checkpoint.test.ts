import { dailyRun, DEFAULT_RUN, LAST_WAVE } from '@void-gladiator/content';
import { RunStartSchema } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { createBout } from '../bout.ts';
import { isSaved } from '../record-rules.ts';
import { scriptedActions } from '../testing/scripted-player.ts';
import { missingContent } from './restore.ts';

const OPTIONS = { ...DEFAULT_RUN, seed: 'sand' };
const FRESH = createBout(OPTIONS).checkpoint();

const me = (bout) => bout.view().players[0];
const send = (bout, ...actions) => bout.advance(actions.map((each) => ({ ...each, player: 0 })));
const continued = (bout) => createBout(bout.options, JSON.parse(JSON.stringify(bout.checkpoint())));
const withPlayer = (fields) => ({ ...FRESH, players: [{ ...FRESH.players[0], ...fields }] });

function playUntil(bout, isDone, actionsFor = scriptedActions) {
  for (let tick = 0; !isDone(bout); tick++) {
    if (tick > 20_000) throw new Error(`Never reached ${isDone}`);
    send(bout, ...actionsFor(bout.view()));
  }
  return bout;
}

const standUntil = (bout, isDone) =>
  playUntil(bout, isDone, ({ players }) => (players[0].offer ? [{ type: 'confirm' }] : []));

test.each([OPTIONS, dailyRun('2026-03-01')])('a $mode goes on from its wave’s start', (options) => {
  const second = createBout(options, { ...createBout(options).checkpoint(), wave: 2 });
  const bout = playUntil(second, (each) => each.summary().wave === 3);
  const later = continued(bout);
  expect(later.summary()).toEqual(bout.summary());
  expect(later.checkpoint()).toEqual(bout.checkpoint());
  expect(later.view().hud.edicts).toEqual(bout.view().hud.edicts);
  expect(me(later).maxHealth).toBe(me(bout).maxHealth);
  const start = { options, checkpoint: bout.checkpoint() };
  expect(RunStartSchema['~standard'].validate(start).issues).toBeUndefined();
});

test('within a wave only a hit moves the checkpoint, and only its health', () => {
  const bout = createBout(OPTIONS, { ...FRESH, wave: 7 });
  const atStart = bout.checkpoint();
  const { health } = me(bout);
  standUntil(bout, (each) => each.checkpoint() !== atStart);
  expect(me(bout).health).toBe(health - 1);
  expect(bout.checkpoint()).toEqual({ ...withPlayer({ health: health - 1 }), wave: 7 });
  expect(me(continued(bout)).health).toBe(health - 1);
});

test('there is no checkpoint from the tick of a fall', () => {
  const bout = createBout(OPTIONS, { ...withPlayer({ health: 1 }), wave: 7 });
  expect(standUntil(bout, (each) => me(each).health === 0).checkpoint()).toBeNull();
});

describe('at an offer', () => {
  const offered = () =>
    playUntil(
      createBout(OPTIONS, { ...FRESH, wave: 2, offersDue: ['upgrade'] }),
      (bout) => me(bout).offer,
    );

  test('the same cards wait, and one is taken once', () => {
    const bout = offered();
    const later = continued(bout);
    expect(me(later).offer).toEqual(me(bout).offer);
    for (const each of [bout, later]) send(each, { type: 'confirm' });
    expect(later.checkpoint()).toEqual(bout.checkpoint());
    expect(continued(later).summary()).toMatchObject({ wave: 3, build: [expect.any(String)] });
    expect(me(continued(later)).offer).toBeNull();
  });

  test('a reroll stays spent', () => {
    const bout = offered();
    send(bout, { type: 'cancel' });
    expect(me(continued(bout)).offer).toEqual({ ...me(bout).offer, cancelLabel: null });
  });

  test('an edict still follows the upgrade that was taken', () => {
    const bout = createBout(OPTIONS, { ...FRESH, wave: 10, offersDue: ['upgrade', 'edict'] });
    send(bout);
    send(bout, { type: 'confirm' });
    expect(me(continued(bout)).offer.kind).toBe('edict');
    expect(continued(bout).summary().build).toHaveLength(1);
  });
});

test('a wave that is cleared stays cleared, with its offer to come', () => {
  const isCleared = (bout) => bout.checkpoint().offersDue;
  const bout = playUntil(createBout(OPTIONS, { ...FRESH, wave: 2 }), isCleared);
  const later = continued(bout);
  send(later);
  expect(me(later).offer.kind).toBe('upgrade');
  expect(later.summary().score).toBe(bout.summary().score);
});

test('a victory stays won, and retiring ends the run', () => {
  const bout = createBout(OPTIONS, { ...FRESH, wave: LAST_WAVE, offersDue: ['encore'], won: true });
  send(bout);
  const [retiring, fighting] = [continued(bout), continued(bout)];
  send(retiring, { type: 'select', card: 0 }, { type: 'confirm' });
  expect([retiring.checkpoint(), retiring.summary().outcome]).toEqual([null, 'won']);
  send(fighting, { type: 'select', card: 1 }, { type: 'confirm' });
  const fallen = standUntil(continued(fighting), (each) => each.checkpoint() === null);
  expect(fallen.summary()).toMatchObject({ outcome: 'won', killedBy: expect.any(String) });
});

test('content that this release lacks is named', () => {
  const offer = { kind: 'edict', cards: ['toString'] };
  const checkpoint = { ...withPlayer({ build: ['wings', 'wings'], offer }), edicts: ['fog'] };
  const options = { ...OPTIONS, gladiators: ['eques'], difficulty: 'myth' };
  expect(missingContent({ options, checkpoint })).toEqual([
    'the gladiator "eques"',
    'the difficulty "myth"',
    'the upgrade "wings"',
    'the edict "fog"',
    'the edict "toString"',
  ]);
  expect(missingContent({ options: OPTIONS, checkpoint: FRESH })).toEqual([]);
});

test('only Campaign and Daily are saved, and never practice', () => {
  const modes = ['campaign', 'daily', 'blitz', 'training'];
  expect(modes.filter((mode) => isSaved({ ...OPTIONS, mode }))).toEqual(['campaign', 'daily']);
  expect(isSaved({ ...OPTIONS, firstWave: 2 })).toBe(false);
});
