import type { ClientHandle } from '@void-gladiator/client';
import { createInputMapper, isKeyUsed, type DeviceEvent } from '@void-gladiator/input';
import type { InputDevice, InputSource } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { browserClock } from '../browser-clock.ts';
import { openGamepads } from './gamepads.ts';
import type { InputSink, Showing } from './input-sink.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointers } from './pointers.ts';

export interface PageInput extends InputSource {
  send(event: DeviceEvent): void;
  /** The device that the player used last. */
  device(): InputDevice;
}

/** Sends the events of every device to one mapper, which makes the same commands of them all. */
export function openPageInput(
  { settings, keyboard }: Pick<ClientHandle, 'settings' | 'keyboard'>,
  arenaPointAt: (x: number, y: number) => Vec,
): PageInput {
  const mapper = createInputMapper({
    nowMs: browserClock.nowMs,
    settings,
    keyboard,
    // Menus and boards are DOM, and send their own commands.
    regionAt: () => null,
    arenaPointAt,
  });
  let showing: Showing = { mode: 'menu', frame: { arena: null, screen: null } };
  let device: InputDevice = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  let deviceBeforePad = device;

  const send = (event: DeviceEvent): void => mapper.send(event);
  const loseFocus = (): void => send({ type: 'focus_lost' });
  const sink: InputSink = {
    send,
    showing: () => showing,
    noteDevice(used) {
      device = used;
      if (used !== 'gamepad') deviceBeforePad = used;
    },
  };

  listenToKeyboard(sink, (press) =>
    isKeyUsed(keyboard.identify(press), showing.mode, keyboard.keymap(settings().bindings)),
  );
  listenToPointers(sink);
  const gamepads = openGamepads(sink, () => {
    device = deviceBeforePad;
    loseFocus();
  });
  addEventListener('blur', loseFocus);
  // Turning a phone moves the touch controls from under the thumbs.
  matchMedia('(orientation: portrait)').addEventListener('change', loseFocus);
  document.addEventListener('visibilitychange', () => document.hidden && loseFocus());

  return {
    poll(mode, frame) {
      showing = { mode, frame };
      gamepads.read();
      return mapper.poll(mode, frame);
    },
    send,
    device: () => device,
  };
}
