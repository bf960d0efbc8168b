import { createBout, RULES_ID } from '@void-gladiator/game-core';
import { verdictText, verifyReplay } from '@void-gladiator/replay';
import { printable } from '../reports/printable.ts';
import { loadReplay } from './load.ts';

export function verifyFile(file: string): { isVerified: boolean; text: string; json: string } {
  const replay = loadReplay(file);
  const verdict = verifyReplay(replay, { rulesId: RULES_ID, createBout });
  const text = verdictText(verdict);
  const { options } = replay.header.start;
  const run = `${options.mode}, ${options.difficulty}, ${options.gladiators.join(' and ')}`;
  const practice = options.firstWave > 1 ? `, practice from wave ${options.firstWave}` : '';
  return {
    isVerified: verdict.type === 'verified',
    text: `${text}\n${printable(`Run: ${run}, seed ${options.seed}${practice}`)}`,
    json: printable(JSON.stringify({ ...verdict, message: text, options })),
  };
}
