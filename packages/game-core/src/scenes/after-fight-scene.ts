import type { Scene } from '@void-gladiator/protocol';
import { createConfirmGuard, createScreenScene, type ScreenDefinition } from '@void-gladiator/ui';
import type { RunReport } from './game-over-summary.ts';
import { createHeldKeyFilter } from './held-key-filter.ts';

/** Shows a screen over a fight's last View. Keys that are still held from the fight do nothing on it. */
export function createAfterFightScene(
  { view, localPlayer = 0 }: Pick<RunReport, 'view' | 'localPlayer'>,
  screen: ScreenDefinition,
): Scene {
  const panel = createScreenScene(screen);
  // A pad's dash and fire buttons are also those of letters.
  const guard = createConfirmGuard(['key']);
  const dropHeldUp = createHeldKeyFilter('up');
  const dropHeldDown = createHeldKeyFilter('down');

  return {
    inputMode: panel.inputMode,
    update(input) {
      const allowed = guard.filter(input);
      const ui = dropHeldDown(dropHeldUp(allowed, guard.isLocked()), guard.isLocked());
      return panel.update({ ...input, ui });
    },
    project: () => ({ ...panel.project(), arena: { view, localPlayer, showing: 'dimmed' } }),
  };
}
