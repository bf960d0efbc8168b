import type { PlayerAction, OfferView, PlayerView, ShopItem } from '@void-gladiator/protocol';
import { randomFraction, type Random } from '@void-gladiator/shared';
import type { BotStrategy } from './bot-strategy.ts';
import { chooseRedraw, wantsHeart, wantsLock } from './choose-purchase.ts';
import type { BotSkill } from './skill-levels.ts';
import { valueCard } from './value-card.ts';

/** The values of `simulate --picks`. With `random`, a bot takes any card and buys nothing. */
export const PICK_STYLES = ['build', 'random'] as const;
export type PickStyle = (typeof PICK_STYLES)[number];

/** How the intermediate and the expert pick. The other bots never compare cards. */
export interface PickOptions {
  /** `build` by default. */
  picks?: PickStyle;
  /** The id of the school whose mastery the bot goes for first. */
  school?: string;
}

const takeCard = (card: number): PlayerAction[] => [{ type: 'select', card }, { type: 'confirm' }];
const buyFor = (card: number, item: ShopItem): PlayerAction[] => [
  { type: 'select', card },
  { type: 'buy', item },
];
const REFUSE: PlayerAction[] = [{ type: 'cancel' }];

/** The chance that a bot that compares cards accepts an edict, for the extra score. */
const EDICT_CHANCE = 0.5;

/** Refuses edicts, and otherwise takes the first card. After a victory, that card is Retire. */
export const takeFirstCardOrRefuseEdict: BotStrategy['choose'] = (_me, { kind }) =>
  kind === 'edict' ? REFUSE : takeCard(0);

export function createCardChooser(
  { cardValueError }: BotSkill,
  { picks = 'build', school }: PickOptions,
  random: Random,
): BotStrategy['choose'] {
  const takeAnyCard = ({ cards }: OfferView): PlayerAction[] =>
    takeCard(Math.floor(randomFraction(random) * cards.length));
  return (me, offer) => {
    switch (offer.kind) {
      case 'encore':
        return takeFirstCardOrRefuseEdict(me, offer);
      case 'edict':
        return cardValueError !== null && randomFraction(random) < EDICT_CHANCE
          ? takeAnyCard(offer)
          : REFUSE;
      case 'upgrade': {
        if (cardValueError === null || picks === 'random') return takeAnyCard(offer);
        const cards = offer.cards.map((card, index) => {
          const value = valueCard(card, me, school);
          return { index, value, appeal: value + randomFraction(random) * cardValueError };
        });
        return shopOrTakeCard(me, offer, cards);
      }
    }
  };
}

/** `appeal` is the card's value as the bot misjudges it, which gives its builds variety. */
interface JudgedCard {
  index: number;
  value: number;
  appeal: number;
}

/** Every answer either takes a card or spends coins, so a pick always comes to an end. */
function shopOrTakeCard(me: PlayerView, offer: OfferView, cards: JudgedCard[]): PlayerAction[] {
  if (wantsHeart(me, offer)) return [{ type: 'buy', item: 'heart' }];
  const [best, second, worst = second] = cards.toSorted((a, b) => b.appeal - a.appeal);
  if (!best || !second || !worst) return takeCard(0);
  const hasPlan = me.build.length > 0;
  const redraw = hasPlan && chooseRedraw(me, offer, Math.max(...cards.map(({ value }) => value)));
  if (redraw) return buyFor(worst.index, redraw);
  const lock = wantsLock(offer, second.value) ? buyFor(second.index, 'lock') : [];
  return [...lock, ...takeCard(best.index)];
}
