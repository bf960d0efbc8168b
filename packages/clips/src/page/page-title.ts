import { replaceControlCharacters } from '@void-gladiator/protocol';
import { createRunSource, type RecordedRun } from '@void-gladiator/replay';
import { formatNumber } from '@void-gladiator/ui';

/** Such as `NAME: 11,847 points, wave 7 · Void Gladiator`. */
export function formatPageTitle(run: RecordedRun): string {
  const source = createRunSource(run);
  const { score, wave } = source.viewAt(source.length() - 1).hud;
  const result = `${formatNumber(score)} points, wave ${wave} · Void Gladiator`;
  return run.player === null ? result : `${replaceControlCharacters(run.player)}: ${result}`;
}
