import type { Action, Input, OfferView, ScreenView } from '@void-gladiator/protocol';
import { createConfirmGuard } from './confirm-guard.ts';

/** Turns menu input into the commands that answer an offer, so that a pick is part of the run. */
export interface UpgradeMenu {
  update(input: Input, offer: OfferView): Action[];
  project(offer: OfferView): ScreenView;
}

export function createUpgradeMenu(): UpgradeMenu {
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
    project: ({ cards, selected, cancelLabel }) => ({
      layout: 'open',
      title: 'Choose an upgrade',
      blocks: [{ type: 'cards', cards, selected, locked: guard.isLocked() }],
      hints: [
        { key: '{left} {right}', label: 'Move' },
        { key: '{special}', label: 'Take' },
        ...(cancelLabel ? [{ key: '{dash}', label: cancelLabel }] : []),
      ],
    }),
  };
}
