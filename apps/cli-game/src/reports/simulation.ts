import { difficultyKind, gladiatorKind, MODES } from '@void-gladiator/content';
import { formatDuration, formatNumber } from '@void-gladiator/ui';
import type { Appearance } from '../arguments/display.ts';
import type { Simulation } from '../simulation/simulation.ts';
import type { Spread } from '../simulation/statistics.ts';
import type { Comparison, UpgradeEffect } from '../simulation/upgrade-effects.ts';
import { heading, plain, table, type Column } from './table.ts';

const MAX_BAR_WIDTH = 30;
const STALLS_NAMED = 5;

type Fall = Simulation['falls'][number];
type Death = Simulation['deaths'][number];

interface Measure {
  name: string;
  spread: Spread;
  text(value: number): string;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const label = <Row>(title: string, cell: (row: Row) => string): Column<Row> => ({
  title,
  align: 'left',
  cell,
});

const figure = <Row>(title: string, cell: (row: Row) => string | number): Column<Row> => ({
  title,
  align: 'right',
  cell: (row) => String(cell(row)),
});

const quantile = (title: string, key: keyof Spread): Column<Measure> =>
  figure(title, ({ spread, text }) => text(spread[key]));

const MEASURE: Column<Measure>[] = [
  label('', ({ name }) => name),
  quantile('Least', 'least'),
  quantile('25%', 'lowerQuartile'),
  quantile('Median', 'median'),
  quantile('75%', 'upperQuartile'),
  quantile('Most', 'most'),
];

const compared = (title: string, cell: (of: Comparison) => string): Column<UpgradeEffect> =>
  figure(title, ({ comparison }) => (comparison ? cell(comparison) : '-'));

const UPGRADE: Column<UpgradeEffect>[] = [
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

function title({ bot, options, runs }: Simulation): string {
  const { mode, gladiators, difficulty, firstWave } = options;
  const terms = [
    MODES[mode].name,
    ...gladiators.map((id) => gladiatorKind(id).name),
    `${difficultyKind(difficulty).name} difficulty`,
    ...(firstWave > 1 ? [`from wave ${firstWave}`] : []),
  ];
  return `${runs.length} ${runs.length === 1 ? 'run' : 'runs'} by the ${bot} bot: ${terms.join(', ')}`;
}

function overview(simulation: Simulation, appearance: Appearance): string[] {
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
    heading(title(simulation), appearance),
    `  Won ${wins} (${percent(wins / runs.length)}), stalled ${stalls}`,
    ...stalled.map((run) => plain(`  Stalled in wave ${run.wave}: ${run.seed}`, appearance)),
    '',
    ...table(MEASURE, measures, appearance),
  ];
}

function losses({ runs, falls, deaths }: Simulation, appearance: Appearance): string[] {
  if (falls.length === 0) return [];
  const scale = Math.min(1, MAX_BAR_WIDTH / Math.max(...falls.map((fall) => fall.runs)));
  const counts: Column<{ runs: number }>[] = [
    figure('Runs', (row) => row.runs),
    figure('Share', (row) => percent(row.runs / runs.length)),
    label('', (row) => '#'.repeat(Math.min(MAX_BAR_WIDTH, Math.ceil(row.runs * scale)))),
  ];
  return [
    '',
    heading('Where runs were lost', appearance),
    ...table([figure<Fall>('Wave', ({ wave }) => wave), ...counts], falls, appearance),
    '',
    heading('Causes of death', appearance),
    ...table(
      [label<Death>('Cause', ({ cause }) => cause), ...counts.slice(0, 2)],
      deaths,
      appearance,
    ),
  ];
}

function effects({ upgrades }: Simulation, appearance: Appearance): string[] {
  if (upgrades.length === 0) return [];
  const rows = table(UPGRADE, upgrades, appearance);
  return ['', heading('Upgrades', appearance), ...rows, '', ...UPGRADE_NOTE];
}

export const simulationText = (simulation: Simulation, appearance: Appearance): string =>
  [overview, losses, effects].flatMap((section) => section(simulation, appearance)).join('\n');
