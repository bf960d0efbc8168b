import { dailyRun, DEFAULT_RUN, LAST_WAVE } from '@void-gladiator/content';
import { RunStartSchema } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { createMatch } from '../match.ts';
import { isSaved } from '../record-rules.ts';
import { scriptedActions } from '../testing/scripted-player.ts';
import { missingContent } from './restore.ts';

const OPTIONS = { ...DEFAULT_RUN, seed: 'sand' };
const FRESH = createMatch(OPTIONS).checkpoint();

const me = (match) => match.view().players[0];
const send = (match, ...actions) => match.advance(actions.map((each) => ({ ...each, player: 0 })));
const continued = (match) =>
  createMatch(match.options, JSON.parse(JSON.stringify(match.checkpoint())));
const withPlayer = (fields) => ({ ...FRESH, players: [{ ...FRESH.players[0], ...fields }] });

function playUntil(match, isDone, actionsFor = scriptedActions) {
  for (let tick = 0; !isDone(match); tick++) {
    if (tick > 20_000) throw new Error(`Never reached ${isDone}`);
    send(match, ...actionsFor(match.view()));
  }
  return match;
}

const standUntil = (match, isDone) =>
  playUntil(match, isDone, ({ players }) => (players[0].offer ? [{ type: 'confirm' }] : []));

test.each([OPTIONS, dailyRun('2026-03-01')])('a $mode goes on from its wave’s start', (options) => {
  const second = createMatch(options, { ...createMatch(options).checkpoint(), wave: 2 });
  const match = playUntil(second, (each) => each.summary().wave === 3);
  const later = continued(match);
  expect(later.summary()).toEqual(match.summary());
  expect(later.checkpoint()).toEqual(match.checkpoint());
  expect(later.view().hud.edicts).toEqual(match.view().hud.edicts);
  expect(me(later).maxHealth).toBe(me(match).maxHealth);
  const start = { options, checkpoint: match.checkpoint() };
  expect(RunStartSchema['~standard'].validate(start).issues).toBeUndefined();
});

test('within a wave only a hit moves the checkpoint, and only its health', () => {
  const match = createMatch(OPTIONS, { ...FRESH, wave: 7 });
  const atStart = match.checkpoint();
  const { health } = me(match);
  standUntil(match, (each) => each.checkpoint() !== atStart);
  expect(me(match).health).toBe(health - 1);
  expect(match.checkpoint()).toEqual({ ...withPlayer({ health: health - 1 }), wave: 7 });
  expect(me(continued(match)).health).toBe(health - 1);
});

test('there is no checkpoint from the tick of a fall', () => {
  const match = createMatch(OPTIONS, { ...withPlayer({ health: 1 }), wave: 7 });
  expect(standUntil(match, (each) => me(each).health === 0).checkpoint()).toBeNull();
});

describe('at an offer', () => {
  const offered = () =>
    playUntil(
      createMatch(OPTIONS, { ...FRESH, wave: 2, offersDue: ['upgrade'] }),
      (match) => me(match).offer,
    );

  test('the same cards wait, and one is taken once', () => {
    const match = offered();
    const later = continued(match);
    expect(me(later).offer).toEqual(me(match).offer);
    for (const each of [match, later]) send(each, { type: 'confirm' });
    expect(later.checkpoint()).toEqual(match.checkpoint());
    expect(continued(later).summary()).toMatchObject({ wave: 3, build: [expect.any(String)] });
    expect(me(continued(later)).offer).toBeNull();
  });

  test('a reroll stays spent', () => {
    const match = offered();
    send(match, { type: 'cancel' });
    expect(me(continued(match)).offer).toEqual({ ...me(match).offer, cancelLabel: null });
  });

  test('an edict still follows the upgrade that was taken', () => {
    const match = createMatch(OPTIONS, { ...FRESH, wave: 10, offersDue: ['upgrade', 'edict'] });
    send(match);
    send(match, { type: 'confirm' });
    expect(me(continued(match)).offer.kind).toBe('edict');
    expect(continued(match).summary().build).toHaveLength(1);
  });
});

test('a wave that is cleared stays cleared, with its offer to come', () => {
  const isCleared = (match) => match.checkpoint().offersDue;
  const match = playUntil(createMatch(OPTIONS, { ...FRESH, wave: 2 }), isCleared);
  const later = continued(match);
  send(later);
  expect(me(later).offer.kind).toBe('upgrade');
  expect(later.summary().score).toBe(match.summary().score);
});

test('a victory stays won, and retiring ends the run', () => {
  const match = createMatch(OPTIONS, {
    ...FRESH,
    wave: LAST_WAVE,
    offersDue: ['encore'],
    won: true,
  });
  send(match);
  const [retiring, fighting] = [continued(match), continued(match)];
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
