import { clamp } from '@void-gladiator/shared';
import type {
  Input,
  OfferView,
  PlayerAction,
  ScreenView,
  UiCommand,
} from '@void-gladiator/protocol';
import {
  confirmAction,
  createConfirmGuard,
  handleCommand,
  listKeyHints,
  keyAction,
  withoutRequests,
  type ActionsAndHints,
} from '@void-gladiator/ui';
import { createHeldKeyFilter } from '../held-key-filter.ts';
import { listShopEntries, projectOfferScreen, type Choice } from './offer-screen.ts';

/**
 * The cards offered between waves: upgrades with their shop, edicts, or whether to fight on after a
 * victory. It turns menu input into player actions, so that a pick is recorded and replayed like
 * any move.
 */
export interface CardOfferMenu {
  update(input: Input, choice: Choice): PlayerAction[];
  project(choice: Choice): ScreenView;
}

const CONFIRM_LABELS: Record<OfferView['kind'], string> = {
  upgrade: 'Take',
  edict: 'Accept',
  encore: 'Choose',
};

const cardIdsOf = ({ cards }: OfferView): string => cards.map(({ id }) => id).join();

export function createCardOfferMenu(onOpenBuild: () => void): CardOfferMenu {
  const pending: PlayerAction[] = [];
  const dropHeldDown = createHeldKeyFilter('down');
  let guard = createConfirmGuard();
  /** A guest's View shows a cursor move only after a round trip, so the cursor is kept here too. */
  let cursor: { cardIds: string; card: number } | null = null;
  let isInShop = false;
  let button = 0;

  const selectedCard = (offer: OfferView): number =>
    cursor?.cardIds === cardIdsOf(offer) ? cursor.card : offer.selected;

  function select(offer: OfferView, card: number): void {
    if (offer.cards[card] === undefined) return;
    cursor = { cardIds: cardIdsOf(offer), card };
    pending.push({ type: 'select', card });
  }

  /** A guest still sees an answered offer for a moment. The new guard blocks a second press. */
  function answer(offer: OfferView, action: PlayerAction): void {
    // Act on the card that is highlighted here, even if the host missed a cursor move.
    const card = selectedCard(offer);
    if (card !== offer.selected) select(offer, card);
    guard = createConfirmGuard();
    pending.push(action);
  }

  /** After a purchase the keys act on the cards again, so that a repeated key buys nothing more. */
  function pressButton(offer: OfferView): void {
    const item = offer.shop?.[button];
    if (item && !item.available) return;
    if (item) answer(offer, { type: 'buy', item: item.item });
    else onOpenBuild();
    isInShop = false;
  }

  function handlePointer(command: UiCommand, choice: Choice): void {
    if (command.type !== 'hover' && command.type !== 'click') return;
    const { offer } = choice;
    const card = offer.cards.findIndex(({ id }) => id === command.region);
    const pointed = listShopEntries(choice, 0).findIndex(
      (entry) => entry.button.id === command.region,
    );
    if (card < 0 && pointed < 0) return;
    isInShop = pointed >= 0;
    if (isInShop) button = pointed;
    else select(offer, card);
    if (command.type !== 'click') return;
    if (isInShop) pressButton(offer);
    else answer(offer, { type: 'confirm' });
  }

  /** The dash key never buys anything, since it may still be mashed as the wave ends. */
  function cardActions({ offer }: Choice): ActionsAndHints {
    const move = withoutRequests((by: number) => select(offer, selectedCard(offer) + by));
    const refuse = withoutRequests(() => answer(offer, { type: 'cancel' }));
    return [
      { key: '{left} {right}', label: 'Move' },
      keyAction('left', () => move(-1)),
      keyAction('right', () => move(1)),
      confirmAction(
        CONFIRM_LABELS[offer.kind],
        withoutRequests(() => answer(offer, { type: 'confirm' })),
      ),
      ...(offer.shop
        ? [
            {
              ...keyAction(
                'down',
                withoutRequests(() => (isInShop = true)),
              ),
              label: 'Shop and build',
            },
          ]
        : []),
      ...(offer.kind === 'edict'
        ? [{ ...keyAction('cancel', refuse), label: offer.cancelLabel ?? undefined }]
        : []),
    ];
  }

  function shopActions({ offer }: Choice): ActionsAndHints {
    const itemCount = offer.shop?.length ?? 0;
    const move = withoutRequests((by: number) => (button = clamp(button + by, 0, itemCount)));
    return [
      { key: '{left} {right}', label: 'Move' },
      keyAction('left', () => move(-1)),
      keyAction('right', () => move(1)),
      confirmAction(
        button < itemCount ? 'Buy' : 'Open',
        withoutRequests(() => pressButton(offer)),
      ),
      {
        name: 'cards',
        keys: ['up', 'cancel'],
        label: 'Back to the cards',
        run: withoutRequests(() => (isInShop = false)),
      },
    ];
  }

  const actionsFor = (choice: Choice): ActionsAndHints =>
    isInShop ? shopActions(choice) : cardActions(choice);

  return {
    update(input, choice) {
      const controls = {
        actions: () => actionsFor(choice),
        handleOtherCommand: withoutRequests((command: UiCommand) => handlePointer(command, choice)),
      };
      const guardBefore = guard;
      for (const command of dropHeldDown(guard.filter(input), guard.isLocked())) {
        // Commands that arrive in the same tick as an answer have not passed the new guard.
        if (guard === guardBefore) handleCommand(controls, command);
      }
      return pending.splice(0);
    },
    project: (choice) => ({
      ...projectOfferScreen(choice, {
        card: selectedCard(choice.offer),
        button: isInShop ? button : null,
        ignoresConfirm: guard.isLocked(),
      }),
      hints: listKeyHints(actionsFor(choice)),
    }),
  };
}
