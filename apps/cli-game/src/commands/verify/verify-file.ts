import { REPLAY_SIMULATION } from '@void-gladiator/client';
import { createRunSource, formatRunVerdict, verifyRun } from '@void-gladiator/replay';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { formatDuration } from '@void-gladiator/ui';
import { findLatestReplayPath, resolveRunArgument } from '../../options/replay-argument.ts';
import { showStatus } from '../../output/status-line.ts';

const PROGRESS_STEP_TICKS = 900;

interface VerifyReport {
  isVerified: boolean;
  text: string;
  json: string;
}

/** With no argument, it checks the latest run's last file. A stored run's files are named in the report. */
export function verifyFile(argument: string | undefined): VerifyReport {
  const { run, isFile, files } = resolveRunArgument(argument ?? findLatestReplayPath());
  const length = createRunSource(run).length();
  const verdict = verifyRun(run, REPLAY_SIMULATION, (index) => {
    if (index % PROGRESS_STEP_TICKS === 0)
      showStatus(`Checking ${formatDuration(index)} of ${formatDuration(length)}`);
  });
  showStatus('');
  const text = formatRunVerdict(verdict);
  const { player } = run;
  const { options } = run.sittings[0].header.start;
  const choices = `${options.mode}, ${options.difficulty}, ${options.gladiators.join(' + ')}`;
  const practice = options.firstWave > 1 ? `, practice from wave ${options.firstWave}` : '';
  const foundFiles = argument === undefined || !isFile ? files : [];
  const lines = [
    text,
    ...(player === null ? [] : [`Player: ${player}`]),
    `Run: ${choices}, seed ${options.seed}${practice}`,
    ...foundFiles.map((file) => `File: ${file}`),
  ];
  const json = { ...verdict, message: text, options, player, file: foundFiles.at(-1) };
  return {
    isVerified: verdict.type === 'verified',
    text: lines.map(escapeControlCharacters).join('\n'),
    json: escapeControlCharacters(JSON.stringify(json)),
  };
}
