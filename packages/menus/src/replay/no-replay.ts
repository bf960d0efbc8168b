import type { Scene } from '@void-gladiator/protocol';
import { asKeyPress, cancelHint, isLeaving } from '@void-gladiator/ui';

/** Says why a run cannot be watched. */
export const createNoReplayScene = (reason: string): Scene => ({
  inputMode: () => 'menu',
  update: ({ ui }) =>
    ui.map(asKeyPress).some((each) => each.type === 'confirm' || isLeaving(each))
      ? [{ type: 'close' }]
      : [],
  project: () => ({
    arena: null,
    screen: {
      layout: 'panel',
      title: 'No replay',
      blocks: [{ type: 'text', text: reason, tone: 'plain' }],
      hints: [cancelHint('Back')],
    },
  }),
});
