import { createBackup, readGameFiles } from '@void-gladiator/persistence/backup';
import type { SceneRequest } from '@void-gladiator/protocol';
import { formatCount, toDay, pushScene } from '@void-gladiator/ui';
import { createMessageScene, createRefusalScene, literalText } from '../scenes/message-scene.ts';
import type { Services } from '../services.ts';
import { describeContents } from './describe-contents.ts';

const MAX_PATHS_LISTED = 3;

export const UNREADABLE_STORAGE = 'Some of the stored data cannot be read now. Try again.';

function describeLeftOut(paths: readonly string[]): string {
  const listed = paths.slice(0, MAX_PATHS_LISTED).join(', ');
  const more = paths.length > MAX_PATHS_LISTED ? ', …' : '';
  return `${formatCount(paths.length, 'file')} left out, as damaged, from a newer release or past the size limit: ${listed}${more}`;
}

/** Downloads all stored data as one file, and says what it holds. An open run is in it as last saved. */
export function downloadBackup({ platform, store }: Services): SceneRequest[] {
  store.retryFailedWrites();
  const stored = readGameFiles(platform.storage);
  if (!stored) return pushScene(createRefusalScene('No backup', UNREADABLE_STORAGE));
  const now = platform.now();
  const { bytes, files, leftOut } = createBackup(stored, now);
  const name = `void-gladiator-${toDay(now)}.vgb`;
  platform.files?.download(name, bytes);
  return pushScene(
    createMessageScene('Backup', [
      literalText(name, 'gold'),
      literalText(`It holds your ${describeContents(files)}.`),
      literalText('Look for it in your downloads.', 'dim'),
      ...(leftOut.length > 0 ? [literalText(describeLeftOut(leftOut), 'danger')] : []),
    ]),
  );
}
