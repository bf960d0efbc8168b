// Values a card from what it displays, so that a bot needs no list of upgrades. A card that does
// nothing for the build is worth 0, and one that advances its main school about 1.
import type { CardView, PlayerView, SchoolView } from '@void-gladiator/protocol';

const VALUES = {
  fusion: 1,
  opensFusion: 0.4,
  gun: 0.2,
  completes: { none: 0, bonus: 0.35, mastery: 1.2 },
  /** The worth of a card of the school that the bot is furthest in, and of the next school. */
  committedSchools: [1, 0.65],
  favouredSchool: 1.6,
  ruledOut: -3,
} as const;

/** The bot is fully committed to a school once it holds this many of its cards. */
const COMMITMENT_CARDS = 3;
/** The bot takes no bargain that would leave it with fewer hearts than this. */
const MIN_HEARTS = 3;

export function valueCard(card: CardView, me: PlayerView, favouredSchool?: string): number {
  const hearts = heartsGainedBy(card);
  if (hearts < 0 && Math.min(me.health, me.maxHealth + hearts) < MIN_HEARTS) return VALUES.ruledOut;
  return (
    (card.kind === 'fusion' ? VALUES.fusion : 0) +
    (card.opensFusion ? VALUES.opensFusion : 0) +
    (card.icon === 'gun' ? VALUES.gun : 0) +
    (hearts > 0 ? 2 / me.health : 0) +
    valueSchools(card, me.schools ?? [], favouredSchool)
  );
}

function heartsGainedBy({ changes }: CardView): number {
  const change = changes.find(({ label }) => /heart/i.test(label));
  return change ? Number(change.after) - Number(change.before) : 0;
}

function valueSchools(
  { schools = [] }: CardView,
  held: readonly SchoolView[],
  favouredSchool: string | undefined,
): number {
  const masteries = held.filter(({ tier }) => tier === 'mastery').length;
  const favoured = held.find(({ id }) => id === favouredSchool);
  const awaitsFavoured = favouredSchool !== undefined && favoured?.nextAt !== null;
  const unfinished = held
    .filter(({ id, nextAt }) => nextAt !== null && id !== favouredSchool)
    .sort((a, b) => b.count - a.count);
  let value = 0;
  for (const { id, count, completes } of schools) {
    const before = held.find((school) => school.id === id);
    // A second copy of a card does not count toward its school.
    if (count === before?.count) continue;
    if (awaitsFavoured && id === favouredSchool) value += VALUES.favouredSchool;
    // The last mastery is kept for the favoured school.
    else if (awaitsFavoured && completes === 'mastery' && masteries > 0) return VALUES.ruledOut;
    else if (before && unfinished.includes(before)) {
      const place = unfinished.indexOf(before) + Number(awaitsFavoured);
      value += (VALUES.committedSchools[place] ?? 0) * Math.min(1, before.count / COMMITMENT_CARDS);
    }
    value += VALUES.completes[completes];
  }
  return value;
}
