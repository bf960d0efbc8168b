import type { PlayerAction, CardView, OfferView, PlayerView } from '@void-gladiator/protocol';
import { randomFraction, type Random } from '@void-gladiator/shared';
import type { BotStrategy } from './bot-strategy.ts';
import type { BotSkill } from './skill-levels.ts';

const takeCard = (card: number): PlayerAction[] => [{ type: 'select', card }, { type: 'confirm' }];
const REFUSE: PlayerAction[] = [{ type: 'cancel' }];

/** A bot that compares cards rerolls an offer if no card scores at least this. */
const REROLL_BELOW = 0.6;
/** The chance that a bot that compares cards accepts an edict, for the extra score. */
const EDICT_CHANCE = 0.5;

/** Refuses edicts, and otherwise takes the first card. After a victory, that card is Retire. */
export const takeFirstCardOrRefuseEdict: BotStrategy['choose'] = (_me, { kind }) =>
  kind === 'edict' ? REFUSE : takeCard(0);

export function chooseCard(
  { comparesCards }: BotSkill,
  random: Random,
  me: PlayerView,
  offer: OfferView,
): PlayerAction[] {
  const randomCard = Math.floor(randomFraction(random) * offer.cards.length);
  switch (offer.kind) {
    case 'encore':
      return takeFirstCardOrRefuseEdict(me, offer);
    case 'edict':
      return comparesCards && randomFraction(random) < EDICT_CHANCE ? takeCard(randomCard) : REFUSE;
    case 'upgrade': {
      if (!comparesCards) return takeCard(randomCard);
      const scores = offer.cards.map((card) => scoreCard(card, me) + randomFraction(random));
      const best = Math.max(...scores);
      return best < REROLL_BELOW && offer.cancelLabel ? REFUSE : takeCard(scores.indexOf(best));
    }
  }
}

/** Scores a card from what it displays, so that the bot needs no list of upgrades. */
function scoreCard(card: CardView, me: PlayerView): number {
  if (card.kind === 'fusion') return 2;
  const change = card.changes.find(({ label }) => /health|heart/i.test(label));
  const hearts = change ? Number(change.after) - Number(change.before) : 0;
  if (hearts < 0 && Math.min(me.health, me.maxHealth + hearts) < 3) return -1;
  const opensFusion = card.hint.startsWith('Opens');
  return (
    (card.icon === 'gun' ? 0.3 : 0) + (opensFusion ? 0.5 : 0) + (hearts > 0 ? 2 / me.health : 0)
  );
}
