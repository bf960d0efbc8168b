import { createDailyRunOptions, DEFAULT_RUN, LAST_WAVE } from '@void-gladiator/content';
import { RunStartSchema, SHOP_ITEMS } from '@void-gladiator/protocol';
import { describe, expect, test } from 'vitest';
import { createMatch } from '../match.ts';
import { isResumableRun } from '../save-and-record-eligibility.ts';
import { createRun } from '../state/create-run.ts';
import { throwCoins } from '../systems/player/coins.ts';
import { setWaveStage } from '../systems/waves/wave-start.ts';
import { chooseScriptedActions } from '../testing/scripted-player.ts';
import { updateCheckpoint } from './capture.ts';
import { listMissingContent } from './restore.ts';

const OPTIONS = { ...DEFAULT_RUN, seed: 'sand' };
const FRESH = createMatch(OPTIONS).checkpoint();

const playerView = (match) => match.view().players[0];
const send = (match, ...actions) => match.advance(actions.map((each) => ({ ...each, player: 0 })));
const resume = (match) =>
  createMatch(match.options, JSON.parse(JSON.stringify(match.checkpoint())));
const withPlayer = (fields) => ({ ...FRESH, players: [{ ...FRESH.players[0], ...fields }] });

function playUntil(match, isDone, actionsFor = chooseScriptedActions) {
  for (let tick = 0; !isDone(match); tick++) {
    if (tick > 20_000) throw new Error(`Never reached ${isDone}`);
    send(match, ...actionsFor(match.view()));
  }
  return match;
}

const standUntil = (match, isDone) =>
  playUntil(match, isDone, ({ players }) => (players[0].offer ? [{ type: 'confirm' }] : []));

test.each([OPTIONS, createDailyRunOptions('2026-03-01')])(
  'a $mode continues from its wave’s start',
  (options) => {
    const second = createMatch(options, { ...createMatch(options).checkpoint(), wave: 2 });
    const match = playUntil(second, (each) => each.summary().wave === 3);
    const later = resume(match);
    expect(later.summary()).toEqual(match.summary());
    expect(later.checkpoint()).toEqual(match.checkpoint());
    expect(later.view().hud.edicts).toEqual(match.view().hud.edicts);
    expect(playerView(later).maxHealth).toBe(playerView(match).maxHealth);
    const start = { options, checkpoint: match.checkpoint() };
    expect(RunStartSchema['~standard'].validate(start).issues).toBeUndefined();
  },
);

test('within a wave only a hit changes the checkpoint, and only its health', () => {
  const match = createMatch(OPTIONS, { ...FRESH, wave: 7 });
  const atStart = match.checkpoint();
  const { health } = playerView(match);
  standUntil(match, (each) => each.checkpoint() !== atStart);
  expect(playerView(match).health).toBe(health - 1);
  expect(match.checkpoint()).toEqual({ ...withPlayer({ health: health - 1 }), wave: 7 });
  expect(playerView(resume(match)).health).toBe(health - 1);
});

test('a barrier lasts through a save, unless it has been used', () => {
  const match = createMatch(OPTIONS, { ...withPlayer({ hasBarrier: true }), wave: 7 });
  expect(playerView(resume(match)).barrier).toBe(1);
  standUntil(match, (each) => !playerView(each).barrier);
  expect(playerView(resume(match)).barrier).toBeUndefined();
});

test('what upgrades have counted, gathered and dealt lasts through a save', () => {
  const checkpoint = withPlayer({
    gatheredShots: 2,
    triggerCounts: { 'buckler/0': 7 },
    triggerCooldowns: { 'vault/1': 20 },
    damageDealt: { gun: 12.5 },
  });
  expect(createMatch(OPTIONS, checkpoint).checkpoint()).toEqual(checkpoint);
});

test('coins on the sand are saved once their wave is cleared, and not before', () => {
  const state = createRun(OPTIONS);
  const savedCoins = () => updateCheckpoint(FRESH, state).players[0].shop.coins;
  state.players[0].shop.coins = 1;
  throwCoins(state, state.players[0], 2);
  expect(savedCoins()).toBe(0);
  setWaveStage(state, 'cleared');
  expect(savedCoins()).toBe(3);
});

