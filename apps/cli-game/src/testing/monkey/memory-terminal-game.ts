import { createServices, startClient } from '@void-gladiator/client';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { openTerminalDevices } from '../../terminal/terminal-devices.ts';

/** A control character that does not move the cursor, erase, or set a colour or a mode. */
const UNEXPECTED_CONTROL = /\p{Cc}(?<![\r\n\b])(?!\[[\d;?]*[A-Zdhlm]|[DM])/u;

const MOUSE_REPORT = '\x1b[<';

/**
 * Starts the whole client on an in-memory `Platform`, with the terminal's real decoder and renderer
 * as its devices. So the game takes bytes and window sizes, and paints every screen.
 */
export async function startMemoryTerminalGame(platform, firstScene) {
  let size = { columns: 80, rows: 24 };
  let listeners;
  let frame = null;
  let pendingDraw = null;

  function openSession(options) {
    listeners = options;
    return {
      size: () => size,
      flush: (draw) => (pendingDraw = draw),
      setMouse() {},
      suspend: options.onResume,
    };
  }

  function openDevices(client) {
    const { speaker } = platform.openDevices(client);
    const { input, display } = openTerminalDevices(client, platform.clock, openSession);
    const setFrame = (next) => display.setFrame((frame = next));
    return { input, display: { ...display, setFrame }, speaker };
  }

  /** Paints the latest Frame. As on a slow terminal, those since the last paint are skipped. */
  function paint() {
    const output = new TextDecoder('utf8', { fatal: true }).decode(pendingDraw?.());
    pendingDraw = null;
    const at = output.search(UNEXPECTED_CONTROL);
    if (at >= 0) throw new Error(`The game wrote ${JSON.stringify(output.slice(at, at + 20))}`);
  }

  await startClient(createServices({ ...platform, openDevices }), firstScene);
  return {
    platform,
    /** The latest Frame, or `null` once the game has quit. */
    frame: () => (platform.exit ? null : frame),
    send(text) {
      // A click lands on what was last painted.
      if (text.includes(MOUSE_REPORT)) paint();
      listeners.onInput(text);
    },
    resize(newSize) {
      size = newSize;
      listeners.onResize();
    },
    paint,
  };
}

/** Runs games that share a clock and a network for one tick. */
export async function advanceOneTick([{ platform }]) {
  platform.clock.advance(1000 / TICKS_PER_SECOND);
  platform.network.deliver();
  await Promise.resolve();
}
