import { encodeShareCode, loadBuiltInPacks, PACK_LIMITS } from '@void-gladiator/proof-core';
import { describe, expect, test, vi } from 'vitest';
import { openGame } from '../testing/router-driver.ts';
import { openLink } from './open-link.ts';

const SOURCE = { ...loadBuiltInPacks()[0].source, id: 'from-ann', title: 'From Ann' };
const CODE = encodeShareCode({ source: SOURCE });
const CONFIRM = { type: 'confirm' };
const BACK = { type: 'back' };

function openTitle() {
  const game = openGame({ type: 'show_title' });

  /** Proofs loads on demand, so a new scene may take a moment. */
  async function changeScene(act) {
    const before = game.router.scene();
    await act();
    await vi.waitUntil(() => game.router.scene() !== before, { timeout: 60_000 });
  }

  const follow = (fragment) =>
    changeScene(() => game.router.handleOutsideRequest(openLink(fragment, game.services)));

  async function fight(fragment) {
    await follow(fragment);
    game.send(CONFIRM);
    return game.runs.currentOptions();
  }

  return { ...game, changeScene, follow, fight, title: () => game.frame().screen?.title };
}

describe('a link to a run', () => {
  test('starts nothing until the player agrees', async () => {
    const game = openTitle();
    await game.follow('seed=ember');
    expect(game.text()).toContain('ember');
    game.send(BACK);
    expect(game.frame().screen.showcase).toBeDefined();
    expect(game.saved()).toEqual([]);
  });

  test.each([
    ['seed=%20Red%20Dawn%20', { seed: 'Red Dawn' }],
    ['seed=red+dawn%2B', { seed: 'red dawn+' }],
    ['seed=a%26b=c%2541', { seed: 'a&b=c%41' }],
    ['seed=e%CC%81', { seed: 'é' }],
    ['Gladiator=THRAEX&SEED=x&', { seed: 'x', gladiators: ['thraex'] }],
    ['seed=x&rank=2', { rank: 2, practice: true }],
    ['mode=daily', { mode: 'daily' }],
    ['day=2026-03-01', { mode: 'daily', seed: 'daily-2026-03-01' }],
    ['mode=daily&day=2024-02-29', { mode: 'daily', seed: 'daily-2024-02-29' }],
  ])('#%s starts %j', async (fragment, options) => {
    expect(await openTitle().fight(fragment)).toMatchObject(options);
  });

  test.each([
    ['day=2026-03-02', 'has not come yet. In UTC, today is 2026-03-01'],
    ['day=2026-02-29', 'Give a real date'],
    ['day=2026-02-28&mode=blitz', 'does not fit Blitz'],
    ['day=2026-02-28&seed=x', 'does not fit Daily'],
    ['day=2026-02-28', 'does not count for your streak'],
  ])('#%s says "%s"', async (fragment, text) => {
    const game = openTitle();
    await game.follow(fragment);
    expect(game.text()).toContain(text);
  });

  test('says that a rank which is not open is practice', async () => {
    const game = openTitle();
    await game.follow('seed=x&rank=1');
    expect(game.text()).toContain('practice');
  });

  test('keeps the run that it interrupts as a saved run', async () => {
    const game = openTitle();
    await game.fight('seed=first');
    await game.fight('seed=second');
    expect(
      game
        .saved()
        .map(({ options }) => options.seed)
        .sort(),
    ).toEqual(['first', 'second']);
  });

  test('warns before it ends a run that cannot be saved', async () => {
    const game = openTitle();
    await game.fight('mode=blitz');
    await game.follow('seed=x');
    expect(game.text()).toContain('Fight ends the run that you have paused');
  });
});

describe('a link to a proof', () => {
  test('is added and played in two presses, and a run that it interrupts stays saved', async () => {
    const game = openTitle();
    await game.fight('seed=first');
    await game.follow(`proof=${CODE}`);
    expect(game.frame()).toMatchObject({ arena: null, board: { subtitle: 'Gift' } });
    game.send(CONFIRM);
    await game.changeScene(() => game.send(CONFIRM));
    expect(game.frame().board.subtitle).toContain('From Ann');
    expect(game.runs.currentOptions()).toBeNull();
    expect(game.saved()).toHaveLength(1);
  });

  test('warns before Play ends a run that cannot be saved', async () => {
    const game = openTitle();
    await game.fight('mode=blitz');
    await game.follow(`proof=${CODE}`);
    game.send(CONFIRM);
    expect(game.frame().board.message.text).toContain('Play ends the run that you have paused');
    game.send(BACK);
    expect(game.title()).toBe('Paused');
  });

  test('is listed by the Index that it opened over, once it is added', async () => {
    const game = openTitle();
    await game.changeScene(() => game.click('proofs'));
    await game.follow(`proof=${CODE.toLowerCase()}`);
    game.send(BACK);
    expect(game.text()).not.toContain('From Ann');
    await game.follow(`proof=${CODE}`);
    game.send(CONFIRM);
    game.send(BACK);
    expect(game.text()).toContain('From Ann');
  });
});

const HUGE_CODE = encodeShareCode({ source: { ...SOURCE, title: 'x'.repeat(PACK_LIMITS.bytes) } });

test.each([
  ['"colour" is not an option', 'seed=x&colour=red'],
  ['"constructor" is not an option', 'constructor=x'],
  ['"seed" more than once', 'seed=x&SEED=y'],
  ['"seed" is empty', 'seed='],
  ['"proof" is empty', 'proof'],
  ['The link is empty', '&'],
  ['broken percent-encoding', 'seed=%E2%82'],
  ['1 to 64 characters', `seed=${'x'.repeat(1_000_000)}`],
  ['"a\\u202eb" is not a valid seed', 'seed=a%E2%80%AEb'],
  ['"{{dash}" is not a valid gladiator', 'seed=x&gladiator={dash}'],
  ['not a valid wave', 'seed=x&wave=1.5'],
  ['"seed" does not fit Daily', 'seed=x&mode=daily'],
  ['"pool" needs "seed"', 'pool=starter'],
  ['"wave" does not fit a link to a proof', `proof=${CODE}&wave=2`],
  ['"seed" does not fit a link to a co-op game', 'join=SAND&seed=x'],
  ['No co-op game is hosted at this address', 'join=SAND'],
  ['no share code', 'proof=hello'],
  ['cut short', `proof=${CODE.slice(0, -9)}`],
  ['newer release', `proof=${CODE.replace('VGP1', 'VGP2')}`],
  ['limit', `proof=${HUGE_CODE}`],
  ['over the limit', `proof=${CODE}${'0'.repeat(2 * PACK_LIMITS.bytes)}`],
])('a bad link says %s, and leaves the fight paused', async (fault, fragment) => {
  const game = openTitle();
  await game.fight('seed=first');
  await game.follow(fragment);
  const { text } = game.frame().screen.blocks[0];
  expect(text).toContain(fault);
  expect(text.length).toBeLessThan(200);
  game.send(CONFIRM);
  expect(game.title()).toBe('Paused');
  expect(game.runs.currentOptions().seed).toBe('first');
});