test('the checkpoint is gone as soon as the player falls', () => {
  const match = createMatch(OPTIONS, { ...withPlayer({ health: 1 }), wave: 7 });
  expect(standUntil(match, (each) => playerView(each).health === 0).checkpoint()).toBeNull();
});

describe('at an offer', () => {
  const matchAtOffer = () =>
    playUntil(
      createMatch(OPTIONS, {
        ...withPlayer({ health: 2, shop: { ...FRESH.players[0].shop, coins: 99 } }),
        wave: 2,
        offersDue: ['upgrade', 'upgrade'],
      }),
      (match) => playerView(match).offer,
    );

  test('the same cards are offered again, and a card is taken only once', () => {
    const match = matchAtOffer();
    const later = resume(match);
    expect(playerView(later).offer).toEqual(playerView(match).offer);
    for (const each of [match, later]) send(each, { type: 'confirm' });
    expect(later.checkpoint()).toEqual(match.checkpoint());
    send(later, { type: 'confirm' });
    expect(resume(later).summary()).toMatchObject({ wave: 3, build: { length: 2 } });
    expect(playerView(resume(later)).offer).toBeNull();
  });

  test.for(SHOP_ITEMS)('a %s stays bought, and continuing changes nothing that follows', (item) => {
    const match = matchAtOffer();
    const buy = { type: 'buy', item };
    send(match, buy);
    const later = resume(match);
    expect(playerView(later).coins).toBeLessThan(99);
    for (const action of [{ type: 'buy', item: 'reroll' }, { type: 'confirm' }, buy]) {
      expect(playerView(later)).toEqual(playerView(match));
      for (const each of [match, later]) send(each, action);
    }
    expect(later.checkpoint()).toEqual(match.checkpoint());
  });

  test('moving a lock about does not make the checkpoint grow', () => {
    const match = matchAtOffer();
    for (const card of [0, 0, 1, 2, 2, 0])
      send(match, { type: 'select', card }, { type: 'buy', item: 'lock' });
    expect(match.checkpoint().players[0].shop.purchases).toHaveLength(1);
  });

  test('an edict still follows the upgrade that was taken', () => {
    const match = createMatch(OPTIONS, { ...FRESH, wave: 10, offersDue: ['upgrade', 'edict'] });
    send(match);
    send(match, { type: 'confirm' });
    expect(playerView(resume(match)).offer.kind).toBe('edict');
    expect(resume(match).summary().build).toHaveLength(1);
  });
});

test('a wave that is cleared stays cleared, with its offer to come', () => {
  const isCleared = (match) => match.checkpoint().offersDue;
  const match = playUntil(createMatch(OPTIONS, { ...FRESH, wave: 2 }), isCleared);
  const later = resume(match);
  send(later);
  expect(playerView(later).offer.kind).toBe('upgrade');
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
  const [retiring, fighting] = [resume(match), resume(match)];
  send(retiring, { type: 'select', card: 0 }, { type: 'confirm' });
  expect([retiring.checkpoint(), retiring.summary().outcome]).toEqual([null, 'won']);
  send(fighting, { type: 'select', card: 1 }, { type: 'confirm' });
  const fallen = standUntil(resume(fighting), (each) => each.checkpoint() === null);
  expect(fallen.summary()).toMatchObject({ outcome: 'won', killedBy: expect.any(String) });
});

test('content that this release lacks is named', () => {
  const offer = { kind: 'edict', cards: ['toString'] };
  const checkpoint = { ...withPlayer({ build: ['wings', 'wings'], offer }), edicts: ['fog'] };
  const options = { ...OPTIONS, gladiators: ['eques'], difficulty: 'myth' };
  expect(listMissingContent({ options, checkpoint })).toEqual([
    'the gladiator "eques"',
    'the difficulty "myth"',
    'the upgrade "wings"',
    'the edict "fog"',
    'the edict "toString"',
  ]);
  expect(listMissingContent({ options: OPTIONS, checkpoint: FRESH })).toEqual([]);
});

test('only Campaign and Daily are saved, and never practice', () => {
  const modes = ['campaign', 'daily', 'blitz', 'training'];
  expect(modes.filter((mode) => isResumableRun({ ...OPTIONS, mode }))).toEqual([
    'campaign',
    'daily',
  ]);
  expect(isResumableRun({ ...OPTIONS, firstWave: 2 })).toBe(false);
});
