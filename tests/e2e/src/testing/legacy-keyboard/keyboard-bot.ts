import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { DEFAULT_SETTINGS, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createRandom } from '@void-gladiator/shared';
import { createTerminalInput } from '@void-gladiator/terminal-input';
import { createKeyPresser } from './key-presser.ts';
import { createLegacyKeyboard } from './simulated-keyboard.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;

export const createNovice = (seed) => createAutopilot('novice', seed);

/** Creates a novice bot that plays through a legacy keyboard and the real terminal input. */
export function createLegacyKeyboardNovice(seed, steer) {
  const bot = createNovice(seed);
  const keyboard = createLegacyKeyboard();
  const presser = createKeyPresser(keyboard, steer, createRandom(`fingers ${seed}`));
  let nowMs = 0;
  const input = createTerminalInput({
    nowMs: () => nowMs,
    settings: () => DEFAULT_SETTINGS,
    // The repeat timing is unknown at first, as it is for a new player.
    repeatTiming: null,
  });

  function pollAfterTick(mode) {
    const endMs = nowMs + TICK_MS;
    for (const [atMs, text] of keyboard.readUntil(endMs)) {
      nowMs = atMs;
      input.receive(text);
    }
    nowMs = endMs;
    return input.poll(mode);
  }

  return {
    poll(mode, frame) {
      const botInput = bot.poll(mode, frame);
      if (!frame.arena.view.players[0].offer) {
        presser.play(botInput.actions, nowMs);
        return pollAfterTick('fight');
      }
      // Picking a card is not timed, so the bot's pick bypasses the keyboard.
      presser.releaseAll(nowMs);
      pollAfterTick('menu');
      return botInput;
    },
  };
}

/** Plays a whole run with input from `source`, and returns the wave in which it ended. */
export function playToLastWave(seed, source) {
  const match = createMatch({ ...DEFAULT_RUN, seed });
  for (let view = match.view(); view.phase !== 'over'; view = match.view()) {
    if (view.tick > MAX_TICKS) throw new Error(`Seed ${seed} stalled in wave ${view.hud.wave}.`);
    const frame = { arena: { view, localPlayer: 0, showing: 'live' }, screen: null };
    match.advance(source.poll('fight', frame).actions.map((action) => ({ ...action, player: 0 })));
  }
  return match.summary().wave;
}
