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

/**
 * The cards offered between waves: upgrades, edicts, or whether to fight on after a victory. It
 * turns menu input into player actions, so that a pick is recorded and replayed like any move.
 */
export interface CardOfferMenu {
  update(input: Input, offer: OfferView): PlayerAction[];
  project(offer: OfferView): ScreenView;
}

const LABELS: Record<OfferView['kind'], { title: string; confirm: string }> = {
  upgrade: { title: 'Choose an upgrade', confirm: 'Take' },
  edict: { title: 'The Emperor offers an edict', confirm: 'Accept' },
  encore: { title: 'You have won, and the crowd calls for more', confirm: 'Choose' },
};

const cardIdsOf = ({ cards }: OfferView): string => cards.map(({ id }) => id).join();

export function createCardOfferMenu(): CardOfferMenu {
  const pending: PlayerAction[] = [];
  let guard = createConfirmGuard();
  /** A guest's View shows a cursor move only after a round trip, so the cursor is kept here too. */
  let cursor: { cardIds: string; card: number } | null = null;

  const selectedCard = (offer: OfferView): number =>
    cursor?.cardIds === cardIdsOf(offer) ? cursor.card : offer.selected;

  function select(offer: OfferView, card: number): void {
    if (offer.cards[card] === undefined) return;
    cursor = { cardIds: cardIdsOf(offer), card };
    pending.push({ type: 'select', card });
  }

  /** A guest still sees an answered offer for a moment. The new guard blocks a second press. */
  function answer(type: 'confirm' | 'cancel'): void {
    guard = createConfirmGuard();
    pending.push({ type });
  }

  function confirm(offer: OfferView): void {
    // Take the card that is highlighted here, even if the host missed a cursor move.
    const card = selectedCard(offer);
    if (card !== offer.selected) select(offer, card);
    answer('confirm');
  }

  function cancel(offer: OfferView): void {
    if (offer.kind === 'edict') answer('cancel');
    else pending.push({ type: 'cancel' });
  }

  function handlePointer(command: UiCommand, offer: OfferView): void {
    if (command.type !== 'hover' && command.type !== 'click') return;
    const card = offer.cards.findIndex(({ id }) => id === command.region);
    select(offer, card);
    if (card >= 0 && command.type === 'click') answer('confirm');
  }

  function actionsFor(offer: OfferView): ActionsAndHints {
    const move = withoutRequests((by: number) => select(offer, selectedCard(offer) + by));
    return [
      { key: '{left} {right}', label: 'Move' },
      keyAction('left', () => move(-1)),
      keyAction('right', () => move(1)),
      confirmAction(
        LABELS[offer.kind].confirm,
        withoutRequests(() => confirm(offer)),
      ),
      {
        name: 'cancel',
        keys: ['cancel'],
        label: offer.cancelLabel ?? undefined,
        run: withoutRequests(() => cancel(offer)),
      },
    ];
  }

  return {
    update(input, offer) {
      const controls = {
        actions: () => actionsFor(offer),
        handleOtherCommand: withoutRequests((command: UiCommand) => handlePointer(command, offer)),
      };
      for (const command of guard.filter(input)) handleCommand(controls, command);
      return pending.splice(0);
    },
    project: (offer) => ({
      layout: 'open',
      title: LABELS[offer.kind].title,
      blocks: [
        {
          type: 'cards',
          cards: offer.cards,
          selected: selectedCard(offer),
          locked: guard.isLocked(),
        },
      ],
      hints: listKeyHints(actionsFor(offer)),
    }),
  };
}
