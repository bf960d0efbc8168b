import { randomBetween, pickRandom, type Random } from '@void-gladiator/shared';

const ADJECTIVES = 'ashen bold bronze cold dusk grim hollow iron last pale red swift'.split(' ');
const NOUNS = 'blade comet crown ember gate laurel lion moon sand spear star wolf'.split(' ');

/** A seed that is easy to read out to a friend, such as `iron-wolf-482`. */
export const createReadableSeed = (random: Random): string =>
  `${pickRandom(random, ADJECTIVES)}-${pickRandom(random, NOUNS)}-${Math.floor(randomBetween(random, 100, 1000))}`;
