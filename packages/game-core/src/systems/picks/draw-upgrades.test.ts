import { findFusionUsing, LAST_WAVE, OFFER, UPGRADES } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { openOffers } from './card-offers.ts';
import { drawCards } from './draw-upgrades.ts';
import { createEmptyArena, createTestRun, killWholeWave } from '../../testing/arena.ts';
import { upgradesOf } from '../../testing/card-checks.ts';

const UNLOCKABLE = Object.keys(UPGRADES)
  .filter((id) => UPGRADES[id].unlockable)
  .sort();

function drawManyOffers(options, count = 300) {
  const { state, player } = createEmptyArena(options);
  return Array.from({ length: count }, () => drawCards(state, player, OFFER.cards, [])).flat();
}

test('offers lean toward the schools that the player holds', () => {
  // Cards that open a fusion are likelier for that reason, so they are not counted.
  const storm = upgradesOf('storm');
  const [held, counted] = [
    storm.filter(findFusionUsing),
    storm.filter((id) => !findFusionUsing(id)),
  ];
  const timesOffered = (build) => {
    const { state, player } = createEmptyArena({ build });
    const fusions = Object.keys(UPGRADES).filter((id) => UPGRADES[id].fusionOf);
    return Array.from({ length: 600 }, () =>
      drawCards(state, player, OFFER.cards, [...held, ...fusions]),
    )
      .flat()
      .filter((id) => counted.includes(id)).length;
  };
  const lean = timesOffered(held) / timesOffered([]) - 1;
  expect(lean).toBeGreaterThan((held.length * OFFER.leanPerCard) / 4);
});

test.each(['a', 'b', 'c', 'd'])(
  'a fusion that the last pick opened is in the next offer: %s',
  (seed) => {
    const offerAfter = (banished) => {
      const { state, player } = createEmptyArena({ seed, build: ['pitch', 'fork', 'pyre'] });
      player.shop.banished = banished;
      openOffers(state, 'upgrade');
      return player.offer.cards;
    };
    expect(offerAfter([])).toContain('wildfire');
    expect(offerAfter(['wildfire'])).not.toContain('wildfire');
  },
);

test('a locked card is never offered, and every other upgrade is', () => {
  const offered = new Set(drawManyOffers({ lockedCards: UNLOCKABLE }));
  const open = Object.keys(UPGRADES).filter(
    (id) => !UPGRADES[id].unlockable && !UPGRADES[id].fusionOf,
  );
  expect(offered).toEqual(new Set(open));
  expect(drawManyOffers({}, 20).some((id) => UNLOCKABLE.includes(id))).toBe(true);
});

test.each([{ mode: 'blitz' }, { firstWave: LAST_WAVE }])(
  'a ready-made build has no locked card and no bargain: %o',
  (options) => {
    const cardsGranted = (lockedCards) =>
      ['a', 'b', 'c', 'd'].flatMap(
        (seed) => createTestRun({ ...options, seed, lockedCards }).player.build,
      );
    const isLocked = (id) => UNLOCKABLE.includes(id);
    expect(cardsGranted(undefined).some(isLocked)).toBe(true);
    expect(cardsGranted(UNLOCKABLE).filter((id) => isLocked(id) || UPGRADES[id].bargain)).toEqual(
      [],
    );
  },
);

test('a card is not offered beyond its limit, nor a bargain that would take the last heart', () => {
  const build = [...Array(UPGRADES.whetstone.limit).fill('whetstone'), 'blood-oath'];
  const { state, player } = createEmptyArena({ build, gladiators: ['thraex'] });
  expect(player.health).toBe(1);
  const deck = drawCards(state, player, Object.keys(UPGRADES).length, []);
  expect(['whetstone', 'featherweight', 'heavy-shot'].map((id) => deck.includes(id))).toEqual([
    false,
    false,
    true,
  ]);
});

test('an offer depends on the seed, and not on how the wave was fought', () => {
  const offerAfter = (seed, idleTicks) => {
    const arena = createTestRun({ seed });
    arena.wait(idleTicks);
    killWholeWave(arena);
    arena.until(() => arena.player.offer);
    return arena.player.offer.cards;
  };
  expect(offerAfter('a', 0)).toEqual(offerAfter('a', 200));
  expect(offerAfter('a', 0)).not.toEqual(offerAfter('b', 0));
});
