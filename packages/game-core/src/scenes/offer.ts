import type {
  PlayerAction,
  Input,
  OfferView,
  ScreenView,
  UiCommand,
} from '@void-gladiator/protocol';
import { cancelHint, confirmHint, createConfirmGuard } from '@void-gladiator/ui';

/** Turns menu input into the commands that answer an offer, so that a pick is part of the run. */
export interface OfferMenu {
  update(input: Input, offer: OfferView): PlayerAction[];
  project(offer: OfferView): ScreenView;
}

const WORDING: Record<OfferView['kind'], { title: string; take: string }> = {
  upgrade: { title: 'Choose an upgrade', take: 'Take' },
  edict: { title: 'The Emperor offers an edict', take: 'Accept' },
  encore: { title: 'You have won, and the crowd calls for more', take: 'Choose' },
};

const handOf = ({ cards }: OfferView): string => cards.map(({ id }) => id).join();

export function createOfferMenu(): OfferMenu {
  let guard = createConfirmGuard();
  /** Kept here, since a guest's View shows a move only after a round trip. A reroll outdates it. */
  let moved: { hand: string; card: number } | null = null;

  const cursorIn = (offer: OfferView): number =>
    moved?.hand === handOf(offer) ? moved.card : offer.selected;

  function select(offer: OfferView, card: number): PlayerAction[] {
    if (offer.cards[card] === undefined) return [];
    moved = { hand: handOf(offer), card };
    return [{ type: 'select', card }];
  }

  /** An answered offer stays in a guest's View a moment, and a second press would answer the next. */
  function answer(type: 'confirm' | 'cancel'): PlayerAction[] {
    guard = createConfirmGuard();
    return [{ type }];
  }

  function handle(command: UiCommand, offer: OfferView): PlayerAction[] {
    switch (command.type) {
      case 'step':
        if (command.direction === 'left') return select(offer, cursorIn(offer) - 1);
        return command.direction === 'right' ? select(offer, cursorIn(offer) + 1) : [];
      case 'hover':
      case 'click': {
        const card = offer.cards.findIndex(({ id }) => id === command.region);
        const takes = card >= 0 && command.type === 'click';
        return [...select(offer, card), ...(takes ? answer('confirm') : [])];
      }
      case 'confirm': {
        // The card taken is the one shown, even if the host missed a move.
        const card = cursorIn(offer);
        return [...(card === offer.selected ? [] : select(offer, card)), ...answer('confirm')];
      }
      case 'cancel':
        return offer.kind === 'edict' ? answer('cancel') : [{ type: 'cancel' }];
      default:
        return [];
    }
  }

  return {
    update: (input, offer) => guard.admit(input).flatMap((command) => handle(command, offer)),
    project: (offer) => ({
      layout: 'open',
      title: WORDING[offer.kind].title,
      blocks: [
        { type: 'cards', cards: offer.cards, selected: cursorIn(offer), locked: guard.isLocked() },
      ],
      hints: [
        { key: '{left} {right}', label: 'Move' },
        confirmHint(WORDING[offer.kind].take),
        ...(offer.cancelLabel ? [cancelHint(offer.cancelLabel)] : []),
      ],
    }),
  };
}
