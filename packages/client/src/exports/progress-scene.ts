import type { Scene, ScreenBlock, TextTone } from '@void-gladiator/protocol';
import {
  backAction,
  closeScene,
  createScreenScene,
  keyAction,
  withoutRequests,
} from '@void-gladiator/ui';
import { literalText } from '../scenes/message-scene.ts';
import type { ExportJob, ExportStatus } from './export-job.ts';

const TITLES: Record<ExportStatus['type'], string> = {
  working: 'Exporting',
  done: 'Exported',
  failed: 'Not exported',
  stopped: 'Not exported',
};

const TONES = { done: 'gold', failed: 'danger', stopped: 'plain' } satisfies Record<
  string,
  TextTone
>;

const toBlock = (fileName: string, status: ExportStatus): ScreenBlock =>
  status.type === 'working'
    ? { type: 'progress', label: fileName, share: status.progress }
    : literalText(status.message, TONES[status.type]);

/** Runs an export, shows how far it is, and then says where the file went. */
export function createProgressScene(fileName: string, job: ExportJob): Scene {
  const stop = withoutRequests(job.stop);
  const screen = createScreenScene({
    actions: () =>
      job.status().type === 'working'
        ? [{ ...backAction('Stop', stop), name: 'stop' }, keyAction('quit', stop)]
        : [backAction('Close', closeScene), keyAction('confirm', closeScene)],
    content: () => ({
      layout: 'panel',
      title: TITLES[job.status().type],
      blocks: [toBlock(fileName, job.status())],
    }),
  });
  return {
    ...screen,
    update(input) {
      const requests = screen.update(input);
      job.advance();
      return requests;
    },
  };
}
