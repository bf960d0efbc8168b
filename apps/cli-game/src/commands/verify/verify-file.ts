import { whyStartIsImpossible } from '@void-gladiator/client';
import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { escapeControlCharacters } from '@void-gladiator/shared';
import { formatDuration } from '@void-gladiator/ui';
import { formatVerdict, verifyReplay } from '@void-gladiator/replay';
import { showStatus } from '../../output/status-line.ts';
import { resolveRunArgument } from '../../options/replay-argument.ts';

const PROGRESS_STEP_TICKS = 900;

interface VerifyReport {
  isVerified: boolean;
  text: string;
  json: string;
}

/** With no file, it checks the latest replay, and names it in the report. */
export function verifyFile(namedFile: string | undefined): VerifyReport {
  const { run: recorded, files } = resolveRunArgument(namedFile);
  const file = files.at(-1);
  const replay = recorded.sittings.at(-1) ?? recorded.sittings[0];
  const simulation = { rulesId: RULES_ID, createMatch, whyStartIsImpossible };
  const verdict = verifyReplay(replay, simulation, (index) => {
    if (index % PROGRESS_STEP_TICKS === 0)
      showStatus(`Checking ${formatDuration(index)} of ${formatDuration(replay.length)}`);
  });
  showStatus('');
  const text = formatVerdict(verdict);
  const { options } = replay.header.start;
  const run = `${options.mode}, ${options.difficulty}, ${options.gladiators.join(' + ')}`;
  const practice = options.firstWave > 1 ? `, practice from wave ${options.firstWave}` : '';
  const lines = [text, `Run: ${run}, seed ${options.seed}${practice}`];
  const found = namedFile === undefined ? { file } : null;
  if (found) lines.push(`File: ${file}`);
  return {
    isVerified: verdict.type === 'verified',
    text: lines.map(escapeControlCharacters).join('\n'),
    json: escapeControlCharacters(JSON.stringify({ ...verdict, message: text, options, ...found })),
  };
}
