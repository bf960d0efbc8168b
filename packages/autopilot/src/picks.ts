import type { PlayerAction, CardView, OfferView, PlayerView } from '@void-gladiator/protocol';
import { nextFraction, type Random } from '@void-gladiator/shared';
import type { Pilot } from './pilot.ts';
import type { Skill } from './skills.ts';

const take = (card: number): PlayerAction[] => [{ type: 'select', card }, { type: 'confirm' }];
const REFUSE: PlayerAction[] = [{ type: 'cancel' }];

/** A card reader rerolls a hand with nothing better than this. */
const REROLL_BELOW = 0.6;
/** The share of edicts that a card reader takes, for the score. */
const EDICT_SHARE = 0.5;

/** After a victory, the first card is to retire. */
export const takeFirst: Pilot['choose'] = (_me, { kind }) => (kind === 'edict' ? REFUSE : take(0));

export function answerOffer(
  { readsCards }: Skill,
  random: Random,
  me: PlayerView,
  offer: OfferView,
): PlayerAction[] {
  const any = Math.floor(nextFraction(random) * offer.cards.length);
  switch (offer.kind) {
    case 'encore':
      return takeFirst(me, offer);
    case 'edict':
      return readsCards && nextFraction(random) < EDICT_SHARE ? take(any) : REFUSE;
    case 'upgrade': {
      if (!readsCards) return take(any);
      const worths = offer.cards.map((card) => worthOf(card, me) + nextFraction(random));
      const best = Math.max(...worths);
      return best < REROLL_BELOW && offer.cancelLabel ? REFUSE : take(worths.indexOf(best));
    }
  }
}

/** Goes by what the card shows, so it needs no list of upgrades. */
function worthOf(card: CardView, me: PlayerView): number {
  if (card.kind === 'fusion') return 2;
  const change = card.changes.find(({ label }) => /health|heart/i.test(label));
  const hearts = change ? Number(change.after) - Number(change.before) : 0;
  if (hearts < 0 && Math.min(me.health, me.maxHealth + hearts) < 3) return -1;
  const opensFusion = card.hint.startsWith('Opens');
  return (
    (card.icon === 'gun' ? 0.3 : 0) + (opensFusion ? 0.5 : 0) + (hearts > 0 ? 2 / me.health : 0)
  );
}
