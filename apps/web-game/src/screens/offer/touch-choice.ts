import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { usePage } from '../../page/page-context.ts';

/**
 * A finger cannot hover, and may still be tapping Dash when an offer opens. So a tap on a card or a
 * shop item only selects it, and a separate button confirms. Taps on one spot never take anything.
 */
export interface TouchChoice {
  /** True in a replay, where nothing can be chosen. */
  isReplayed: boolean;
  /** Whether to show the buttons that a finger needs. */
  hasButtons: boolean;
  /** True on a touch screen until something is tapped. Nothing is shown as selected until then. */
  isUndecided: boolean;
  /** True while the scene ignores confirming. */
  isGuarded: boolean;
  notePointer(event: PointerEvent): void;
  /** Selects the region after a tap, and chooses it after a click. */
  press(region: string): void;
}

export function useTouchChoice(isGuarded: boolean, isReplayed: boolean): TouchChoice {
  const { send, device } = usePage();
  const [hasTapped, setHasTapped] = useState(false);
  // Not every browser says in a click event what caused it.
  const pointerType = useRef('');

  // The scene guards each new offer, and the offer after each purchase.
  useLayoutEffect(() => {
    if (isGuarded) setHasTapped(false);
  }, [isGuarded]);

  const hasButtons = device === 'touch' && !isReplayed;
  return {
    isReplayed,
    hasButtons,
    isUndecided: hasButtons && !hasTapped,
    isGuarded,
    notePointer: (event) => void (pointerType.current = event.pointerType),
    press(region) {
      const isTap = device === 'touch' || pointerType.current === 'touch';
      if (isTap) setHasTapped(true);
      send({ type: isTap ? 'hover' : 'click', region });
    },
  };
}
