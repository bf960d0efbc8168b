import { readFileSync } from 'node:fs';
import { getUpgradeKind, SHOP } from '@void-gladiator/content';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { createMemoryDisk, createRunRecord } from '@void-gladiator/persistence/testing';
import { formatVerdict, parseReplayFile, verifyReplay } from '@void-gladiator/replay';
import { encodeUtf8 } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import { describeCareer } from '../career/describe-career.ts';
import { createServices } from '../services.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { whyStartIsImpossible } from '../replays/impossible-start.ts';
import { openGame } from '../testing/router-driver.ts';

// Release 0.1.0 saved these runs. They are never regenerated.
const readFixture = (id) =>
  readFileSync(
    new URL(`../../../persistence/fixtures/v1-saved-runs/saved/${id}.json`, import.meta.url),
    'utf8',
  );

const [DAILY_EDICT] = JSON.parse(readFixture('daily')).checkpoint.edicts;

function openSavedRun(id, edit = () => {}) {
  const file = JSON.parse(readFixture(id));
  edit(file, file.checkpoint.players[0]);
  const disk = createMemoryDisk();
  disk.files.set(`saved/${id}.json`, encodeUtf8(JSON.stringify(file)));
  return { disk, file, ...openGame({ type: 'show_title' }, disk) };
}

const meIn = (match) => match.view().players[0];
const send = (match, ...actions) => match.advance(actions.map((each) => ({ ...each, player: 0 })));
/** At a victory, the second card is Fight on. */
const takeSecondCard = (match) => send(match, { type: 'select', card: 1 }, { type: 'confirm' });

describe.for([
  ['mid-wave', 7, 3, []],
  ['pick', 11, 6, ['edict']],
  ['edict', 21, 10, ['edict']],
  ['victory', 31, 15, ['encore', 'upgrade', 'edict']],
  ['endless', 32, 16, []],
  ['daily', 6, 3, []],
])('the version 1 run "%s"', ([id, nextWave, picks, laterOffers]) => {
  test('continues with its cards at its wave, and a reroll’s worth of coins if it had one', () => {
    const { runs, file } = openSavedRun(id, (_, player) => (player.rerolls = 1));
    const { wave, tally, players } = file.checkpoint;
    const match = runs.resume(id);
    const build = players[0].build.map((card) => getUpgradeKind(card).name);
    expect(match.summary()).toMatchObject({ wave, score: tally.score, build });
    expect(meIn(match).health).toBe(players[0].health);
    expect(meIn(match).coins).toBeGreaterThanOrEqual(SHOP.reroll.price);
    expect(meIn(openSavedRun(id, (_, player) => (player.rerolls = 0)).runs.resume(id)).coins).toBe(
      0,
    );
  });

  test('gets one pick for each wave cleared, however often it is saved, and is verified', () => {
    const { runs, disk } = openSavedRun(id);
    const offers = [];
    let match = runs.resume(id);
    for (send(match); meIn(match).offer; send(match)) {
      offers.push(meIn(match).offer.kind);
      takeSecondCard(match);
      runs.leave();
      match = runs.resume(id);
    }
    expect(offers).toEqual([...Array(picks).fill('upgrade'), ...laterOffers]);
    expect(match.view()).toMatchObject({ phase: 'fight', hud: { wave: nextWave } });
    expect(match.summary().build).toHaveLength(nextWave - 1);

    runs.leave();
    const simulation = { rulesId: RULES_ID, createMatch, whyStartIsImpossible };
    const verdicts = [...disk.files]
      .filter(([name]) => name.endsWith('.vgr'))
      .map(([name, bytes]) => verifyReplay(parseReplayFile({ name, bytes }), simulation));
    expect(verdicts.length).toBeGreaterThan(0);
    for (const verdict of verdicts)
      expect(formatVerdict(verdict)).toMatch(/^Verified.*earlier release/);
  });
});

test('the upgrades that were on offer are on offer again', () => {
  const { runs, file } = openSavedRun('pick');
  const { cards } = meIn(runs.resume('pick')).offer;
  expect(cards.map(({ id }) => id)).toEqual(file.checkpoint.players[0].offer.cards);
});

test.for([
  ['an extra card', 'mid-wave', (_, { build }) => build.push('lion-heart')],
  ['a fusion without its parents', 'mid-wave', (_, { build }) => (build[0] = 'tempest')],
  ['a card from a later release', 'mid-wave', (_, { build }) => (build[0] = 'wager')],
  ['extra rerolls', 'mid-wave', (_, player) => (player.rerolls = 9)],
  ['an early edict', 'mid-wave', ({ checkpoint }) => checkpoint.edicts.push(DAILY_EDICT)],
  ['an early victory', 'mid-wave', ({ checkpoint }) => (checkpoint.won = true)],
  ['too high a score', 'mid-wave', ({ checkpoint }) => (checkpoint.tally.score = 9_000_000)],
  ['a rank', 'mid-wave', ({ options }) => (options.rank = 3)],
  ['a later gladiator', 'mid-wave', ({ options }) => (options.gladiators = ['dimachaerus'])],
  ['an extra offer to come', 'pick', ({ checkpoint }) => checkpoint.offersDue.push('upgrade')],
  ['another gladiator', 'daily', ({ options }) => (options.gladiators = ['thraex'])],
  ['no edict', 'daily', ({ checkpoint }) => (checkpoint.edicts = [])],
])('a version 1 run with %s is not a possible start', ([, id, edit]) => {
  expect(whyStartIsImpossible(openSavedRun(id, edit).saved()[0])).not.toBeNull();
});

test('a discarded version 1 run counts once in the lifetime figures', () => {
  const disk = createMemoryDisk();
  disk.files.set('saved/pick.json', encodeUtf8(readFixture('pick')));
  const { runs, store } = createServices(createMemoryPlatform({ disk }));
  const { wave, tally } = store.savedRuns.list()[0].checkpoint;
  const { score, kills, parries } = tally;
  expect(Math.min(kills, parries)).toBeGreaterThan(0);
  store.addRun(createRunRecord('pick', { earlierRules: true, outcome: 'quit', wave, score }));
  runs.discard('pick');
  expect(store.savedRuns.list()).toEqual([]);
  expect(describeCareer(store).lifetime).toMatchObject({ runs: 1, score, kills, parries });
});
