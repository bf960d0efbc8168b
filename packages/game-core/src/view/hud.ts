import { actOf, enemyKind, isChampion } from '@void-gladiator/content';
import type { ChampionView, HudView } from '@void-gladiator/protocol';
import type { RunState } from '../state/run-state.ts';
import type { WorldState } from '../state/world.ts';
import { favourFill, favourLevel } from '../systems/favour.ts';

export function projectHud({ wave, tally, favour, ui, world }: RunState): HudView {
  const { banner } = ui;
  return {
    wave: wave.number,
    act: actOf(wave.number).name,
    score: tally.score,
    favour: favourLevel(favour),
    favourFill: favourFill(favour),
    message: ui.message?.text ?? '',
    banner: banner && { kind: banner.kind, title: banner.title, detail: banner.detail },
    champion: projectChampion(world),
  };
}

function projectChampion({ enemies }: WorldState): ChampionView | null {
  const champion = enemies.find((enemy) => isChampion(enemy.kind));
  if (!champion) return null;
  const { name, phases } = enemyKind(champion.kind);
  return {
    name,
    health: champion.health / champion.maxHealth,
    phaseMarks: phases.slice(1).map((phase) => phase.atHealth),
  };
}
