import { getEdict, getEnemyKind, isEliteOrBoss } from '@void-gladiator/content';
import { TICKS_PER_SECOND, type BossBarView, type HudView } from '@void-gladiator/protocol';
import { isCoop } from '../state/coop.ts';
import { gameModeOf, currentWaveSpec } from '../state/mode-and-wave.ts';
import type { RunState } from '../state/run-state.ts';
import { favourLevelProgress, favourLevel } from '../systems/combat/favour.ts';
import { cardChoiceTicksLeft } from '../systems/picks/card-offers.ts';

export function projectHud(state: RunState): HudView {
  const { wave, tally, favour, ui, edicts } = state;
  const { banner } = ui;
  const { goal } = gameModeOf(state);
  return {
    wave: wave.number,
    act: currentWaveSpec(state).map.name,
    score: tally.score,
    favour: favourLevel(favour),
    favourFill: favourLevelProgress(favour),
    message: ui.message?.text ?? '',
    banner: banner && { kind: banner.kind, title: banner.title, detail: banner.detail },
    champion: projectBossBar(state),
    edicts: edicts.map((id) => getEdict(id).words),
    secondsLeft:
      goal.type === 'time'
        ? Math.max(0, Math.ceil((goal.ticks - tally.ticks) / TICKS_PER_SECOND))
        : null,
    ...(wave.stage === 'choosing' &&
      isCoop(state.options) && {
        pickSecondsLeft: Math.ceil(cardChoiceTicksLeft(state) / TICKS_PER_SECOND),
      }),
  };
}

/** Returns the health bar of the elite or boss. Several that spawn together share one bar. */
function projectBossBar(state: RunState): BossBarView | null {
  const first = state.world.enemies.find((enemy) => isEliteOrBoss(enemy.kind));
  if (!first) return null;
  const bosses = state.world.enemies.filter(({ kind }) => kind === first.kind);
  const { name, phases } = getEnemyKind(first.kind);
  const count =
    currentWaveSpec(state).wave.script?.find(({ enemy }) => enemy === first.kind)?.count ?? 1;
  return {
    name,
    health: bosses.reduce((sum, { health }) => sum + health, 0) / (first.maxHealth * count),
    phaseMarks: phases.map((phase) => phase.atHealth).filter((share) => share > 0 && share < 1),
  };
}
