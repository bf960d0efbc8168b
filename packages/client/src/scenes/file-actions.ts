// The actions and entries that move files in and out. A platform without `files` gets none of them.
// What they do is in `../files`, which loads on demand.
import type { SettingsEntry } from '@void-gladiator/menus';
import { withoutRequests, type ScreenAction } from '@void-gladiator/ui';
import type { Platform } from '../platform.ts';

type FilePlatform = Pick<Platform, 'files'>;

export function openReplayActions({ files }: FilePlatform): ScreenAction[] {
  if (!files) return [];
  const run = withoutRequests(() => files.pick(['.vgr', '.gz', '.jsonl']));
  return [{ name: 'open', keys: ['key:o'], label: 'Open a replay', run }];
}

export function backupEntries({ files }: FilePlatform): SettingsEntry[] {
  if (!files) return [];
  return [
    {
      id: 'backup',
      label: 'Download a backup',
      description: 'Puts all that the game has stored here into one file.',
      choose: () => [{ type: 'download_backup' }],
    },
    {
      id: 'restore',
      label: 'Restore a backup...',
      description: 'Shows what a backup holds, and asks before it is used.',
      choose: withoutRequests(() => files.pick(['.vgb'])),
    },
  ];
}
