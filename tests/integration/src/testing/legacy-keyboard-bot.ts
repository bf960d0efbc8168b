import { createAutopilot } from '@void-gladiator/autopilot';
import { DEFAULT_RUN } from '@void-gladiator/content';
import { createMatch } from '@void-gladiator/game-core';
import { DEFAULT_SETTINGS, TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { createRandom } from '@void-gladiator/shared';
import { createKeyboard } from '@void-gladiator/terminal-input';
import { createFingers, createLegacyKeys } from './legacy-keyboard-fingers.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const MAX_TICKS = 60 * 60 * TICKS_PER_SECOND;

export const novice = (seed) => createAutopilot('novice', seed);

/** Fights through the real decoder and keyboard, which start out not knowing the repeat timing. */
export function noviceAtLegacyKeyboard(seed, steer) {
  const bot = novice(seed);
  const keys = createLegacyKeys();
  const fingers = createFingers(keys, steer, createRandom(`fingers ${seed}`));
  let nowMs = 0;
  const keyboard = createKeyboard({
    now: () => nowMs,
    settings: () => DEFAULT_SETTINGS,
    repeat: null,
  });

  function pollAfterTick(mode, frame) {
    const endMs = nowMs + TICK_MS;
    for (const [atMs, text] of keys.readUntil(endMs)) {
      nowMs = atMs;
      keyboard.receive(text);
    }
    nowMs = endMs;
    return keyboard.poll(mode, frame);
  }

  return {
    poll(mode, frame) {
      const wishes = bot.poll(mode, frame);
      if (!frame.arena.view.players[0].offer) {
        fingers.play(wishes.actions, nowMs);
        return pollAfterTick('fight', frame);
      }
      // A card can be picked at leisure on any keyboard, so the bot's pick stands as it is.
      fingers.lift(nowMs);
      pollAfterTick('menu', frame);
      return wishes;
    },
  };
}

export function waveReached(seed, source) {
  const match = createMatch({ ...DEFAULT_RUN, seed });
  for (let view = match.view(); view.phase !== 'over'; view = match.view()) {
    if (view.tick > MAX_TICKS) throw new Error(`Seed ${seed} stalled in wave ${view.hud.wave}.`);
    const frame = { arena: { view, localPlayer: 0, showing: 'live' }, screen: null };
    match.advance(source.poll('fight', frame).actions.map((action) => ({ ...action, player: 0 })));
  }
  return match.summary().wave;
}
