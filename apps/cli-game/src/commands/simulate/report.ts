import {
  encodePool,
  getDamageSourceName,
  getDifficulty,
  getDisplayName,
  getGladiatorKind,
  getRankNumeral,
  SCHOOLS,
  MODES,
} from '@void-gladiator/content';
import { formatDuration, formatNumber } from '@void-gladiator/ui';
import type { DisplayOptions } from '../../options/display-options.ts';
import type { DamageSourceStatistics, MasteryStatistics } from './build-statistics.ts';
import type { SimulationResult } from './simulate-batch.ts';
import type { Quartiles } from './statistics.ts';
import type { UpgradeComparison, UpgradeStatistics } from './upgrade-statistics.ts';
import { formatHeading, toSafeText, formatTable, type ReportColumn } from '../../output/table.ts';

const MAX_BAR_WIDTH = 30;
const STALLS_NAMED = 5;
const DAMAGE_SOURCES_SHOWN = 10;

type WaveLosses = SimulationResult['falls'][number];
type Death = SimulationResult['deaths'][number];

interface Measure {
  name: string;
  spread: Quartiles;
  text(value: number): string;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const label = <Row>(title: string, cell: (row: Row) => string): ReportColumn<Row> => ({
  title,
  align: 'left',
  cell,
});

const figure = <Row>(title: string, cell: (row: Row) => string | number): ReportColumn<Row> => ({
  title,
  align: 'right',
  cell: (row) => String(cell(row)),
});

const quantile = (title: string, key: keyof Quartiles): ReportColumn<Measure> =>
  figure(title, ({ spread, text }) => text(spread[key]));

const MEASURE: ReportColumn<Measure>[] = [
  label('', ({ name }) => name),
  quantile('Least', 'least'),
  quantile('25%', 'lowerQuartile'),
  quantile('Median', 'median'),
  quantile('75%', 'upperQuartile'),
  quantile('Most', 'most'),
];

const compared = (
  title: string,
  cell: (of: UpgradeComparison) => string,
): ReportColumn<UpgradeStatistics> =>
  figure(title, ({ comparison }) => (comparison ? cell(comparison) : '-'));

const UPGRADE: ReportColumn<UpgradeStatistics>[] = [
  label('Upgrade', ({ name }) => name),
  figure('Offered', ({ offered }) => offered),
  figure('Taken', ({ taken, offered }) => `${taken} ${percent(taken / offered).padStart(4)}`),
  compared('Runs', ({ runs }) => String(runs)),
  compared('Wave', ({ taking, passing }) =>
    [taking, passing].map(({ wave }) => wave.toFixed(1).padStart(4)).join(' / '),
  ),
  compared('Error', ({ waveError }) => waveError?.toFixed(1) ?? '-'),
  compared('Won', ({ taking, passing }) =>
    [taking, passing].map(({ winRate }) => percent(winRate).padStart(4)).join(' / '),
  ),
];

const UPGRADE_NOTE = [
  '  Wave and Won: took it / passed it over, among runs first offered it after the',
  '  same wave. A gap in Wave of less than twice the Error may be chance.',
  '  A dash means too few runs to compare: try --runs 100.',
];

function title({ bot, picking, options, runs }: SimulationResult): string {
  const { mode, gladiators, difficulty, firstWave, rank, lockedCards = [] } = options;
  const terms = [
    MODES[mode].name,
    ...gladiators.map((id) => getGladiatorKind(id).name),
    `${getDifficulty(difficulty).name} difficulty`,
    ...(rank ? [`rank ${getRankNumeral(rank)}`] : []),
    ...(lockedCards.length > 0 ? [`card pool ${encodePool(lockedCards)}`] : []),
    ...(firstWave > 1 ? [`from wave ${firstWave}`] : []),
    ...(picking.school ? [`favouring ${getDisplayName(SCHOOLS, picking.school)}`] : []),
    ...(picking.picks === 'random' ? ['random picks'] : []),
  ];
  return `${runs.length} ${runs.length === 1 ? 'run' : 'runs'} by the ${bot} bot: ${terms.join(', ')}`;
}

function overview(simulation: SimulationResult, display: DisplayOptions): string[] {
  const { runs, wins, stalls, wave, ticks, winningTicks, score } = simulation;
  const measures: Measure[] = [
    { name: 'Wave reached', spread: wave, text: String },
    { name: 'Run length', spread: ticks, text: formatDuration },
    ...(winningTicks
      ? [{ name: 'Length of a win', spread: winningTicks, text: formatDuration }]
      : []),
    { name: 'Score', spread: score, text: formatNumber },
  ];
  const stalled = runs.filter((run) => run.stalled).slice(0, STALLS_NAMED);
  return [
    formatHeading(title(simulation), display),
    `  Won ${wins} (${percent(wins / runs.length)}), stalled ${stalls}`,
    ...stalled.map((run) => toSafeText(`  Stalled in wave ${run.wave}: ${run.seed}`, display)),
    '',
    ...formatTable(MEASURE, measures, display),
  ];
}

function losses({ runs, falls, deaths }: SimulationResult, display: DisplayOptions): string[] {
  if (falls.length === 0) return [];
  const scale = Math.min(1, MAX_BAR_WIDTH / Math.max(...falls.map((fall) => fall.runs)));
  const counts: ReportColumn<{ runs: number }>[] = [
    figure('Runs', (row) => row.runs),
    figure('Share', (row) => percent(row.runs / runs.length)),
    label('', (row) => '#'.repeat(Math.min(MAX_BAR_WIDTH, Math.ceil(row.runs * scale)))),
  ];
  return [
    '',
    formatHeading('Where runs were lost', display),
    ...formatTable([figure<WaveLosses>('Wave', ({ wave }) => wave), ...counts], falls, display),
    '',
    formatHeading('Causes of death', display),
    ...formatTable(
      [label<Death>('Cause', ({ cause }) => cause), ...counts.slice(0, 2)],
      deaths,
      display,
    ),
  ];
}

function masteries(simulation: SimulationResult, display: DisplayOptions): string[] {
  if (simulation.masteries.length === 0) return [];
  const columns: ReportColumn<MasteryStatistics>[] = [
    label('School', ({ school }) => getDisplayName(SCHOOLS, school)),
    figure('Runs', ({ runs }) => runs),
    figure('Share', ({ runs }) => percent(runs / simulation.runs.length)),
    figure('Won', ({ runs, wins }) => percent(wins / runs)),
  ];
  const rows = formatTable(columns, simulation.masteries, display);
  return ['', formatHeading('Masteries', display), ...rows];
}

function damage({ damageSources, options }: SimulationResult, display: DisplayOptions): string[] {
  if (damageSources.length === 0) return [];
  const [gladiator = ''] = options.gladiators;
  const columns: ReportColumn<DamageSourceStatistics>[] = [
    label('Source', ({ source }) => getDamageSourceName(source, gladiator)),
    figure('Runs', ({ runs }) => runs),
    figure('Share of their damage', ({ share }) => percent(share)),
  ];
  const rows = formatTable(columns, damageSources.slice(0, DAMAGE_SOURCES_SHOWN), display);
  return ['', formatHeading('Top sources of damage', display), ...rows];
}

function effects({ upgrades }: SimulationResult, display: DisplayOptions): string[] {
  if (upgrades.length === 0) return [];
  const rows = formatTable(UPGRADE, upgrades, display);
  return ['', formatHeading('Upgrades', display), ...rows, '', ...UPGRADE_NOTE];
}

export const formatSimulation = (simulation: SimulationResult, display: DisplayOptions): string =>
  [overview, losses, masteries, damage, effects]
    .flatMap((section) => section(simulation, display))
    .join('\n');
