import type { Scene } from '@void-gladiator/protocol';
import { backAction, closeScene, createScreenScene, keyAction } from '@void-gladiator/ui';

/** Says why a run's replay cannot be shown. */
export const createNoReplayScene = (reason: string): Scene =>
  createScreenScene({
    actions: () => [backAction('Back', closeScene), keyAction('confirm', closeScene)],
    content: () => ({
      layout: 'panel',
      title: 'No replay',
      blocks: [{ type: 'text', text: reason, tone: 'plain' }],
    }),
  });
