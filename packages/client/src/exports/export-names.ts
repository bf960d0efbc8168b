// What the Export screen calls a run and its files.
import { getDailyDay, MODES } from '@void-gladiator/content';
import { createRunSource, type RecordedRun } from '@void-gladiator/replay';
import { formatCount } from '@void-gladiator/ui';

/** Such as `void-gladiator-blitz-11847`. It has no text that a player or a file could choose. */
export function toFileStem(run: RecordedRun): string {
  const { options } = run.sittings[0].header.start;
  const { score } = createRunSource(run).viewAt(Infinity).hud;
  return ['void-gladiator', options.mode, getDailyDay(options) ?? [], score].flat().join('-');
}

/** Such as `Blitz · 11,847 points · wave 7`. */
export function formatExportHeading(run: RecordedRun): string {
  const { score, wave } = createRunSource(run).viewAt(Infinity).hud;
  const mode = MODES[run.sittings[0].header.start.options.mode].name;
  return `${mode} · ${formatCount(score, 'point')} · wave ${wave}`;
}
