import { createMatch, RULES_ID } from '@void-gladiator/game-core';
import { formatDuration } from '@void-gladiator/ui';
import { formatVerdict, verifyReplay } from '@void-gladiator/replay';
import { escapeControlCharacters } from '../../output/escape-text.ts';
import { showStatus } from '../../output/status-line.ts';
import { readReplayArgument } from '../../options/replay-argument.ts';

const PROGRESS_STEP_TICKS = 900;

export function verifyFile(file: string): { isVerified: boolean; text: string; json: string } {
  const replay = readReplayArgument(file);
  const verdict = verifyReplay(replay, { rulesId: RULES_ID, createMatch }, (index) => {
    if (index % PROGRESS_STEP_TICKS === 0)
      showStatus(`Checking ${formatDuration(index)} of ${formatDuration(replay.length)}`);
  });
  showStatus('');
  const text = formatVerdict(verdict);
  const { options } = replay.header.start;
  const run = `${options.mode}, ${options.difficulty}, ${options.gladiators.join(' + ')}`;
  const practice = options.firstWave > 1 ? `, practice from wave ${options.firstWave}` : '';
  return {
    isVerified: verdict.type === 'verified',
    text: `${text}\n${escapeControlCharacters(`Run: ${run}, seed ${options.seed}${practice}`)}`,
    json: escapeControlCharacters(JSON.stringify({ ...verdict, message: text, options })),
  };
}
