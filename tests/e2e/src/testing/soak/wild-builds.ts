// Builds that set off the most triggers. Some are beyond what a run can draw.
import { SCHOOLS, UPGRADES } from '@void-gladiator/content';
import { MAX_PLAYERS } from '@void-gladiator/protocol';
import { pickDistinct } from '@void-gladiator/shared';

/** Every copy of each card that `isWanted` accepts. */
const cardsWhere = (isWanted) =>
  Object.entries(UPGRADES).flatMap(([id, card]) =>
    isWanted(card) ? Array(card.limit).fill(id) : [],
  );

const isSetOffByFighting = ({ triggers = [] }) =>
  triggers.some(({ on }) => ['hit', 'kill', 'volley'].includes(on));

const addsShots = ({ changes = [] }) =>
  changes.some(
    ({ stat, times = 1 }) =>
      ['shotsPerSecond', 'shotsPerVolley', 'pierce', 'bounces', 'extraLeaps'].includes(stat) &&
      times >= 1,
  );

/** Every card. The cards of two schools, drawn at random, come first and so are the masteries. */
function everyCard(random) {
  const mastered = twoMasteries(random);
  return [...mastered, ...cardsWhere(() => true).filter((id) => !mastered.includes(id))];
}

function twoMasteries(random) {
  const [first, second] = pickDistinct(random, Object.keys(SCHOOLS), 2);
  return [
    ...cardsWhere(({ schools }) => schools.includes(first)),
    ...cardsWhere(({ schools }) => schools.includes(second) && !schools.includes(first)),
  ];
}

/** For each name, a function that draws a player's cards, and any demand on the party. */
export const WILD_BUILDS = {
  'every card': { drawCards: everyCard },
  'two masteries': { drawCards: twoMasteries },
  'every trigger of the fastest gun': {
    gladiators: ['thraex'],
    drawCards: () => cardsWhere((card) => isSetOffByFighting(card) || addsShots(card)),
  },
  'every card for a full party': { partySize: MAX_PLAYERS, drawCards: everyCard },
};
