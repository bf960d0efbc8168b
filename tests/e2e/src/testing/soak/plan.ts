import { BOT_NAMES } from '@void-gladiator/autopilot';
import {
  DIFFICULTIES,
  EDICTS,
  GLADIATORS,
  LAST_WAVE,
  MAX_RANK,
  MODES,
} from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createRandom, randomFraction, pickRandom, pickDistinct } from '@void-gladiator/shared';
import { WILD_BUILDS } from './wild-builds.ts';

export const DRIVERS = [...BOT_NAMES, 'random'];
/** The expert (which gets furthest) and random input (which no bot resembles) are drawn most. */
const DRIVER_BAG = [...DRIVERS, 'expert', 'random', 'random'];
/** The Daily is drawn most often, since it is the only mode that starts with an edict. */
const MODE_BAG = [...Object.keys(MODES), 'campaign', 'daily', 'daily', 'daily'];
/** Only one run in this many starts in an endless wave, since those are several times slower. */
const ENDLESS_EVERY = 10;
/** The length of one cycle of the waves that repeat after a victory. */
const ENDLESS_WAVES = 20;
/** Three runs in four stop after this many ticks. The fourth plays to the end of its wave. */
const SHORT_RUN_TICKS = 10 * TICKS_PER_SECOND;
/** One run in this many plays from wave 1 until it is lost, or is five waves past a victory. */
const FULL_RUN_EVERY = 199;
/** The first runs play each wild build once. After that, one run in this many plays one. */
const WILD_RUN_EVERY = 20;
/** A wild run starts up to this many waves past the last, where a crowd can outlast its first blows. */
const WILD_WAVES = 90;
/** Half the runs of the campaign have a rank. */
const RANK_BAG = Array.from({ length: MAX_RANK }, (_, index) => [index + 1, null]).flat();

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** Returns a function that draws items in random order, and repeats none until all are drawn. */
function createShuffleBag(random, items) {
  let remaining = [];
  return () => {
    if (remaining.length === 0) remaining = pickDistinct(random, [...items.keys()], items.length);
    return items[remaining.pop()];
  };
}

/** Returns `options` with a seed whose Daily has this edict. */
function withEdictSeed(options, edict) {
  for (let attempt = 1; attempt <= 1000; attempt++) {
    const candidate = { ...options, seed: `${options.seed}-${attempt}` };
    if (createMatch(candidate).view().hud.edicts.includes(EDICTS[edict].words)) return candidate;
  }
  throw new Error(`No seed draws ${edict}.`);
}

function drawRankOption(draw) {
  const rank = draw.rank();
  return rank ? { rank } : {};
}

const isWildRun = (number) =>
  number <= Object.keys(WILD_BUILDS).length || number % WILD_RUN_EVERY === 0;

function planWildRun(random, draw, number) {
  const name = draw.wildBuild();
  const { drawCards, partySize = 1, ...party } = WILD_BUILDS[name];
  const gladiators = party.gladiators ?? Array.from({ length: partySize }, draw.gladiator);
  return {
    options: {
      mode: 'campaign',
      seed: `soak-${number}`,
      difficulty: draw.difficulty(),
      gladiators,
      firstWave: LAST_WAVE + draw.wildWave(),
      ...drawRankOption(draw),
    },
    wild: { name, builds: gladiators.map(() => drawCards(random)) },
    driver: pickRandom(random, ['expert', 'random']),
    maxWaves: 2,
    maxTicks: SHORT_RUN_TICKS,
  };
}

/** Plans `count` runs. Raising `count` adds runs, and leaves the earlier ones the same. */
export function planSoak(count) {
  const random = createRandom('soak');
  const bag = (items) => createShuffleBag(random, items);
  const draw = {
    driver: bag(DRIVER_BAG),
    mode: bag(MODE_BAG),
    gladiator: bag(Object.keys(GLADIATORS)),
    difficulty: bag(Object.keys(DIFFICULTIES)),
    edict: bag(Object.keys(EDICTS)),
    wave: bag(upTo(LAST_WAVE)),
    endlessWave: bag(upTo(ENDLESS_WAVES)),
    ticks: bag([SHORT_RUN_TICKS, SHORT_RUN_TICKS, SHORT_RUN_TICKS, Infinity]),
    rank: bag(RANK_BAG),
    wildBuild: bag(Object.keys(WILD_BUILDS)),
    wildWave: bag(upTo(WILD_WAVES)),
    isEndless: bag(upTo(ENDLESS_EVERY).map((number) => number === 1)),
  };
  const drawFirstWave = (mode) => {
    if (mode === 'training') return 1 + (draw.wave() % MODES.training.goal.count);
    if (mode === 'blitz') return 1 + (draw.wave() % 6);
    return draw.isEndless() ? LAST_WAVE + draw.endlessWave() : draw.wave();
  };

  return upTo(count).map((number) => {
    if (isWildRun(number)) return planWildRun(random, draw, number);
    const isFullRun = number % FULL_RUN_EVERY === 0;
    const mode = isFullRun
      ? pickRandom(random, ['campaign', 'daily', 'daily', 'blitz'])
      : draw.mode();
    const options = {
      mode,
      seed: `soak-${number}`,
      difficulty: draw.difficulty(),
      gladiators: Array.from({ length: randomFraction(random) < 0.1 ? 2 : 1 }, draw.gladiator),
      firstWave: isFullRun ? 1 : drawFirstWave(mode),
      ...(mode === 'campaign' && drawRankOption(draw)),
    };
    const edict = mode === 'daily' ? draw.edict() : null;
    return {
      options: edict ? withEdictSeed(options, edict) : options,
      edict,
      driver: isFullRun ? 'expert' : draw.driver(),
      maxWaves: isFullRun ? LAST_WAVE + 5 : 1,
      maxTicks: isFullRun ? Infinity : draw.ticks(),
    };
  });
}
