import { recordBotRun } from '../../testing/record-bot-run.ts';
import { exportPage, writeRunFile } from './exported-page.ts';

/** A bot's run, which was left in its second wave and then continued. */
export const FIRST = recordBotRun({ seed: 'sand' }, 900);
export const SECOND = recordBotRun({ seed: 'sand' }, 900, { checkpoint: FIRST.match.checkpoint() });
export const VIEWS = [...FIRST.views, ...SECOND.views].map((view) => JSON.parse(view));
export const SUMMARY = SECOND.match.summary();
export const LAST = VIEWS.length - 1;

export const exportRun = (sandbox, options) =>
  exportPage(sandbox, writeRunFile(sandbox, 'Ada', FIRST.text, SECOND.text), options);
