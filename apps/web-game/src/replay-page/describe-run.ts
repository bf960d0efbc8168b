import { getDailyDay } from '@void-gladiator/content';
import { formatOutcome, getCategoryNames } from '@void-gladiator/menus';
import type { GladiatorFigure, RunSummary } from '@void-gladiator/protocol';
import type { RecordedRun, ReplaySource } from '@void-gladiator/replay';
import { abbreviate, capitalize } from '@void-gladiator/shared';
import { formatDuration, formatNumber } from '@void-gladiator/ui';

/** What the start card says of a run. Its texts come from a file, and are shown literally. */
export interface RunDescription {
  /** The players of a co-op run, or the player, or else the gladiator. */
  name: string;
  figure: GladiatorFigure;
  score: string;
  /** Such as `Wave 7 · Fell to a Hound`. */
  ending: string;
  facts: { label: string; value: string }[];
  isCutShort: boolean;
  fileName: string;
}

/** A file may hold far longer texts than the game lets a player type. */
const MAX_TEXT_LENGTH = 64;

function describeEnding(summary: RunSummary | null, wave: number): string {
  if (summary === null || summary.outcome === 'quit') return `Reached wave ${wave}`;
  return `Wave ${wave} · ${capitalize(formatOutcome({ ...summary, continuedLater: false }))}`;
}

export function describeRun(
  { player, sittings }: RecordedRun,
  source: ReplaySource,
): RunDescription {
  // Reading the last View first finds any damage near the end, which shortens the source.
  const { score, wave } = source.viewAt(source.length() - 1).hud;
  const summary = source.isComplete() ? (sittings.at(-1)?.summary ?? null) : null;
  const { options, checkpoint } = sittings[0].header.start;
  const continued = sittings.length > 1 || checkpoint !== null;
  const slowed = sittings.some((sitting) => sitting.isSlowed());
  const nameCategory = (gladiator = ''): ReturnType<typeof getCategoryNames> =>
    getCategoryNames({ ...options, gladiator, slowed, continued });
  const { mode, difficulty } = nameCategory();
  const gladiators = options.gladiators.map((id) => nameCategory(id).gladiator).join(', ');
  const day = getDailyDay(options);
  const facts = {
    Mode: options.firstWave > 1 ? `${mode}, from wave ${options.firstWave}` : mode,
    Difficulty: difficulty,
    Gladiator: gladiators,
    Length: formatDuration(source.length()),
    ...(day === null ? { Seed: options.seed } : { Day: day }),
  };
  return {
    name: abbreviate(options.names?.join(', ') || (player ?? gladiators), MAX_TEXT_LENGTH),
    figure: { id: options.gladiators[0] ?? '', pose: summary?.outcome === 'won' ? 'won' : 'ready' },
    score: formatNumber(score),
    ending: describeEnding(summary, wave),
    facts: Object.entries(facts).map(([label, value]) => ({
      label,
      value: abbreviate(value, MAX_TEXT_LENGTH),
    })),
    isCutShort: !source.isComplete(),
    fileName: `void-gladiator-${score}.vgr`,
  };
}
