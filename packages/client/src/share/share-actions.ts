// The actions that open Share. The screen, and all that it needs, loads on demand.
import type { RunRecord } from '@void-gladiator/persistence';
import type { Scene } from '@void-gladiator/protocol';
import type { ScreenAction } from '@void-gladiator/ui';
import type { Services } from '../services.ts';
import type { SharedRun } from './shared-run.ts';

const shareAction = (load: () => Promise<Scene>): ScreenAction => ({
  name: 'share',
  keys: ['key:t'],
  label: 'Share',
  run: () => [{ type: 'push_loaded', load }],
});

/** For game over. Training has no result to share. */
export const shareEndedRunActions = (services: Services, run: SharedRun): ScreenAction[] =>
  run.options.mode === 'training'
    ? []
    : [shareAction(async () => (await import('./open-share.ts')).openShare(services, run))];

export const shareRecordAction = (services: Services, record: RunRecord): ScreenAction =>
  shareAction(async () => (await import('./open-share.ts')).openRecordShare(services, record));
