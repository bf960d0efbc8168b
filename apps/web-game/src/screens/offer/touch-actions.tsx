import type { KeyHint } from '@void-gladiator/protocol';
import { actionRegion } from '@void-gladiator/ui';
import type { VNode } from 'preact';
import { usePage } from '../../page/page-context.ts';
import { RegionButton } from '../region-button.tsx';
import type { TouchChoice } from './touch-choice.ts';

const CONFIRM = actionRegion('confirm');
const REFUSE = actionRegion('cancel');

const findLabel = (hints: readonly KeyHint[], name: string): string | undefined =>
  hints.find(({ region }) => region === name)?.label;

/** Such as `Take: Lightning`. */
export const describeConfirm = (hints: readonly KeyHint[], selectedName = ''): string =>
  `${findLabel(hints, CONFIRM)}: ${selectedName}`;

interface TouchActionsProps {
  hints: readonly KeyHint[];
  touch: TouchChoice;
  /** What the confirm button says once something is selected. */
  label: string;
  isAvailable?: boolean;
}

/** On a touch screen, the button that confirms what is selected, and the one that refuses an edict. */
export function TouchActions({
  hints,
  touch,
  label,
  isAvailable = true,
}: TouchActionsProps): VNode | null {
  if (!touch.hasButtons) return null;
  const refusal = findLabel(hints, REFUSE);
  return (
    <div class="offer-actions">
      <RegionButton
        class="button offer-confirm"
        region={CONFIRM}
        disabled={touch.isUndecided || touch.isGuarded || !isAvailable}
      >
        {touch.isUndecided ? 'Tap a card to select it' : label}
      </RegionButton>
      {refusal !== undefined && (
        <RegionButton class="button" region={REFUSE} disabled={touch.isGuarded}>
          {refusal}
        </RegionButton>
      )}
    </div>
  );
}

export function PauseButton(): VNode {
  const { send } = usePage();
  return (
    <button
      type="button"
      class="offer-pause"
      aria-label="Pause"
      onClick={() => send({ type: 'back' })}
    />
  );
}
