import { edictKind, NOTICE_TICKS, OFFER, WAVE } from '@void-gladiator/content';
import { lawOf, modeOf, stageOf } from '../state/law.ts';
import type { RunState, WaveState } from '../state/run-state.ts';
import { layStrips } from './hazards.ts';
import { raiseBanner, say } from './notices.ts';
import { planWave } from './wave-plan.ts';

export function enterStage({ wave }: RunState, stage: WaveState['stage']): void {
  wave.stage = stage;
  wave.stageTicks = 0;
}

export function startWave(state: RunState, number: number): void {
  state.wave = planWave(state.options, state.edicts, number);
  const { ground, wave } = stageOf(state);
  if (number % WAVE.perAct === 1)
    for (const player of state.players) player.rerolls = OFFER.rerollsPerAct;
  for (const { strips } of lawOf(state).terms) if (strips) layStrips(state.world, strips);
  raiseBanner(state, { kind: 'wave', title: `Wave ${number}`, detail: ground.name });
  // An edict that holds from the start was never on a card, so it is explained here.
  const imposed = number === 1 ? state.edicts.map(edictKind)[0] : undefined;
  const tip = imposed ? `${modeOf(state).name}: ${imposed.text}` : wave.tip;
  if (tip) say(state, tip, NOTICE_TICKS.tip);
}
