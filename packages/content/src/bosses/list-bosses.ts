import { getEnemyKind } from '../enemies/index.ts';
import { WAVE } from '../tuning.ts';
import { getCampaignWave, LAST_WAVE } from '../waves/campaign.ts';

export interface BossListing {
  /** The boss's key in `ENEMIES`. */
  id: string;
  name: string;
  /** The act that the boss ends, counted from 1, and its campaign wave. */
  act: number;
  wave: number;
}

/** Lists every boss of the campaign, in the order of the acts. */
export const listBosses = (): BossListing[] =>
  Array.from({ length: LAST_WAVE }, (_, index) => index + 1).flatMap((wave) =>
    (getCampaignWave(wave).wave.script ?? [])
      .flatMap(({ enemy, alternative }) => (alternative ? [enemy, alternative] : [enemy]))
      .filter((id) => getEnemyKind(id).rank === 'boss')
      .map((id) => ({ id, name: getEnemyKind(id).name, act: Math.ceil(wave / WAVE.perAct), wave })),
  );
