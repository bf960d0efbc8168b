import { getEdict, NOTICE_TICKS } from '@void-gladiator/content';
import { gameModeOf, currentWaveSpec } from '../../state/mode-and-wave.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import type { RunState, WaveState } from '../../state/run-state.ts';
import { addHazardLines } from '../combat/hazards.ts';
import { showBanner, showMessage } from './banners-and-messages.ts';
import { planWave } from './wave-plan.ts';

export function setWaveStage({ wave }: RunState, stage: WaveState['stage']): void {
  wave.stage = stage;
  wave.stageTicks = 0;
}

export function startWave(state: RunState, number: number): void {
  state.wave = planWave(state.options, state.edicts, number);
  const { map, wave } = currentWaveSpec(state);
  for (const { hazardLines } of activeModifiers(state).sources)
    if (hazardLines) addHazardLines(state.world, hazardLines);
  showBanner(state, { kind: 'wave', title: `Wave ${number}`, detail: map.name });
  // An edict that the mode starts with was never shown on a card, so the message line explains it.
  const startingEdict = number === 1 ? state.edicts.map(getEdict)[0] : undefined;
  const tip = startingEdict ? `${gameModeOf(state).name}: ${startingEdict.text}` : wave.tip;
  if (tip) showMessage(state, tip, NOTICE_TICKS.tip);
}
