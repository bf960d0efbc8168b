import { getDailyDay } from '@void-gladiator/content';
import { formatOutcome, getCategoryNames } from '@void-gladiator/menus';
import type { GladiatorFigure, RunSummary } from '@void-gladiator/protocol';
import type { RecordedRun, ReplaySource } from '@void-gladiator/replay';
import { capitalize } from '@void-gladiator/shared';
import { formatDuration, formatNumber } from '@void-gladiator/ui';

/** What the start card says of a run. Its texts come from a file, and are shown literally. */
export interface RunDescription {
  /** The player, or the players of a co-op run. */
  name: string | null;
  figure: GladiatorFigure;
  score: string;
  /** Such as `Fell to a Hound in wave 7`. */
  ending: string;
  facts: { label: string; value: string }[];
  isCutShort: boolean;
  fileName: string;
}

const POSES = { won: 'won', fell: 'ready', quit: 'ready' } as const;

function describeEnding(summary: RunSummary | null, wave: number): string {
  if (summary === null || summary.outcome === 'quit') return `Reached wave ${wave}`;
  return `${capitalize(formatOutcome({ ...summary, continuedLater: false }))} in wave ${wave}`;
}

export function describeRun(
  { player, sittings }: RecordedRun,
  source: ReplaySource,
): RunDescription {
  // Reading the last View first finds any damage near the end, which shortens the source.
  const { score, wave } = source.viewAt(source.length() - 1).hud;
  const summary = source.isComplete() ? (sittings.at(-1)?.summary ?? null) : null;
  const { options } = sittings[0].header.start;
  const names = options.gladiators.map((gladiator) =>
    getCategoryNames({ ...options, gladiator, slowed: false }),
  );
  const day = getDailyDay(options);
  return {
    name: options.names?.join(', ') ?? player,
    figure: { id: options.gladiators[0] ?? '', pose: POSES[summary?.outcome ?? 'quit'] },
    score: formatNumber(score),
    ending: describeEnding(summary, wave),
    facts: [
      { label: 'Mode', value: `${names[0]?.mode}, ${names[0]?.difficulty}` },
      { label: 'Gladiator', value: names.map(({ gladiator }) => gladiator).join(', ') },
      day === null ? { label: 'Seed', value: options.seed } : { label: 'Day', value: day },
      { label: 'Length', value: formatDuration(source.length()) },
    ],
    isCutShort: !source.isComplete(),
    fileName: `void-gladiator-${score}.vgr`,
  };
}
