import {
  cancelHint,
  confirmHint,
  type Action,
  type Input,
  type OfferView,
  type ScreenView,
} from '@void-gladiator/protocol';
import { createConfirmGuard } from './confirm-guard.ts';

/** Turns menu input into the commands that answer an offer, so that a pick is part of the run. */
export interface OfferMenu {
  update(input: Input, offer: OfferView): Action[];
  project(offer: OfferView): ScreenView;
}

const WORDING: Record<OfferView['kind'], { title: string; take: string }> = {
  upgrade: { title: 'Choose an upgrade', take: 'Take' },
  edict: { title: 'The Emperor offers an edict', take: 'Accept' },
  encore: { title: 'You have won, and the crowd calls for more', take: 'Choose' },
};

export function createOfferMenu(): OfferMenu {
  const guard = createConfirmGuard();
  return {
    update(input, { cards, selected }) {
      let cursor = selected;
      const select = (card: number): Action => ({ type: 'select', card: (cursor = card) });
      return guard.admit(input).flatMap((command): Action[] => {
        switch (command.type) {
          case 'step':
            if (command.direction === 'left') return [select(Math.max(0, cursor - 1))];
            return command.direction === 'right'
              ? [select(Math.min(cards.length - 1, cursor + 1))]
              : [];
          case 'hover':
          case 'click': {
            const card = cards.findIndex(({ id }) => id === command.region);
            if (card < 0) return [];
            return command.type === 'click' ? [select(card), { type: 'confirm' }] : [select(card)];
          }
          case 'confirm':
          case 'cancel':
            return [{ type: command.type }];
          default:
            return [];
        }
      });
    },
    project: ({ kind, cards, selected, cancelLabel }) => ({
      layout: 'open',
      title: WORDING[kind].title,
      blocks: [{ type: 'cards', cards, selected, locked: guard.isLocked() }],
      hints: [
        { key: '{left} {right}', label: 'Move' },
        confirmHint(WORDING[kind].take),
        ...(cancelLabel ? [cancelHint(cancelLabel)] : []),
      ],
    }),
  };
}
