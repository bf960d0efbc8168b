import { listCardIcons, SCHOOL_TIERS, SCHOOLS } from '@void-gladiator/content';
import type {
  CardView,
  OfferView,
  PickBlock,
  PickCard,
  PlayerView,
  ScreenView,
  TextSpan,
} from '@void-gladiator/protocol';
import { pickCountdownBlocks, countdownTone } from '../coop-waiting-screens.ts';
import { heldCardItems } from '../run-description.ts';
import { cardNote } from './card-notes.ts';
import { BUILD_ENTRY, describeShopItem, type ShopEntry } from './shop-notes.ts';

/** What a player is choosing from. `secondsLeft` is set in co-op. */
export interface Choice {
  offer: OfferView;
  player: PlayerView;
  secondsLeft: number | undefined;
}

export interface OfferCursor {
  card: number;
  /** `null` while the keys act on the cards. */
  button: number | null;
  ignoresConfirm: boolean;
}

const TITLES: Record<OfferView['kind'], string> = {
  upgrade: 'Choose an upgrade',
  edict: 'The Emperor offers an edict',
  encore: 'You have won, and the crowd calls for more',
};

export function listShopEntries({ offer, player }: Choice, cardIndex: number): ShopEntry[] {
  const card = offer.cards[cardIndex];
  if (!offer.shop || !card) return [];
  return [...offer.shop.map((item) => describeShopItem(item, card, player)), BUILD_ENTRY];
}

function headingOf({ offer, secondsLeft }: Choice): TextSpan {
  if (secondsLeft !== undefined)
    return { text: `${TITLES.upgrade} · ${secondsLeft} s left`, tone: countdownTone(secondsLeft) };
  return offer.cards.some(({ kind }) => kind === 'fusion')
    ? { text: `${TITLES.upgrade} ★ FUSION ★`, tone: 'fusion' }
    : { text: TITLES.upgrade, tone: 'strong' };
}

const withIconName = (card: CardView): PickCard => ({
  ...card,
  iconName: listCardIcons().find(({ look }) => look === card.icon)?.name,
});

/** The laurel is for retiring, and crossed swords for fighting on. */
const withEncoreEmblem = (card: CardView): PickCard =>
  card.id === 'retire' ? card : { ...card, emblem: 'blade' };

function pickBlock(choice: Choice, { card, button, ignoresConfirm }: OfferCursor): PickBlock {
  const { offer, player } = choice;
  const shop = listShopEntries(choice, card);
  const held = heldCardItems(player.build);
  return {
    type: 'pick',
    heading: headingOf(choice),
    player,
    schoolRules: { schools: SCHOOLS, ...SCHOOL_TIERS },
    cards: offer.cards.map(withIconName),
    selected: card,
    ignoresConfirm,
    cardAction: button === null ? undefined : (shop[button]?.cardAction ?? ''),
    notes: [...offer.cards.map((each) => cardNote(each, player)), ...shop.map(({ note }) => note)],
    shownNote: button === null ? card : offer.cards.length + button,
    buttons: shop.map((entry) => entry.button),
    selectedButton: button,
    held: [{ text: held.length > 0 ? 'You hold' : 'You hold no cards yet', tone: 'dim' }, ...held],
  };
}

export function projectOfferScreen(choice: Choice, cursor: OfferCursor): Omit<ScreenView, 'hints'> {
  const { kind, cards } = choice.offer;
  const title = TITLES[kind];
  if (kind === 'upgrade') return { layout: 'full', title, blocks: [pickBlock(choice, cursor)] };
  return {
    layout: 'offer',
    title,
    blocks: [
      { type: 'headline', text: kind === 'edict' ? 'Edict' : 'Victory', tone: 'gold' },
      {
        type: 'cards',
        cards: kind === 'encore' ? cards.map(withEncoreEmblem) : cards,
        selected: cursor.card,
        ignoresConfirm: cursor.ignoresConfirm,
      },
      ...pickCountdownBlocks(choice.secondsLeft),
    ],
  };
}
