import { SKILL_NAMES } from '@void-gladiator/autopilot';
import { DIFFICULTIES, EDICTS, GLADIATORS, LAST_WAVE, MODES } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createRandom, nextFraction, pick, pickSeveral } from '@void-gladiator/shared';

export const DRIVERS = [...SKILL_NAMES, 'random'];
/** The bots that live longest reach the most, and random input does what no bot would. */
const DRIVER_DECK = [...DRIVERS, 'expert', 'random', 'random'];
/** A Daily is the one mode that begins under an edict, so it comes up most. */
const MODE_DECK = [...Object.keys(MODES), 'campaign', 'daily', 'daily', 'daily'];
/** An endless wave is crowded and costs several times as much to run, so fewer start there. */
const ENDLESS_EVERY = 10;
/** Once round the waves that repeat after a victory. */
const ENDLESS_WAVES = 20;
/** Two runs in three stop here, and the third sees its wave out. */
const BRIEF_TICKS = 12 * TICKS_PER_SECOND;
/** One run in this many goes from the first wave to a fall, or some way past a victory. */
const WHOLE_RUN_EVERY = 97;

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** Deals every item once, in a random order, before it deals any again. */
function deckOf(random, items) {
  let left = [];
  return () => {
    if (left.length === 0) left = pickSeveral(random, [...items.keys()], items.length);
    return items[left.pop()];
  };
}

/** A Daily's edict follows from its seed. */
function underEdict(options, edict) {
  for (let attempt = 1; attempt <= 1000; attempt++) {
    const tried = { ...options, seed: `${options.seed}-${attempt}` };
    if (createMatch(tried).view().hud.edicts.includes(EDICTS[edict].words)) return tried;
  }
  throw new Error(`No seed draws ${edict}.`);
}

/** A run is stopped after `waves` or `ticks`. A longer plan begins with a shorter. */
export function planSoak(count) {
  const random = createRandom('soak');
  const deck = (items) => deckOf(random, items);
  const draw = {
    driver: deck(DRIVER_DECK),
    mode: deck(MODE_DECK),
    gladiator: deck(Object.keys(GLADIATORS)),
    difficulty: deck(Object.keys(DIFFICULTIES)),
    edict: deck(Object.keys(EDICTS)),
    wave: deck(upTo(LAST_WAVE)),
    endlessWave: deck(upTo(ENDLESS_WAVES)),
    ticks: deck([BRIEF_TICKS, BRIEF_TICKS, Infinity]),
    isEndless: deck(upTo(ENDLESS_EVERY).map((number) => number === 1)),
  };
  const firstWaveOf = (mode) => {
    if (mode === 'training') return 1 + (draw.wave() % MODES.training.goal.count);
    if (mode === 'blitz') return 1 + (draw.wave() % 6);
    return draw.isEndless() ? LAST_WAVE + draw.endlessWave() : draw.wave();
  };

  return upTo(count).map((number) => {
    const isWhole = number % WHOLE_RUN_EVERY === 0;
    const mode = isWhole ? pick(random, ['campaign', 'daily', 'daily', 'blitz']) : draw.mode();
    const options = {
      mode,
      seed: `soak-${number}`,
      difficulty: draw.difficulty(),
      gladiators: Array.from({ length: nextFraction(random) < 0.1 ? 2 : 1 }, draw.gladiator),
      firstWave: isWhole ? 1 : firstWaveOf(mode),
    };
    const edict = mode === 'daily' ? draw.edict() : null;
    return {
      options: edict ? underEdict(options, edict) : options,
      edict,
      driver: isWhole ? 'expert' : draw.driver(),
      waves: isWhole ? LAST_WAVE + 5 : 1,
      ticks: isWhole ? Infinity : draw.ticks(),
    };
  });
}
